// A review's findings as sentences.

/** @import { Words } from "../../../i18n/words.js" */
/** @import { Branch, Moment, MoveReview, Review } from "../../../types/coach.js" */
import { comparisonOf } from "../../../i18n/comparison.js";

/** @param {Branch} branch */
export const directionOf = (branch) => branch.line[0].turn.direction;

/** @type {(words: Words, number: number, move: MoveReview) => string} */
export const titleOf = ({ text, number }, moveNumber, { mark }) =>
  text("markedMove", { move: number(moveNumber), mark: text(mark === "blunder" ? "blunder" : "mistake") });

/** @type {(words: Words, moment: Moment) => string} */
export const reasonOf = (words, { reason, played, better }) =>
  comparisonOf(words, reason, [directionOf(played), directionOf(better)]);

/**
 * Explains the figures beside the played move and the better one.
 * @param {Words} words
 * @param {Review} review
 * @param {MoveReview} move
 */
export const unitOf = ({ text }, { horizon }, { goal }) =>
  goal ? text("goalChance", { tile: goal }) : text("dangerNote", { moves: horizon });

/**
 * @param {Words} words
 * @param {Review} review
 * @param {{ board: number[][], over: boolean }} game
 */
export function storyOf({ text, number }, { moves, skipped, lastSafe, moments }, { board, over }) {
  const values = { tile: Math.max(...board.flat()), moves: number(skipped + moves.length) };
  return [
    text(over ? "storyLost" : "storyGoing", values),
    lastSafe && text("storySafe", { move: number(lastSafe) }),
    skipped && text("storySkipped", { moves: number(moves.length) }),
    moments.length === 0 && text("noMistakes"),
  ]
    .filter(Boolean)
    .join(" ");
}
