// The buttons under the board. They keep their places, and after a loss two of them change their job.

/** @import { Snapshot } from "../platform/play.js" */
/** @import { Look } from "./look.js" */
import { ARROWS, DIRECTIONS } from "../ui/arrows.js";
import { html, icon, setAttribute, setChildren, setText } from "../ui/dom.js";
import { PLAY } from "../ui/icons.js";

/** By the word in `controls` that shows each button, in their order. */
const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M10 21h4M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z",
  autoplay: PLAY,
  new: "M12 5v14M5 12h14",
  menu: "M4 6h16M4 12h16M4 18h16",
};
const NAMES = /** @type {(keyof typeof ICONS)[]} */ (Object.keys(ICONS));

export class Toolbar {
  node = html("div", { class: "tools", part: "toolbar" });
  #buttons;
  #isOver = false;

  /** @param {import("./view.js").Actions} actions */
  constructor({ run, go }) {
    const arrows = DIRECTIONS.map((way) =>
      html("button", { part: "button arrow", click: () => run(way) }, icon(ARROWS[way])),
    );
    this.arrows = html("div", { class: "arrows", part: "arrows" }, ...arrows);
    /** @param {keyof typeof ICONS} name */
    const button = (name) => {
      const click = () => {
        if (name === "menu") go("you");
        else if (name === "hint" && this.#isOver) go("review");
        else run(name);
      };
      return html("button", { part: `button ${name}`, click }, icon(ICONS[name]), html("span"));
    };
    this.#buttons = Object.fromEntries(NAMES.map((name) => [name, button(name)]));
  }

  /** @param {Look} look */
  applyLook({ controls, hasTabs, text }) {
    for (const [index, way] of DIRECTIONS.entries())
      setAttribute(this.arrows.children[index], "aria-label", text(way));
    this.arrows.hidden = !controls.includes("arrows");
    for (const name of NAMES) this.#label(name, text(name === "new" ? "newGame" : name));
    const shown = NAMES.filter((name) => controls.includes(name) && !(name === "menu" && hasTabs));
    setChildren(
      this.node,
      shown.map((name) => this.#buttons[name]),
    );
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Look} look
   */
  show({ state: { over }, canUndo, canRedo, isOccasion, isStrict }, { text }) {
    const { undo, redo, hint, autoplay } = this.#buttons;
    this.#isOver = over;
    setAttribute(this.node, "data-over", over);
    this.#buttons.new.classList.toggle("main", over);
    this.#label("hint", text(over ? "review" : "hint"));
    // After a daily game or a challenge, the next game has other tiles.
    this.#label("new", text(over && !isOccasion ? "tryAgain" : "newGame"));
    // A truly disabled button would drop the focus.
    setAttribute(undo, "aria-disabled", String(!canUndo));
    setAttribute(redo, "aria-disabled", String(!canRedo));
    setAttribute(hint, "aria-disabled", String(isStrict && !over));
    setAttribute(autoplay, "aria-disabled", String(isStrict));
  }

  /**
   * @param {keyof typeof ICONS} name
   * @param {string} label
   */
  #label(name, label) {
    setText(this.#buttons[name].children[1], label);
  }
}
