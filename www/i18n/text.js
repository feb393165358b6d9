// Puts values into phrases, and formats numbers.

/** @import { Rules } from "../platform/play.js" */
import { parseLocale } from "./locale.js";

/** @typedef {(key: import("./locales/en.js").FirstKey, values?: object) => string} Text */

/** These values name a tile, which has no separator between its digits. */
const TILE_VALUES = ["tile", "other", "target", "value"];

/**
 * Fills each `{name}` from `values`.
 * @param {unknown} template
 * @param {object} [values]
 * @param {(figure: number) => string} [number]
 */
export const fill = (template, values = {}, number = String) =>
  String(template).replace(/{(\w+)}/g, (whole, name) => {
    const value = Reflect.get(values, name) ?? whole;
    return typeof value === "number" && !TILE_VALUES.includes(name) ? number(value) : value;
  });

/** @param {string} lang Gives the locale for its numbers and dates. */
export function localeFor(lang) {
  // The browser's own region decides the formats, as long as the language is the same.
  const browser = parseLocale(navigator.language);
  const regional = browser?.language === lang ? browser.baseName : lang;
  // The tiles have these digits in every language.
  return `${regional}-u-nu-latn`;
}

/**
 * @param {string} lang
 * @param {Intl.NumberFormatOptions} [options]
 * @returns {(figure: number) => string}
 */
export function numberFormat(lang, options) {
  /** @type {Intl.NumberFormat | undefined} Making one is slow, and a new game's small numbers need none. */
  let format;
  return (figure) => {
    if (!options && Number.isInteger(figure) && figure >= 0 && figure < 1000) return String(figure);
    format ??= new Intl.NumberFormat(localeFor(lang), options);
    return format.format(figure);
  };
}

/**
 * Such as "3×4". In right-to-left text, Unicode isolates keep the rows before the columns.
 * @param {string} lang
 * @param {{ rows: number, cols: number }} size
 */
export const sizeName = (lang, { rows, cols }) =>
  lang === "ar" ? `\u2066${rows}×${cols}\u2069` : `${rows}×${cols}`;

/** @type {(words: { lang: string, text: Text }, rules: Rules) => string} Such as "Classic 4×4". */
export const rulesName = ({ lang, text }, rules) => `${text(rules.mode)} ${sizeName(lang, rules)}`;
