// The daily game: today's result, the streak, and a calendar from which any day can be played.

/** @import { Host } from "../../element/host.js" */
/** @import { Calendar } from "../../platform/everything.js" */
import { dayOf } from "../../i18n/names.js";
import { today } from "../../platform/calendar.js";
import { dailyStart } from "../../platform/everything.js";
import { readCalendar, readDailyOrigin, readDay } from "../../session/collection.js";
import { adopt, html, styleSheet } from "../../ui/dom.js";
import { box, ListScreen, note } from "../../ui/list-screen.js";
import styles from "./daily.css";
import { Month } from "./month.js";

const sheet = styleSheet(styles);
/** One timer set for midnight would miss it after the device had slept, or changed its time zone. */
const DATE_CHECK_MS = 1000;

/** While it shows, it is drawn again whenever the date changes. */
class DatedScreen extends ListScreen {
  #stopWatching = () => {};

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
    return new DatedScreen(this.#host, "dailyTitle", (screen) => this.#boxes(screen));
  }

  /**
   * Resumes that date's first try, or starts a new game of its tiles: a first try, a late one or a retry.
   * @param {string} date
   */
  async play(date) {
    const host = this.#host;
    const day = await readDay(host.storage, date);
    if (day?.entry && !day.isOver) await host.reopen(day.entry);
    else await host.resumeOrStart(dailyStart(date), await readDailyOrigin(host.storage, date));
  }

  /** @param {ListScreen} screen */
  async #boxes(screen) {
    const { words } = screen;
    const { text } = words;
    if (this.#drawnOn !== today()) this.#chosen = today();
    this.#drawnOn = today();
    const calendar = await readCalendar(this.#host.storage);
    const day = box();
    /** @param {string} date */
    const choose = (date) => {
      this.#chosen = date;
      day.replaceChildren(...this.#day(screen, calendar, date));
    };
    choose(this.#chosen);
    const streaks = [
      text(calendar.streak ? "streak" : "noStreak", { count: calendar.streak }),
      ...(calendar.longest > calendar.streak ? [text("longestStreak", { count: calendar.longest })] : []),
    ];
    return [day, box(new Month(words, calendar, this.#chosen, choose).node, note(streaks.join(" ")))];
  }

  /**
   * @param {ListScreen} screen
   * @param {Calendar} calendar
   * @param {string} date
   */
  #day(screen, { days }, date) {
    const { router, words } = this.#host;
    const { text } = words;
    const day = days.find((each) => each.date === date);
    const sentences = day
      ? [text(day.isOver ? "dailyResult" : "dailySoFar", day), day.isOnTime ? "" : text("dailyWasLate")]
      : [text(date === today() ? "dailyAbout" : "dailyLate")];
    const play = screen.guard(async () => {
      await this.play(date);
      await router.go("");
    });
    const label = text(!day ? "dailyPlay" : day.isOver ? "dailyRetry" : "dailyResume");
    const hasReplay = Boolean(day?.entry && day.isOver);
    const buttons = [
      ...(hasReplay ? [router.link(`daily/${date}`, { class: "main", id: "watch" }, text("watch"))] : []),
      html("button", { class: !hasReplay && "main", id: "play", click: play }, label),
    ];
    const title = date === today() ? text("dailyToday", { date: dayOf(words, date) }) : dayOf(words, date);
    return [
      html(
        "div",
        { class: "day", role: "status" },
        html("h3", {}, title),
        " ",
        html("p", {}, sentences.join(" ").trim()),
      ),
      html("div", { class: "choices" }, ...buttons),
    ];
  }
}
