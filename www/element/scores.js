// The score, what the last move added to it, and the best score.

/** @import { Text } from "../i18n/text.js" */
import { html, setAttribute, setText } from "../ui/dom.js";

const GAIN_MS = 600;

/** @param {string} part */
function box(part) {
  const label = html("span");
  const value = html("b", { part, translate: "no" }, "0");
  return { label, value, node: html("div", { class: "score", part: "score-box" }, label, value) };
}

export class Scores {
  #score = box("score");
  #best = box("best");
  #gain = html("i", { class: "pill gain", part: "gain", "aria-hidden": "true", translate: "no" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #hiding;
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
   */
  show({ score, best }, gained) {
    setText(this.#score.value, String(score));
    setText(this.#best.value, String(best));
    setAttribute(this.node, "data-long", best > 999_999 || score > 999_999);
    if (gained) {
      setText(this.#gain, `+${gained}`);
      clearTimeout(this.#hiding);
      this.#hiding = setTimeout(() => this.#gain.style.removeProperty("visibility"), GAIN_MS);
      this.#gain.style.visibility = "visible";
    }
  }
}
