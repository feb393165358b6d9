// What every panel of the menu works with.

/** @import { Controller } from "../element/controller.js" */
/** @import { Rules } from "../element/engine.js" */
/** @import { Key } from "../element/strings.js" */
/** @import { MenuKey } from "./strings.js" */
import { textFrom } from "../element/text.js";
import { MENU_STRINGS } from "./strings.js";

/**
 * @typedef {object} Menu
 * @property {Controller} controller
 * @property {Words} words
 * @property {() => void} close
 * @property {(message?: string) => Promise<void>} redraw Reads the panel afresh, and reports the message.
 * @property {(question: string, verb: string) => Promise<boolean>} confirm
 * @property {(work: () => unknown) => () => Promise<void>} guard Makes a handler that reports its own failure.
 *
 * @typedef {ReturnType<typeof wordsFor>} Words
 */

/**
 * Text, numbers and dates in the element's language.
 * @param {Controller} controller
 */
export function wordsFor({ look, strings }) {
  const table = { ...MENU_STRINGS[look.lang], ...strings };
  /** @type {(key: Key | MenuKey, values?: object) => string} */
  const text = (key, values) =>
    key in table ? textFrom(table)(key, values) : look.text(/** @type {Key} */ (key), values);
  // The browser's own region decides the order of a date, as long as the language is the same.
  const locale = navigator.language.startsWith(look.lang.slice(0, 2)) ? undefined : look.lang;
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  return {
    text,
    number: new Intl.NumberFormat(locale).format,
    /** @param {number} ms */
    date: (ms) => dates.format(ms),
    /** @param {Rules} rules */
    rules: ({ mode, rows, cols }) => `${text(mode)} ${rows}×${cols}`,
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
