// The languages that there are words for. English has its first screen built in, and the others are fetched.

import { parseLocale } from "./locale.js";
import { firstScreen } from "./locales/en.js";

/** @type {Record<string, () => Promise<{ default: object }>>} */
const LOADERS = {
  ar: () => import("./locales/ar.js"),
  de: () => import("./locales/de.js"),
  es: () => import("./locales/es.js"),
  fr: () => import("./locales/fr.js"),
  ja: () => import("./locales/ja.js"),
  ko: () => import("./locales/ko.js"),
  pt: () => import("./locales/pt.js"),
  ru: () => import("./locales/ru.js"),
  "zh-Hans": () => import("./locales/zh-Hans.js"),
  "zh-Hant": () => import("./locales/zh-Hant.js"),
};

export const LANGUAGES = ["en", ...Object.keys(LOADERS)];

/** @type {Record<string, object | undefined>} The phrases that have loaded, by language. */
export const loaded = { en: firstScreen };

/**
 * Says whether the language has loaded. Until it has, elements show English.
 * @param {string} language
 */
export async function loadLanguage(language) {
  loaded[language] ??= (await LOADERS[language]().catch(() => {}))?.default;
  return Boolean(loaded[language]);
}

/**
 * The first of these language tags that there are words for.
 * @param {readonly (string | null | undefined)[]} preferences
 */
export function languageFor(preferences) {
  for (const preference of preferences) {
    const locale = parseLocale(preference);
    // Most Chinese tags name only a region, such as zh-TW, and `maximize` adds its usual script.
    if (locale?.language === "zh") return locale.maximize().script === "Hant" ? "zh-Hant" : "zh-Hans";
    if (locale && LANGUAGES.includes(locale.language)) return locale.language;
  }
  return "en";
}

/** @param {string} tag A language's name in that language. */
export const nameOf = (tag) => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
