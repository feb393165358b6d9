// Announces each change to screen readers.

/** @import { Change, Snapshot } from "../platform/play.js" */
/** @import { Text } from "../i18n/text.js" */
/** @import { Turn } from "../types/core.js" */
import { html, setText } from "../ui/dom.js";

export class Speech {
  node = html("p", { class: "spoken", role: "status", "aria-live": "polite" });
  /** Whether ordinary moves go unspoken. */
  isQuiet = false;
  #words = "";
  /** The words for a win or a loss, which a later change in the same frame must not replace. */
  #outcome = "";

  /**
   * @param {Change} change
   * @param {Snapshot} snapshot
   * @param {Text} text
   */
  note(change, snapshot, text) {
    const words = describe(change, snapshot, text);
    const isOutcome = change.kind === "move" && (change.wins || snapshot.state.over);
    if (isOutcome) this.#outcome = words;
    this.#words = isOutcome || this.isQuiet ? "" : words;
  }

  /** @param {string} words */
  add(words) {
    this.#words += ` ${words}`;
  }

  /** Says all that was noted since the last frame. */
  paint() {
    const words = `${this.#outcome} ${this.#words}`.trim();
    // A live region ignores the same words twice, so a repeat gets a space.
    if (words) setText(this.node, words + (this.node.textContent === words ? "\u00a0" : ""));
    this.#outcome = "";
    this.#words = "";
  }
}

/**
 * @param {Change} change
 * @param {Snapshot} snapshot
 * @param {Text} text
 */
function describe(change, { state, rules }, text) {
  const sentences = [];
  if (change.kind === "move") {
    const values = change.turn.passes.flatMap(({ merges }) => merges.map(({ value }) => value)).join(", ");
    sentences.push(describeMove(text, change.turn));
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

/**
 * @param {Text} text
 * @param {Turn} turn
 */
export const describeMove = (text, { direction, spawn: { value, row, col } }) =>
  text("sayMove", { direction: text(direction), value, row: row + 1, col: col + 1 });
