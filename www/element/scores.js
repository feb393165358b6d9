// The score, what the last move added to it, and the best score.

import { progressOf } from "../board/sprite.js";
/** @import { Text } from "../i18n/text.js" */
import { html, setAttribute, setText } from "../ui/dom.js";

const GAIN_MS = 600;

/** @param {string} part */
function box(part) {
  const label = html("span");
  const value = html("b", { part }, "0");
  return { label, value, node: html("div", { class: "score", part: "score-box" }, label, value) };
}

export class Scores {
  #score = box("score");
  #best = box("best");
  #gain = html("i", { class: "gain", part: "gain", "aria-hidden": "true" });
  /** @type {number | undefined} */
  #gainStart;
  node = html("div", { class: "scores", part: "scores" }, this.#score.node, this.#best.node);

  constructor() {
    this.#score.node.append(this.#gain);
  }

  /** @param {Text} text */
  label(text) {
    setText(this.#score.label, text("score"));
    setText(this.#best.label, text("best"));
  }

  /**
   * @param {{ score: number, best: number }} state
   * @param {number} gained
   * @param {number} now
   */
  show({ score, best }, gained, now) {
    setText(this.#score.value, String(score));
    setText(this.#best.value, String(best));
    setAttribute(this.node, "data-long", best > 999_999 || score > 999_999);
    if (gained) {
      setText(this.#gain, `+${gained}`);
      this.#gainStart = now;
      this.#gain.style.visibility = "visible";
    }
  }

  /**
   * Says whether the gain is still showing.
   * @param {number} now
   */
  paint(now) {
    if (this.#gainStart === undefined) return false;
    if (progressOf({ start: this.#gainStart, length: GAIN_MS }, now) < 1) return true;
    this.#gainStart = undefined;
    this.#gain.style.visibility = "";
    return false;
  }
}
