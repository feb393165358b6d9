// Turns the element's attributes into options for a game. It checks their spelling; the core checks the rules.

/** @import { GameOptions, Mode, Rules } from "./engine.js" */
import { Game } from "./engine.js";

export const RULE_ATTRIBUTES = ["mode", "size", "seed", "board", "target"];

const LONGEST_BOARD = 2000;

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
 * What `newGame(given)` plays: the given options over the attributes. With none, it is another
 * game like the current one, from the `seed` and `board` attributes while their rules still apply.
 * @param {Element} element
 * @param {Rules} current
 * @param {GameOptions} [given]
 * @returns {GameOptions}
 */
export function optionsForNewGame(element, current, given) {
  const { board, rows, cols, ...rest } = validOptions(element);
  if (given === undefined) {
    const asked = { board, rows, cols, ...rest };
    return JSON.stringify(rulesOf(asked)) === JSON.stringify(current) ? asked : current;
  }
  // The core has the right words for options that are no object.
  if (Object(given) !== given || Array.isArray(given)) return given;
  const setsSize = given.rows !== undefined || given.cols !== undefined;
  const shape = given.board ? {} : setsSize ? { rows, cols } : { board, rows, cols };
  return {
    ...shape,
    ...rest,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
}

/**
 * What the picker opens. A change of mode keeps a size that the player chose.
 * @param {Element} element
 * @param {Rules} current
 * @param {GameOptions} choice
 * @returns {GameOptions}
 */
export function optionsForPick(element, { mode, rows, cols }, choice) {
  const usual = rulesOf({ mode });
  const keepsSize = choice.mode === mode || rows !== usual.rows || cols !== usual.cols;
  return { mode, target: validOptions(element).target, ...(keepsSize && { rows, cols }), ...choice };
}

/**
 * The attributes' options, or none while one of them is bad.
 * @param {Element} element
 * @returns {GameOptions}
 */
function validOptions(element) {
  try {
    const options = readOptions(element);
    rulesOf(options);
    return options;
  } catch {
    return {};
  }
}

/** @param {GameOptions} options */
function rulesOf(options) {
  const game = new Game(options);
  const { rules } = game;
  game.free();
  return rules;
}
