// The daily game: today's result, the streak, and a calendar from which any day can be played.

/** @import { Host } from "../../element/host.js" */
/** @import { Calendar } from "../../platform/everything.js" */
import { dayOf } from "../../i18n/names.js";
import { today } from "../../platform/calendar.js";
import { dailyStart } from "../../platform/everything.js";
import { readCalendar, readDailyOrigin, readDay, readSave } from "../../session/collection.js";
import { adopt, html, styleSheet } from "../../ui/dom.js";
import { canShowDialog, showCard } from "../../ui/modal.js";
import styles from "./daily.css";
import { Month } from "./month.js";

const sheet = styleSheet(styles);
/** One timer set for midnight would miss it after the device had slept, or changed its time zone. */
const DATE_CHECK_MS = 1000;

export default class Daily {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  async open() {
    const host = this.#host;
    const date = today();
    const calendar = await readCalendar(host.storage);
    if (!canShowDialog(host)) return;
    const close = () => dialog.close();
    const halves = html("div", { class: "halves" }, ...this.#halves(calendar, close));
    /** @type {HTMLDialogElement} */
    const dialog = showCard(host, "days", host.words.text("dailyTitle"), halves);
    adopt(host.element, sheet);
    halves.querySelector("button")?.focus();

    const redraw = async () => {
      const content = this.#halves(await readCalendar(host.storage), close);
      const hadFocus = halves.contains(host.element.shadowRoot?.activeElement ?? null);
      halves.replaceChildren(...content);
      if (hadFocus) halves.querySelector("button")?.focus();
    };
    watchDate(dialog, date, () =>
      redraw().catch((error) => {
        close();
        host.showError(error);
      }),
    );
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

  /**
   * The streak with today's game, and this month.
   * @param {Calendar} calendar
   * @param {() => void} close
   */
  #halves(calendar, close) {
    const { words } = this.#host;
    const { text } = words;
    const chosen = html("div", { class: "chosen" });
    /** @param {string} date */
    const choose = (date) => chosen.replaceChildren(...this.#day(calendar, date, close));
    const streaks = [
      html("b", {}, text("streak", { count: calendar.streak })),
      html("span", { class: "note" }, text("longestStreak", { count: calendar.longest })),
    ];
    const summary = html(
      "div",
      {},
      html("p", { class: "note" }, text("dailyAbout")),
      html("p", { class: "streaks" }, ...streaks),
      chosen,
    );
    choose(today());
    return [summary, new Month(words, calendar, choose).node];
  }

  /**
   * @param {Calendar} calendar
   * @param {string} date
   * @param {() => void} close
   */
  #day({ days }, date, close) {
    const host = this.#host;
    const { text, number } = host.words;
    const day = days.find((each) => each.date === date);
    const result = day
      ? text(day.isOver ? "dailyResult" : "dailySoFar", { score: number(day.score) })
      : text("dailyOpen");
    const note = day ? (day.isOnTime ? "" : text("lateTag")) : date === today() ? "" : text("dailyLate");
    /** @param {() => Promise<unknown>} start */
    const leaveFor = (start) => () => {
      close();
      host.focus();
      start().catch((error) => host.showError(error));
    };
    const label = text(!day ? "dailyPlay" : day.isOver ? "dailyRetry" : "dailyResume");
    const buttons = [
      html("button", { class: !day?.isOver && "main", click: leaveFor(() => this.play(date)) }, label),
    ];
    const { entry } = day ?? {};
    /** @param {string} text */
    const watch = async (text) => host.watch(await readSave(host.storage, { text }), text).catch(() => {});
    // The viewer offers Review and Share, and has no Undo that could alter the result.
    if (entry && day?.isOver)
      buttons.unshift(html("button", { class: "main", click: leaveFor(() => watch(entry)) }, text("open")));
    return [
      html(
        "p",
        { role: "status" },
        html("b", {}, dayOf(host.words, date)),
        ` · ${result} `,
        html("span", { class: "note" }, note),
      ),
      html("div", { class: "actions" }, ...buttons),
    ];
  }
}

/**
 * Reports each change of date, for as long as the dialog is in its page.
 * @param {HTMLDialogElement} dialog It removes itself when it closes.
 * @param {string} date The date that the dialog shows.
 * @param {() => unknown} onChange
 */
function watchDate(dialog, date, onChange) {
  const { ownerDocument } = dialog;
  let shown = date;
  const check = () => {
    if (!dialog.isConnected) {
      clearInterval(timer);
      ownerDocument.removeEventListener("visibilitychange", check);
    } else if (today() !== shown) {
      shown = today();
      onChange();
    }
  };
  const timer = setInterval(check, DATE_CHECK_MS);
  ownerDocument.addEventListener("visibilitychange", check);
}
