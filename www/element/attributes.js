// Reads the element's attributes. It checks their spelling; the core checks the rules.

/** @import { GameOptions, Mode } from "./engine.js" */

export const RULE_ATTRIBUTES = ["mode", "size", "seed", "board", "target"];

/** The values of each attribute that has a fixed set. The first is its default. */
export const CHOICES = {
  theme: ["auto", "light", "dark", "contrast"],
  motion: ["normal", "slow", "fast", "off"],
  keys: ["focus", "page"],
};

const USUAL_CONTROLS = ["title", "score", "undo", "new", "picker", "menu"];
const CONTROLS = [...USUAL_CONTROLS, "arrows", "none"];
const LONGEST_BOARD = 2000;

export const ATTRIBUTES = [...RULE_ATTRIBUTES, ...Object.keys(CHOICES), "controls"];

/**
 * @param {Element} element
 * @returns {GameOptions} Only those that are given.
 */
export function readOptions(element) {
  const [mode, size, , board, target] = RULE_ATTRIBUTES.map((name) => element.getAttribute(name)?.trim());
  const seed = element.getAttribute("seed");
  return {
    ...(mode && { mode: /** @type {Mode} */ (mode.toLowerCase()) }),
    ...(size && readSize(size)),
    ...(seed && { seed }),
    ...(board && { board: readBoard(board) }),
    ...(target && { target: Number(target) }),
  };
}

/** @param {string} size */
export function readSize(size) {
  const [, rows, cols = rows] = size.match(/^([2-8])(?:\s*[x×]\s*([2-8]))?$/i) ?? [];
  if (!rows) throw new Error('size must be a number from 2 to 8, or rows and columns such as "3x4"');
  return { rows: Number(rows), cols: Number(cols) };
}

/** @param {string} board */
function readBoard(board) {
  if (board.length > LONGEST_BOARD) throw new Error(`board must be at most ${LONGEST_BOARD} characters`);
  return board.split(/\s*[/\n]\s*/).map((row) => row.split(/[\s,]+/).map(Number));
}

/**
 * The board's shape as far as the attributes tell, so that nothing shifts when the core arrives.
 * @param {Element} element
 */
export function guessShape(element) {
  try {
    const { board, rows = board?.length ?? 4, cols = board?.[0].length ?? 4 } = readOptions(element);
    return readSize(`${rows}x${cols}`);
  } catch {
    return { rows: 4, cols: 4 };
  }
}

/**
 * The attributes that shape the look and the input. A bad one counts as absent.
 * @param {Element} element
 */
export function readLook(element) {
  /** @type {string[]} */
  const problems = [];
  /** @param {string} name */
  const words = (name) =>
    element
      .getAttribute(name)
      ?.toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  /** @param {keyof typeof CHOICES} name */
  const choice = (name) => {
    const value = words(name).join(" ") || CHOICES[name][0];
    if (CHOICES[name].includes(value)) return value;
    problems.push(`${name} must be one of: ${CHOICES[name].join(", ")}`);
    return CHOICES[name][0];
  };
  /** @type {string[]} */
  let controls = words("controls");
  if (controls.some((word) => !CONTROLS.includes(word))) {
    problems.push(`controls must be a list of: ${CONTROLS.join(", ")}`);
    controls = [];
  }
  if (!controls.length) controls = USUAL_CONTROLS;
  return { theme: choice("theme"), motion: choice("motion"), keys: choice("keys"), controls, problems };
}
