// How the element looks and listens: its attributes, with the player's settings over them.

/** @import { Settings } from "../platform/play.js" */
/** @import { Text } from "../i18n/text.js" */
import { languageFor, loaded } from "../i18n/languages.js";
import { fill, numberFormat } from "../i18n/text.js";

/** The values of each attribute that has a fixed set. The first is its default. */
const CHOICES = {
  theme: ["auto", "light", "dark", "contrast"],
  motion: ["normal", "slow", "fast", "off"],
  keys: ["focus", "page"],
};
const USUAL_CONTROLS = ["title", "score", "undo", "hint", "new", "picker", "menu"];
const CONTROLS = [...USUAL_CONTROLS, "redo", "arrows", "autoplay", "setup", "daily", "learn", "none"];

export const LOOK_ATTRIBUTES = [
  ...Object.keys(CHOICES),
  "controls",
  "heading",
  "lang",
  "tile-images",
  "storage-limit",
];

/**
 * @typedef {object} Look
 * @property {string} theme
 * @property {string} motion
 * @property {string} keys
 * @property {string} lang That of the words.
 * @property {string} wantedLang It differs until its words have loaded.
 * @property {Record<string, string>} table The words, by key.
 * @property {string} pictures
 * @property {string[]} controls
 * @property {boolean} hasTabs
 * @property {boolean} hasPicker
 * @property {boolean} hasCardRoom Whether the card has room of its own, between the header and the board.
 * @property {number} storageLimit In characters.
 * @property {Partial<Settings>} settings The player's own.
 * @property {Text} text
 * @property {(figure: number) => string} number
 * @property {string[]} problems One for each bad attribute, which counts as absent.
 */

/**
 * @param {HTMLElement} element
 * @param {Partial<Settings>} settings
 * @param {Record<string, string>} strings The host's own words.
 * @returns {Look}
 */
export function readLook(element, settings, strings) {
  /** @type {string[]} */
  const problems = [];
  /**
   * @param {string} name
   * @param {(value: string) => boolean} isValid
   * @param {string} allowed
   */
  const read = (name, isValid, allowed) => {
    const given = element.getAttribute(name)?.trim() ?? "";
    if (given && !isValid(given)) problems.push(`${name} must be ${allowed}`);
    return [Reflect.get(settings, name), given].find((value) => value && isValid(value)) ?? "";
  };
  /** @param {keyof typeof CHOICES} name */
  const choice = (name) =>
    read(name, (value) => CHOICES[name].includes(value), `one of: ${CHOICES[name].join(", ")}`) ||
    CHOICES[name][0];

  /** @param {string} list */
  const words = (list) => list.split(/[\s,]+/);
  const isControls = (/** @type {string} */ list) => words(list).every((word) => CONTROLS.includes(word));
  const listed = read("controls", isControls, `a list of: ${CONTROLS.join(", ")}`);
  let controls = listed ? words(listed) : USUAL_CONTROLS;
  if (settings.arrows) controls = controls.filter((name) => name !== "arrows");
  if (settings.arrows === "on") controls.push("arrows");

  const isPictures = (/** @type {string} */ value) => /^(garden|none)$|{value}/.test(value);
  const pictures = read("tile-images", isPictures, 'a URL with {value} in it, or "garden"');
  const limit = read(
    "storage-limit",
    (value) => /^(\d+|none)$/.test(value),
    'a number of kilobytes, or "none"',
  );
  const wantedLang = languageFor([
    settings.lang,
    element.closest("[lang]")?.getAttribute("lang"),
    ...navigator.languages,
  ]);
  /** @type {Record<string, string>} */
  const table = { ...loaded.en, ...loaded[wantedLang], ...strings };
  table.title = element.getAttribute("heading") || table.title;
  const lang = loaded[wantedLang] ? wantedLang : "en";
  const number = numberFormat(lang);
  /** @param {string[]} names */
  const hasAny = (...names) => names.some((name) => controls.includes(name));
  return {
    theme: choice("theme"),
    motion: choice("motion"),
    keys: choice("keys"),
    lang,
    wantedLang,
    table,
    pictures: pictures === "none" ? "" : pictures,
    controls,
    hasTabs: hasAny("daily", "learn"),
    hasPicker: hasAny("picker", "setup"),
    // A contest has few controls, and must still say how to move and which tile wins.
    hasCardRoom:
      hasAny("undo", "hint", "autoplay", "picker", "setup") ||
      (element.hasAttribute("strict") && hasAny("new")),
    storageLimit: /\d/.test(limit) ? Number(limit) * 1000 : Number.POSITIVE_INFINITY,
    text: (key, values) => fill(table[key], values, number),
    number,
    settings,
    problems,
  };
}
