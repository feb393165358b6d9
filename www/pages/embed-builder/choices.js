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

/** What choosing each purpose sets. */
export const PURPOSES = {
  game: { target: "", strict: false, controls: [...USUAL_CONTROLS] },
  position: { target: "", strict: false, controls: ["title", "score", "undo", "new"] },
  contest: { target: "512", strict: true, controls: ["title", "score", "new"] },
};

export const usualChoices = () => ({
  purpose: "game",
  mode: "classic",
  size: "",
  seed: "",
  target: "",
  strict: false,
  prize: "",
  /** @type {number[][]} It keeps the cells that a smaller size hides. */
  tiles: Array.from({ length: 8 }, () => Array(8).fill(0)),
  theme: "",
  motion: "",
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
/** @typedef {{ attributes: string[][], colours: string[][], prize: string }} Options The lists have names with their values. */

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
  const { mode, size, seed, target, theme, motion, lang, heading, pictures, controls } = choices;
  const isUsual = `${controls}` === `${USUAL_CONTROLS}`;
  const rows = boardOf(choices, shape).map((row) => row.join(" "));
  const attributes = {
    mode,
    size,
    seed,
    board: choices.purpose === "position" ? rows.join("/") : "",
    target,
    strict: choices.strict ? "true" : "",
    theme,
    motion,
    lang,
    heading,
    "tile-images": pictures === "own" ? choices.picturesUrl.trim() : pictures,
    controls: isUsual ? "" : controls.join(" ") || "none",
    "storage-key": choices.saves ? choices.storageKey.trim() : "",
  };
  return {
    attributes: Object.entries(attributes).filter(([, value]) => value.trim()),
    colours: Object.entries(choices.colours),
    prize: choices.purpose === "game" ? "" : choices.prize.trim(),
  };
}

/**
 * The mistake in the choices that prevents a snippet, if any. checks.js has those that take time to find.
 * @param {Choices} choices
 * @returns {import("../../i18n/locales/en.js").Key | undefined}
 */
export function problemOf({ pictures, picturesUrl, saves, storageKey }) {
  if (pictures === "own" && !/^https?:\/\/\S+\/\S*{value}/.test(picturesUrl.trim())) return "badPictures";
  return saves && !storageKey.trim() ? "badStorageKey" : undefined;
}
