/** @import { Reason } from "../types/coach.js" */
/** @import { Direction } from "../types/core.js" */
/** @import { Words } from "./words.js" */

/**
 * Why a move is good, in a few words.
 * @param {Words} words
 * @param {Direction} direction
 * @param {Reason | null} reason Against another move, if there is one.
 */
export function whyOf({ text, percent }, direction, reason) {
  const [played, best] = reason?.figures?.map(percent) ?? [];
  const kind = reason?.kind === "parted" && reason.tile === reason.other ? "twins" : reason?.kind;
  return text(`${kind ?? "forced"}Why`, { ...reason, direction: text(direction), played, best });
}
