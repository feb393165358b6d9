// The game's own phrases, for finding a control by its label whatever the language.

import { LANGUAGES } from "../../../www/i18n/languages.js";
import { firstScreen, otherScreens } from "../../../www/i18n/locales/en.js";

/** Each language's phrases, by its tag. */
export const WORDS = { en: { ...firstScreen, ...otherScreens } };
for (const tag of LANGUAGES) WORDS[tag] ??= (await import(`../../../www/i18n/locales/${tag}.js`)).default;

const asPattern = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s/g, "\\s");
/** A language that lacks a key is left out: locales.test.js reports that. English has to have it. */
const wordings = (key) =>
  LANGUAGES.filter((tag) => tag === "en" || key in WORDS[tag])
    .map((tag) => asPattern(WORDS[tag][key]))
    .join("|");

/** Matches the phrase with this key, in any language, and nothing more. */
export const phrase = (key) => new RegExp(`^(${wordings(key)})$`);

/** Matches any text that includes the phrase with one of these keys, in any language. */
export const textWith = (...keys) => new RegExp(keys.map(wordings).join("|"));
