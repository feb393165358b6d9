// Judges moves and saves results, for lessons, puzzles and drills.

/** @import { Host } from "../../element/host.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Verdict } from "../../types/coach.js" */
import { faultOf } from "../../i18n/reasons.js";

/** @param {Verdict} move */
export const isGood = ({ grade }) => grade === "best" || grade === "close";

/** @type {(words: Words, move: Verdict, best: Verdict) => string} Why a move is worse than the best. Empty for a good move. */
export const objectionTo = (words, move, best) =>
  move.reason && !isGood(move) ? faultOf(words, move.reason, [move.direction, best.direction]) : "";

/**
 * Adds a result to the player's progress. Gives an error message if it could not be saved.
 * @param {Host} host
 * @param {(progress: string) => string} record
 */
export function saveResult({ storage, words }, record) {
  const { library } = storage;
  return library.mergeProgress(record(library.progress())) ? "" : words.text("progressNewer");
}
