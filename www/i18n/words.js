// Text, numbers and dates in an element's language, for all that loads on demand.

/** @import { Rules } from "../platform/play.js" */
/** @import { Key, Phrase } from "./locales/en.js" */
import { explain } from "./explain.js";
import { otherScreens } from "./locales/en.js";
import { fill, localeFor, numberFormat, rulesName } from "./text.js";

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
  const plurals = lazy(() => new Intl.PluralRules(lang));
  const number = numberFormat(lang);
  const seconds = numberFormat(lang, { minimumIntegerDigits: 2, minimumFractionDigits: 2 });
  /** @type {(key: Key, values?: object) => string} `values.count` chooses among a phrase's plural forms. */
  const text = (key, values = {}) => {
    const phrase = own[key] ?? english[key];
    const form = () => plurals().select(Number(Reflect.get(values, "count")));
    const template = phrase && typeof phrase === "object" ? (phrase[form()] ?? phrase.other) : phrase;
    return fill(template, values, number);
  };
  return {
    lang,
    locale: localeFor(lang),
    text,
    number,
    percent: numberFormat(lang, { style: "percent", maximumFractionDigits: 1 }),
    /** For estimates, which are rounded to a whole percent. */
    chance: numberFormat(lang, { style: "percent" }),
    /** @param {Rules} rules */
    rules: (rules) => rulesName({ lang, text }, rules),
    /** @param {number} ms Gives minutes and seconds, to a hundredth. */
    split: (ms) => `${Math.floor(ms / 60_000)}:${seconds(Math.floor((ms % 60_000) / 10) / 100)}`,
    /** @param {number} ms */
    duration(ms) {
      const total = Math.floor(ms / 1000);
      const parts = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
      return parts
        .slice(parts[0] ? 0 : 1)
        .map((part, index) => String(part).padStart(index ? 2 : 1, "0"))
        .join(":");
    },
    /** @param {unknown} error */
    explain: (error) => explain(error, text),
  };
}
