// One month of the calendar, with a button for each day up to today.

/** @import { Words } from "../../i18n/words.js" */
/** @import { Calendar } from "../../platform/everything.js" */
import { dayOf } from "../../i18n/names.js";
import { today } from "../../platform/calendar.js";
import { html, icon, setAttribute, setText } from "../../ui/dom.js";
import { NEXT, PREVIOUS } from "../../ui/icons.js";
import { medalMark } from "./medal-mark.js";

/** Dates are worked with at midnight UTC, which no clock change moves. */
const DAY_MS = 86_400_000;
/** @param {number} ms */
const dateOf = (ms) => new Date(ms).toISOString().slice(0, 10);
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

export class Month {
  #chosen;
  #name = html("b", { "aria-live": "polite" });
  #days = html("div", { class: "month", role: "group", keydown: (event) => this.#onKeyDown(event) });
  #next;
  #words;
  #calendar;
  #choose;

  /**
   * @param {Words} words
   * @param {Calendar} calendar
   * @param {string} chosen A date.
   * @param {(date: string) => void} choose
   */
  constructor(words, calendar, chosen, choose) {
    this.#chosen = chosen;
    this.#words = words;
    this.#calendar = calendar;
    this.#choose = choose;
    /** @type {(key: "lastMonth" | "nextMonth", path: string, months: number) => HTMLElement} */
    const turner = (key, path, months) => {
      const click = () => {
        const date = new Date(this.#chosen);
        this.#go(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months, 1));
      };
      return html("button", { "aria-label": words.text(key), click }, icon(path));
    };
    this.#next = turner("nextMonth", NEXT, 1);
    const top = html("div", { class: "turners" }, turner("lastMonth", PREVIOUS, -1), this.#name, this.#next);
    this.node = html("div", {}, top, this.#days);
    this.#draw();
  }

  /** @param {number} ms A day in the future is ignored. */
  #go(ms) {
    if (dateOf(ms) > today()) return;
    const hadFocus = this.#days.matches(":focus-within");
    this.#chosen = dateOf(ms);
    this.#choose(this.#chosen);
    this.#draw();
    if (hadFocus) /** @type {HTMLElement} */ (this.#days.querySelector('[aria-pressed="true"]')).focus();
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const step = Reflect.get(STEPS, event.key);
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const isMirrored = Math.abs(step) === 1 && getComputedStyle(this.#days).direction === "rtl";
    this.#go(Date.parse(this.#chosen) + (isMirrored ? -step : step) * DAY_MS);
  }

  #draw() {
    const { locale } = this.#words;
    const month = this.#chosen.slice(0, 7);
    const first = Date.parse(`${month}-01`);
    /** @type {(ms: number, options: Intl.DateTimeFormatOptions) => string} */
    const format = (ms, options) =>
      new Date(ms).toLocaleDateString(locale, { ...options, timeZone: "UTC", calendar: "gregory" });
    // Firefox does not say on which day a week starts.
    const firstDay = /** @type {any} */ (new Intl.Locale(locale)).getWeekInfo?.().firstDay ?? 1;
    const blanks = (new Date(first).getUTCDay() - firstDay + 7) % 7;
    const cells = Array.from({ length: 42 }, (_, index) => first + (index - blanks) * DAY_MS);
    const heads = cells
      .slice(0, 7)
      .map((ms) => html("small", { "aria-hidden": "true" }, format(ms, { weekday: "narrow" })));
    setText(this.#name, format(first, { year: "numeric", month: "long" }));
    setAttribute(this.#days, "aria-label", this.#name.textContent);
    setAttribute(this.#next, "aria-disabled", String(today().startsWith(month)));
    this.#days.replaceChildren(
      ...heads,
      ...cells.map((ms) => (dateOf(ms).startsWith(month) ? this.#day(ms) : html("span"))),
    );
  }

  /** @param {number} ms */
  #day(ms) {
    const { text } = this.#words;
    const date = dateOf(ms);
    const day = this.#calendar.days.find((each) => each.date === date);
    const facts = day
      ? [
          text(day.isOver ? "dailyResult" : "dailySoFar", day),
          day.medal && text(`${day.medal}Medal`),
          day.isOnTime ? "" : text("lateTag"),
        ]
      : [];
    const attributes = {
      class: day && (day.counts ? "counted" : "uncounted"),
      "data-medal": day?.medal ?? undefined,
      disabled: date > today(),
      tabindex: date === this.#chosen ? 0 : -1,
      "aria-pressed": String(date === this.#chosen),
      "aria-current": date === today() && "date",
      "aria-label": [dayOf(this.#words, date), ...facts].filter(Boolean).join(", "),
      click: () => this.#go(ms),
    };
    return html("button", attributes, String(Number(date.slice(8))), day?.medal ? medalMark(day.medal) : "");
  }
}
