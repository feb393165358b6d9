// Chooses the mode and the board's size.

/** @import { GameOptions } from "../platform/play.js" */
/** @import { Text } from "../i18n/text.js" */
import { html, setAttribute, setText } from "../ui/dom.js";
import { MODES, sizeList } from "../ui/rule-choices.js";

export class Picker {
  #modes;
  #size = sizeList();

  /**
   * @param {(options: GameOptions) => void} pick
   * @param {() => void} done Returns the focus to the board.
   */
  constructor(pick, done) {
    this.#modes = html(
      "div",
      { class: "modes", role: "group" },
      ...MODES.map((mode) => html("button", { part: "button mode", click: () => pick({ mode }) })),
    );
    // The list keeps the arrow keys only for someone who came to it by keyboard.
    const size = this.#size.node;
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
      pick(this.#size.read());
      if (!stepping) done();
    });
    this.node = html("div", { class: "picker", part: "picker" }, this.#modes, size);
  }

  /** @param {Text} text */
  label(text) {
    setAttribute(this.#modes, "aria-label", text("mode"));
    this.#size.label(text);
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
    if (this.#size.node.value !== size) this.#size.node.value = size;
  }
}
