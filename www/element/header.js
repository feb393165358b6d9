// The row above the board: the title, the chip that changes mode and size, the score and the best score.

/** @import { Snapshot } from "../platform/play.js" */
/** @import { Look } from "./look.js" */
import { rulesName } from "../i18n/text.js";
import { html, icon, setAttribute, setText } from "../ui/dom.js";

const GAIN_MS = 600;

/** @param {string} part */
function box(part) {
  const label = html("span");
  const value = html("b", { part, translate: "no" }, "0");
  return { label, value, node: html("div", { class: "score", part: "score-box" }, label, value) };
}

export class Header {
  /** Stands in the chip for the rules, in a daily game or a challenge. */
  gameName = "";
  #title = html("b", { class: "title", part: "title" });
  #score = box("score");
  #best = box("best");
  #scores = html("div", { class: "scores", part: "scores" }, this.#score.node, this.#best.node);
  #gain = html("i", { class: "pill gain", part: "gain", "aria-hidden": "true", translate: "no" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #hiding;
  #chip;

  /** @param {() => void} openPicker */
  constructor(openPicker) {
    const attributes = { class: "chip", part: "button setup picker", "aria-haspopup": "dialog" };
    this.#chip = html("button", { ...attributes, click: openPicker }, html("span"), icon("m6 9 6 6 6-6"));
    this.#score.node.append(this.#gain);
    const names = html("div", { class: "names" }, this.#title, this.#chip);
    this.node = html("div", { class: "head", part: "header" }, names, this.#scores);
  }

  /** @param {Look} look */
  applyLook({ text, controls, hasPicker }) {
    this.#title.hidden = !controls.includes("title");
    this.#scores.hidden = !controls.includes("score");
    this.#chip.hidden = !hasPicker;
    this.node.hidden = this.#title.hidden && this.#scores.hidden && this.#chip.hidden;
    setText(this.#title, text("title"));
    setAttribute(this.#title, "data-long", text("title").length > 4);
    setAttribute(this.#chip, "title", text("setup"));
    setText(this.#score.label, text("score"));
    setText(this.#best.label, text("best"));
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Look} look
   * @param {number} gained
   */
  show({ state: { score, best }, rules }, look, gained) {
    const { number } = look;
    setText(this.#chip.children[0], this.gameName || rulesName(look, rules));
    setText(this.#score.value, number(score));
    setText(this.#best.value, number(best));
    setAttribute(this.#scores, "data-long", Math.max(score, best) > 999_999);
    if (!gained) return;
    setText(this.#gain, `+${number(gained)}`);
    clearTimeout(this.#hiding);
    this.#hiding = setTimeout(() => this.#gain.style.removeProperty("visibility"), GAIN_MS);
    this.#gain.style.visibility = "inherit";
  }
}
