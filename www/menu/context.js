// What every panel of the menu works with.

/** @import { Controller } from "../element/controller.js" */
/** @import { Rules } from "../element/engine.js" */
/** @import { Key } from "../element/strings.js" */
/** @import { MenuKey } from "./strings.js" */
import { textFrom } from "../element/text.js";
import { dayOf } from "./daily.js";
import { MENU_STRINGS } from "./strings.js";

/**
 * @typedef {object} Menu
 * @property {Controller} controller
 * @property {Words} words
 * @property {() => void} close
 * @property {(message?: string) => Promise<void>} redraw Reads the panel afresh, and reports the message.
 * @property {(question: string, verb: string) => Promise<boolean>} confirm
 * @property {(work: () => unknown) => () => Promise<void>} guard Makes a handler that reports its own failure.
 */

/**
 * @template {string} [Extra=never]
 * @typedef {ReturnType<typeof wordsFor<Extra>>} Words
 */

/**
 * Text, numbers and dates in the element's language.
 * @template {string} [Extra=never]
 * @param {Controller} controller
 * @param {Record<string, Record<Extra, string>>} [extra] More words, by language.
 */
export function wordsFor({ look, strings }, extra = {}) {
  const table = { ...MENU_STRINGS[look.lang], ...extra[look.lang], ...strings };
  /** @type {(key: Key | MenuKey | Extra, values?: object) => string} */
  const text = (key, values) =>
    key in table ? textFrom(table)(key, values) : look.text(/** @type {Key} */ (key), values);
  // The browser's own region decides the order of a date, as long as the language is the same.
  const locale = navigator.language.startsWith(look.lang.slice(0, 2)) ? undefined : look.lang;
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "short", timeStyle: "short" });
  /** @param {Rules} rules */
  const rules = ({ mode, rows, cols }) => `${text(mode)} ${rows}×${cols}`;
  return {
    text,
    number: new Intl.NumberFormat(locale).format,
    /** @param {number} ms */
    date: (ms) => dates.format(ms),
    percent: new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 }).format,
    rules,
    /** @param {{ rules: Rules, seed: string }} game */
    game: (game) => (dayOf(game.seed) ? text("dailyOf", { date: dayOf(game.seed) }) : rules(game.rules)),
    /** @param {number} ms */
    duration(ms) {
      const seconds = Math.round(ms / 1000);
      const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
      return parts
        .slice(parts[0] ? 0 : 1)
        .map((part, index) => String(part).padStart(index ? 2 : 1, "0"))
        .join(":");
    },
  };
}
