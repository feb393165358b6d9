// The coach's reasons as sentences. Hints, warnings, reviews, puzzles and the analysis board all use these.

/** @import { Reason } from "../types/coach.js" */
/** @import { Direction } from "../types/core.js" */
/** @import { Words } from "./words.js" */

/** @type {(words: Words, reason: Reason) => object} Its figures are exact, so they may be shown. */
function valuesOf({ number, chance }, { kind, tile, other, figures }) {
  const [played, best] = figures?.map(kind === "room" ? number : chance) ?? [];
  return { tile, other, played, best };
}

/** @param {Reason} reason Two equal tiles have a sentence of their own. */
const kindOf = ({ kind, tile, other }) => (kind === "parted" && tile === other ? "twins" : kind);

/**
 * What is good about a move that has just been named.
 * @param {Words} words
 * @param {Direction} direction
 * @param {Reason | null} reason A forced move has none.
 */
export function meritOf(words, direction, reason) {
  const values = { ...(reason && valuesOf(words, reason)), direction: words.text(direction) };
  return words.text(`${reason ? kindOf(reason) : "forced"}Why`, values);
}

/**
 * What one move does worse than another.
 * @param {Words} words
 * @param {Reason} reason
 * @param {Direction[]} ways The worse one first.
 */
export function faultOf(words, reason, ways) {
  const [playedMove, bestMove] = ways.map((way) => words.text(way));
  const values = { ...valuesOf(words, reason), playedMove, bestMove };
  const kind = kindOf(reason);
  if (kind === "leftCorner") return words.text(reason.other ? "behindReason" : "cornerReason", values);
  return words.text(`${kind}Reason`, values);
}
