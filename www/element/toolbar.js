// The buttons under the board.

/** @import { Command } from "../board/keyboard.js" */
/** @import { FirstKey as Key } from "../i18n/locales/en.js" */
/** @import { Text } from "../i18n/text.js" */
/** @import { Snapshot } from "../platform/lean.js" */
import { html, icon, setAttribute, setText } from "../ui/dom.js";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M10 21h4M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z",
  menu: "M4 6h16M4 12h16M4 18h16",
  left: "m15 5-7 7 7 7",
  up: "m5 15 7-7 7 7",
  down: "m5 9 7 7 7-7",
  right: "m9 5 7 7-7 7",
};

/** Worth pressing twice, so they keep the keyboard's focus. */
const REPEATED = ["undo", "redo", "hint", "arrow"];

export class Toolbar {
  /** @type {Map<Key, HTMLElement>} */
  #buttons = new Map();

  /** @param {{ run(command: Command): void, newGame(): void, openMenu(): void }} actions */
  constructor({ run, newGame, openMenu }) {
    const arrows = /** @type {const} */ (["left", "up", "down", "right"]);
    const arrowButtons = arrows.map((way) => this.#button(way, "arrow", () => run(way)));
    this.arrows = html("div", { class: "arrows", part: "arrows" }, ...arrowButtons);
    /** The nodes that each word of `controls` shows. */
    this.sections = {
      undo: [
        this.#button("undo", "undo", () => run("undo")),
        this.#button("redo", "redo", () => run("redo")),
      ],
      hint: [this.#button("hint", "hint", () => run("hint"))],
      new: [this.#button("newGame", "new", newGame)],
      menu: [this.#button("menu", "menu", openMenu)],
    };
    this.sections.menu[0].setAttribute("aria-haspopup", "dialog");
    this.node = html("div", { class: "tools", part: "toolbar" }, ...Object.values(this.sections).flat());
  }

  /** @param {Text} text */
  label(text) {
    for (const [key, button] of this.#buttons) {
      if (key in ICONS) for (const name of ["aria-label", "title"]) setAttribute(button, name, text(key));
      else setText(button, text(key));
    }
  }

  /** @param {Snapshot} snapshot */
  show({ canUndo, canRedo }) {
    // A truly disabled button would drop the focus.
    setAttribute(this.sections.undo[0], "aria-disabled", String(!canUndo));
    setAttribute(this.sections.undo[1], "aria-disabled", String(!canRedo));
  }

  /**
   * @param {Key} key
   * @param {string} part
   * @param {() => void} click
   */
  #button(key, part, click) {
    const path = Reflect.get(ICONS, key);
    const button = html(
      "button",
      { part: `button ${part}`, class: REPEATED.includes(part) ? `${part} again` : part, click },
      ...(path ? [icon(path)] : []),
    );
    this.#buttons.set(key, button);
    return button;
  }
}
