// What a screen reader hears after each change.

/** @import { Change, Snapshot } from "./table.js" */
/** @import { Text } from "./strings.js" */

/**
 * @param {Change} change
 * @param {Snapshot} snapshot
 * @param {Text} text
 */
export function narrate(change, { state, rules }, text) {
  const sentences = [];
  if (change.kind === "move") {
    const { direction, passes, spawn } = change.turn;
    const values = passes.flatMap(({ merges }) => merges.map(({ value }) => value)).join(", ");
    const place = { value: spawn.value, row: spawn.row + 1, col: spawn.col + 1 };
    sentences.push(text("sayMove", { direction: text(direction), ...place }));
    if (values) sentences.push(text("sayMerges", { values, ...state }));
    if (change.wins) sentences.push(text("won", rules));
  } else if (change.kind === "blocked") {
    return text("sayBlocked", { direction: text(change.direction) });
  } else if (change.kind === "undo" || change.kind === "redo") {
    sentences.push(text(change.kind === "undo" ? "sayUndo" : "sayRedo", state));
  } else {
    sentences.push(text("sayStart", { ...rules, ...state, mode: text(rules.mode) }));
  }
  if (state.over) sentences.push(text("sayOver", state));
  return sentences.join(" ");
}
