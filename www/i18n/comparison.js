/** @import { Reason } from "../types/coach.js" */
/** @import { Direction } from "../types/core.js" */
/** @import { Words } from "./words.js" */

/**
 * What one move does worse than another, as a sentence.
 * @param {Words} words
 * @param {Reason} reason
 * @param {Direction[]} ways The worse one first.
 */
export function comparisonOf({ text, number, percent }, { kind, tile, other, figures }, ways) {
  const [played, best] = figures?.map((each) => (kind === "room" ? number(each) : percent(each))) ?? [];
  const [playedMove, bestMove] = ways.map((way) => text(way));
  const values = { tile, other, playedMove, bestMove, played, best };
  if (kind === "leftCorner") return text(other ? "behindReason" : "cornerReason", values);
  return text(kind === "parted" && tile === other ? "twinsReason" : `${kind}Reason`, values);
}
