// What the parts of Learn make of a move, and of a result.

/** @import { Host } from "../../element/host.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Verdict } from "../../types/coach.js" */
import { comparisonOf } from "../../i18n/comparison.js";
import { changeProgress } from "../../session/progress.js";

/** @param {Verdict} move */
export const isGood = ({ grade }) => grade === "best" || grade === "close";

/** @type {(words: Words, move: Verdict, best: Verdict) => string} There is none to a good move. */
export const objectionTo = (words, move, best) =>
  move.reason && !isGood(move) ? comparisonOf(words, move.reason, [move.direction, best.direction]) : "";

/**
 * Adds a result to the player's progress. Gives the cause, if it could not be kept.
 * @param {Host} host
 * @param {{ record(progress: string): string }} played
 */
export function keepResult({ storage, words }, played) {
  try {
    changeProgress(storage, (progress) => played.record(progress));
    return "";
  } catch {
    return words.text("progressNewer");
  }
}
