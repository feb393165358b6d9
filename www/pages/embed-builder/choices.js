// What an embedder has chosen, and the attributes and styles that result.

export const USUAL_CONTROLS = /** @type {const} */ ([
  "title",
  "score",
  "undo",
  "hint",
  "new",
  "picker",
  "menu",
]);

export const usualChoices = () => ({
  mode: "classic",
  size: "",
  seed: "",
  setsBoard: false,
  /** @type {number[][]} It keeps the cells that a smaller size hides. */
  tiles: Array.from({ length: 8 }, () => Array(8).fill(0)),
  theme: "",
  lang: "",
  heading: "",
  pictures: "",
  picturesUrl: "",
  /** @type {Record<string, string>} By CSS property. */
  colours: {},
  /** @type {string[]} */
  controls: [...USUAL_CONTROLS],
  saves: true,
  storageKey: newStorageKey(),
  way: "script",
});

/** @typedef {ReturnType<typeof usualChoices>} Choices */
/** @typedef {{ attributes: string[][], colours: string[][] }} Options Names with their values. */

/** Random, so that two owners who embed frames on one site do not share their visitors' games. */
export const newStorageKey = () => `game-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/**
 * @param {Choices} choices
 * @param {{ rows: number, cols: number }} shape
 */
export const boardOf = ({ tiles }, { rows, cols }) => tiles.slice(0, rows).map((row) => row.slice(0, cols));

/**
 * @param {Choices} choices
 * @param {{ rows: number, cols: number }} shape
 * @returns {Options}
 */
export function optionsOf(choices, shape) {
  const { mode, size, seed, theme, lang, heading, pictures, controls } = choices;
  const isUsual = `${controls}` === `${USUAL_CONTROLS}`;
  const rows = boardOf(choices, shape).map((row) => row.join(" "));
  const attributes = {
    mode,
    size,
    seed,
    board: choices.setsBoard ? rows.join("/") : "",
    theme,
    lang,
    heading,
    "tile-images": pictures === "own" ? choices.picturesUrl.trim() : pictures,
    controls: isUsual ? "" : controls.join(" ") || "none",
    "storage-key": choices.saves ? choices.storageKey.trim() : "",
  };
  return {
    attributes: Object.entries(attributes).filter(([, value]) => value.trim()),
    colours: Object.entries(choices.colours),
  };
}

/**
 * The mistake in the choices that prevents a snippet, if any. Only the preview can check the position.
 * @param {Choices} choices
 * @returns {import("../../i18n/locales/en.js").Key | undefined}
 */
export function problemOf({ pictures, picturesUrl, saves, storageKey }) {
  if (pictures === "own" && !/^https?:\/\/\S+\/\S*{value}/.test(picturesUrl.trim())) return "badPictures";
  return saves && !storageKey.trim() ? "badStorageKey" : undefined;
}
