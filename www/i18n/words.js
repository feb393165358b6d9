// Text, numbers and dates in an element's language, for all that loads on demand.

/** @import { Rules } from "../platform/play.js" */
/** @import { Key, Phrase } from "./locales/en.js" */
import { explain } from "./explain.js";
import { parseLocale } from "./locale.js";
import { otherScreens } from "./locales/en.js";
import { fill } from "./text.js";

/** @typedef {ReturnType<typeof makeWords>} Words */
/** @typedef {{ lang: string, table: Record<string, Phrase> }} Wording */

/** @type {WeakMap<Wording, Words>} A cache, because making a formatter is too slow to do in a frame. */
const made = new WeakMap();

/** @type {Record<string, Phrase>} An element's own table has only the first screen's English. */
const english = otherScreens;

/** @param {Wording} wording */
export function wordsFor(wording) {
  const words = made.get(wording) ?? makeWords(wording);
  made.set(wording, words);
  return words;
}

/** @type {<Made>(make: () => Made) => () => Made} Most moves need no formatter at all. */
function lazy(make) {
  /** @type {any} */
  let kept;
  return () => {
    kept ??= make();
    return kept;
  };
}

/** @param {Wording} wording */
function makeWords({ lang, table: own }) {
  // The browser's own region decides the order of a date, as long as the language is the same.
  const browser = parseLocale(navigator.language);
  const regional = browser?.language === new Intl.Locale(lang).language ? browser.baseName : lang;
  // The tiles have these digits in every language.
  const locale = `${regional}-u-nu-latn`;
  const plurals = lazy(() => new Intl.PluralRules(lang));
  const dates = lazy(() => new Intl.DateTimeFormat(locale, { dateStyle: "short", timeStyle: "short" }));
  /** @type {(options?: Intl.NumberFormatOptions) => (figure: number) => string} */
  const numbers = (options) => {
    const formatter = lazy(() => new Intl.NumberFormat(locale, options));
    return (figure) => formatter().format(figure);
  };
  const number = numbers();
  /** @type {(key: Key, values?: object) => string} `values.count` chooses among a phrase's plural forms. */
  const text = (key, values = {}) => {
    const phrase = own[key] ?? english[key];
    const form = () => plurals().select(Number(Reflect.get(values, "count")));
    return fill(phrase && typeof phrase === "object" ? (phrase[form()] ?? phrase.other) : phrase, values);
  };
  /** @param {Rules} rules */
  const rules = ({ mode, rows, cols }) => `${text(mode)} ${rows}×${cols}`;
  return {
    locale,
    text,
    number,
    /** @param {number} ms */
    date: (ms) => dates().format(ms),
    percent: numbers({ style: "percent", maximumFractionDigits: 1 }),
    /** For estimates, which are rounded to a whole percent. */
    chance: numbers({ style: "percent" }),
    rules,
    /** @param {number} ms */
    duration(ms) {
      const seconds = Math.round(ms / 1000);
      const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
      return parts
        .slice(parts[0] ? 0 : 1)
        .map((part, index) => String(part).padStart(index ? 2 : 1, "0"))
        .join(":");
    },
    /** @param {unknown} error */
    explain: (error) => explain(error, text, number),
  };
}
