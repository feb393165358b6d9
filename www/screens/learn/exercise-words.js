// What is said about an exercise, turned to the player's own corner.

/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { ExerciseState, Reply } from "../../platform/everything.js" */
import { faultOf } from "../../i18n/reasons.js";
import { DIRECTIONS } from "../../ui/arrows.js";

/** @type {(words: Words, state: ExerciseState) => string} */
export const goalOf = ({ text }, { goal: { kind, tile, moves }, edge }) =>
  text(`${kind}Goal`, { tile, count: moves, edge: text(`${edge}Edge`) });

/**
 * One of a lesson's phrases, with its directions, corner and edge as this player has them.
 * @param {Words} words
 * @param {ExerciseState} state
 * @param {string} key
 */
export function lessonText({ text }, { ways, corner, edge }, key) {
  const turned = DIRECTIONS.map((way) => [way, text(`${ways[way]}Way`)]);
  const places = { corner: text(`${corner}Corner`), edge: text(`${edge}Edge`) };
  return text(/** @type {Key} */ (key), { ...Object.fromEntries(turned), ...places });
}

/**
 * Why a move was taken back.
 * @param {Words} words
 * @param {ExerciseState} state
 * @param {Reply} reply
 */
export function objectionOf(words, { goal }, { fault, line: [{ turn }] }) {
  if (fault?.kind === "reason") return faultOf(words, fault.reason, [turn.direction, fault.better]);
  return words.text(`${goal.kind}Missed`, { tile: goal.tile, way: words.text(`${turn.direction}Way`) });
}
