// The words of the first screen. A host replaces any of them through the element's `strings`.

const en = {
  title: "2048",
  board: "2048 board",
  keys: "Slide the tiles with the arrow keys, W A S D, or a swipe.",
  empty: "empty",
  score: "Score",
  best: "Best",
  newGame: "New game",
  undo: "Undo",
  redo: "Redo",
  menu: "Menu",
  mode: "Mode",
  size: "Board size",
  squares: "Squares",
  rectangles: "Rectangles",
  classic: "Classic",
  cascade: "Cascade",
  twos: "Twos",
  classicAbout: "Join equal tiles to reach {target}.",
  cascadeAbout: "Merges chain until nothing more can join.",
  twosAbout: "Every new tile is a 2, never a 4.",
  left: "Left",
  right: "Right",
  up: "Up",
  down: "Down",
  won: "You made {target}!",
  over: "Game over",
  result: "{score} points in {moves} moves",
  keepGoing: "Keep going",
  tryAgain: "Try again",
  retry: "Retry",
  dismiss: "Dismiss",
  loadFailed: "The game could not start. {cause}",
  sayMove: "{direction}. New {value} at row {row}, column {col}.",
  sayMerges: "Made {values}. Score {score}.",
  sayBlocked: "{direction} is blocked.",
  sayUndo: "Move undone. Score {score}.",
  sayRedo: "Move redone. Score {score}.",
  sayOver: "Game over. Final score {score}.",
  sayStart: "{mode}, {rows} by {cols}. Score {score}.",
};

/** @typedef {keyof typeof en} Key */
/** @typedef {(key: Key, values?: object) => string} Text Fills each `{name}` from `values`. */

/** @type {Record<string, Record<Key, string>>} */
export const STRINGS = { en };

/**
 * @param {Record<string, string>} table
 * @returns {(key: string, values?: object) => string}
 */
export const textFrom =
  (table) =>
  (key, values = {}) =>
    String(table[key]).replace(/{(\w+)}/g, (whole, name) => Reflect.get(values, name) ?? whole);
