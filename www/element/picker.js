// Chooses the mode and the board's size.

import { html, setAttribute, setText } from "../ui/dom.js";
/** @import { GameOptions, Mode } from "../platform/lean.js" */
/** @import { Text } from "../i18n/text.js" */
import { readSize } from "./attributes.js";

/** @type {Mode[]} */
const MODES = ["classic", "cascade", "twos"];
const SIDES = [2, 3, 4, 5, 6, 7, 8];

export class Picker {
  #modes;
  #squares = html("optgroup");
  #rectangles = html("optgroup");
  #size = html("select", { part: "button size" }, this.#squares, this.#rectangles);

  /**
   * @param {(options: GameOptions) => void} pick
   * @param {() => void} done Hands the keys back to the board.
   */
  constructor(pick, done) {
    this.#modes = html(
      "div",
      { class: "modes", role: "group" },
      ...MODES.map((mode) => html("button", { part: "button mode", click: () => pick({ mode }) })),
    );
    for (const rows of SIDES) {
      for (const cols of SIDES) {
        const group = rows === cols ? this.#squares : this.#rectangles;
        group.append(html("option", { value: `${rows}x${cols}` }, `${rows}×${cols}`));
      }
    }
    // The list keeps the arrow keys only for someone who came to it by keyboard.
    const size = this.#size;
    let stepping = false;
    size.addEventListener("pointerdown", () => setAttribute(size, "data-pointed", true));
    size.addEventListener("blur", () => {
      setAttribute(size, "data-pointed", false);
      stepping = false;
    });
    size.addEventListener("keydown", (event) => {
      const { key } = event;
      stepping = !size.hasAttribute("data-pointed") && key !== "Enter" && key !== " ";
      if (key !== "Escape") return;
      event.preventDefault();
      done();
    });
    size.addEventListener("change", () => {
      pick(readSize(size.value));
      if (!stepping) done();
    });
    this.node = html("div", { class: "picker", part: "picker" }, this.#modes, size);
  }

  /** @param {Text} text */
  label(text) {
    setAttribute(this.#modes, "aria-label", text("mode"));
    setAttribute(this.#size, "aria-label", text("size"));
    this.#squares.label = text("squares");
    this.#rectangles.label = text("rectangles");
    for (const [index, mode] of MODES.entries()) {
      setText(this.#modes.children[index], text(mode));
    }
  }

  /**
   * @param {string | undefined} mode Unknown while the game loads.
   * @param {string} size
   */
  show(mode, size) {
    for (const [index, each] of MODES.entries()) {
      setAttribute(this.#modes.children[index], "aria-pressed", String(each === mode));
    }
    if (this.#size.value !== size) this.#size.value = size;
  }
}
