// Turns the element's attributes into options for a game. It checks their spelling; the core checks the rules.

/** @import { GameOptions, Mode } from "../platform/play.js" */
import { rulesOf } from "../platform/play.js";

const LONGEST_BOARD = 2000;

/** @type {Record<string, (value: string, untrimmed: string) => GameOptions>} */
const READERS = {
  mode: (mode) => ({ mode: /** @type {Mode} */ (mode.toLowerCase()) }),
  size: readSize,
  seed: (_, seed) => ({ seed }),
  board: (board) => ({ board: readBoard(board) }),
  target: (target) => ({ target: Number(target) }),
};

export const RULE_ATTRIBUTES = Object.keys(READERS);

/**
 * @param {Element} element
 * @param {(options: GameOptions) => unknown} [check] Throws for options that are not allowed.
 * @param {(error: unknown, attribute: string) => void} [onError] Hears of each bad attribute.
 * @returns {GameOptions} Only those that are given, and good.
 */
export function readOptions(element, check = rulesOf, onError) {
  let options = {};
  for (const name of RULE_ATTRIBUTES) {
    const value = element.getAttribute(name);
    try {
      if (!value?.trim()) continue;
      const more = { ...options, ...READERS[name](value.trim(), value) };
      check(more);
      options = more;
    } catch (error) {
      onError?.(error, name);
    }
  }
  return options;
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
    const {
      board,
      rows = board?.length ?? 4,
      cols = board?.[0].length ?? 4,
    } = readOptions(element, () => {});
    return readSize(`${rows}x${cols}`);
  } catch {
    return { rows: 4, cols: 4 };
  }
}

/**
 * What `newGame(given)` plays: the given options over the attributes.
 * @param {Element} element
 * @param {GameOptions} given
 * @returns {GameOptions}
 */
export function optionsForNewGame(element, given) {
  const { board, rows, cols, ...rest } = readOptions(element);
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
