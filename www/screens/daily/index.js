// The daily game: today's result, the streak, and a calendar from which any day can be played.

/** @import { Host } from "../../element/host.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Calendar } from "../../platform/everything.js" */
import { dailyName } from "../../i18n/names.js";
import { today, untilTomorrow } from "../../platform/calendar.js";
import { dailyStart, init } from "../../platform/everything.js";
import { prepareDaily, readDay } from "../../session/collection.js";
import { readCalendarAndResults, readResults } from "../../session/rivals.js";
import { withGame } from "../../session/with-game.js";
import { adopt, html, setText, styleSheet } from "../../ui/dom.js";
import { box, ListScreen } from "../../ui/list-screen.js";
import styles from "./daily.css";
import { dayBoxes } from "./day.js";
import { Month } from "./month.js";

const sheet = styleSheet(styles);
/** One timer set for midnight would miss it after the device had slept, or changed its time zone. */
const DATE_CHECK_MS = 1000;

/** While it shows, it is drawn again whenever the date changes. */
class DatedScreen extends ListScreen {
  /** Today's name, once the core has loaded. */
  heading = "";
  #stopWatching = () => {};

  /**
   * @override
   * @param {string} title
   */
  name(title) {
    super.name(this.heading || title, this.#countdown);
  }

  get #countdown() {
    const minutes = Math.ceil(untilTomorrow() / 60_000);
    const values = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
    return this.words.text(values.hours ? "nextInHours" : "nextInMinutes", values);
  }

  /**
   * @override
   * @param {HTMLElement} place
   */
  enter(place) {
    super.enter(place);
    let date = today();
    const checkDate = () => {
      if (date !== today()) this.redraw();
      date = today();
      setText(this.subtitle, this.#countdown);
    };
    this.#stopWatching();
    const timer = setInterval(checkDate, DATE_CHECK_MS);
    // A hidden page's timers may not run.
    const { ownerDocument } = place;
    ownerDocument.addEventListener("visibilitychange", checkDate);
    this.#stopWatching = () => {
      clearInterval(timer);
      ownerDocument.removeEventListener("visibilitychange", checkDate);
    };
  }

  /** @override */
  leave() {
    this.#stopWatching();
    super.leave();
  }
}

export default class Daily {
  /** The date on which the screen was last drawn. */
  #drawnOn = "";
  #chosen = "";
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    adopt(host.element, sheet);
  }

  screen() {
    /** @type {DatedScreen} */
    const screen = new DatedScreen(this.#host, "dailyTitle", () => this.#boxes(screen));
    return screen;
  }

  /**
   * Resumes that date's first try, or starts a new game of its tiles: a first try, a late one or a retry.
   * @param {string} date
   */
  async play(date) {
    const host = this.#host;
    const day = await readDay(host.storage, date);
    if (day?.entry && !day.isOver) await host.reopen(day.entry);
    else await host.resumeOrStart(dailyStart(date), await prepareDaily(host.storage, date));
  }

  /** @param {DatedScreen} screen */
  async #boxes(screen) {
    const { words } = screen;
    if (this.#drawnOn !== today()) this.#chosen = today();
    this.#drawnOn = today();
    await init();
    const [{ storage }, chosen] = [this.#host, this.#chosen];
    const { calendar, results } = await withGame(dailyStart(chosen), (tiles) =>
      readCalendarAndResults(storage, tiles),
    );
    screen.heading = dailyName(words, today());
    screen.name(screen.heading);
    const play = screen.guard(async () => {
      await this.play(this.#chosen);
      await this.#host.router.go("");
    });
    let shown = await dayBoxes(screen, { calendar, results }, chosen, play);
    const streaks = html("p", { class: "note streaks" }, streakNote(words, calendar, this.#chosen));
    /** @param {string} date The calendar stays, so that the keys keep their place in it. */
    const choose = async (date) => {
      this.#chosen = date;
      const results = await withGame(dailyStart(date), (tiles) => readResults(storage, tiles));
      const boxes = await dayBoxes(screen, { calendar, results }, date, play);
      if (date !== this.#chosen) return;
      for (const each of shown) each.remove();
      month.before(...boxes);
      shown = boxes;
      setText(streaks, streakNote(words, calendar, date));
    };
    const month = box(
      streaks,
      new Month(words, calendar, this.#chosen, (date) => screen.guard(() => choose(date))()).node,
    );
    return [...shown, month];
  }
}

/** @type {(words: Words, calendar: Calendar, chosen: string) => string} */
function streakNote({ text }, { streak, longest, days }, chosen) {
  // Once today's game has counted, its own box gives the streak.
  const isSaid = chosen === today() && days.some((day) => day.date === chosen && day.isOver && day.counts);
  const sentences = [
    !isSaid && text(streak ? "streak" : "noStreak", { count: streak }),
    longest > streak && text("longestStreak", { count: longest }),
  ];
  return sentences.filter(Boolean).join(" ");
}
