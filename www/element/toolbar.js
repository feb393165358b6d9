// The buttons under the board.

/** @import { FirstKey as Key } from "../i18n/locales/en.js" */
/** @import { Text } from "../i18n/text.js" */
/** @import { Snapshot } from "../platform/play.js" */
import { html, icon, setAttribute, setText } from "../ui/dom.js";
import { PLAY, UNDO } from "../ui/icons.js";

const ICONS = {
  undo: UNDO,
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M10 21h4M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z",
  autoplay: PLAY,
  menu: "M4 6h16M4 12h16M4 18h16",
  left: "m15 5-7 7 7 7",
  up: "m5 15 7-7 7 7",
  down: "m5 9 7 7 7-7",
  right: "m9 5 7 7-7 7",
};

/** These buttons are often pressed several times, so they keep the keyboard focus. Others return it to the board. */
const REPEATED = ["undo", "redo", "hint", "autoplay", "arrow"];

export class Toolbar {
  /** @type {Map<Key, HTMLElement>} */
  #buttons = new Map();
  #arranged = "";
  node = html("div", { class: "tools", part: "toolbar" });
  nav = html("div", { class: "tools nav", part: "nav" });

  /** @param {import("./view.js").Actions} actions */
  constructor({ run, newGame, open }) {
    const arrows = /** @type {const} */ (["left", "up", "down", "right"]);
    const arrowButtons = arrows.map((way) => this.#button(way, "arrow", () => run(way)));
    this.arrows = html("div", { class: "arrows", part: "arrows" }, ...arrowButtons);
    /** @param {"undo" | "redo" | "hint" | "autoplay"} name */
    const command = (name) => this.#button(name, name, () => run(name));
    /** @param {import("./view.js").DialogName} name */
    const opener = (name) => {
      const button = this.#button(name === "daily" ? "dailyButton" : name, name, () => open(name));
      button.ariaHasPopup = "dialog";
      return [button];
    };
    /** The buttons that each word of `controls` shows, in order. */
    this.sections = {
      undo: [command("undo"), command("redo")],
      hint: [command("hint")],
      autoplay: [command("autoplay")],
      new: [this.#button("newGame", "new", newGame)],
      setup: opener("setup"),
      daily: opener("daily"),
      learn: opener("learn"),
      menu: opener("menu"),
    };
  }

  /** @param {string[]} controls The menu button goes at the end of the second row, or of the first if there is no second. */
  arrange(controls) {
    // Moving a button would drop its focus.
    if (this.#arranged === `${controls}`) return;
    this.#arranged = `${controls}`;
    for (const row of [this.node, this.nav]) row.replaceChildren();
    for (const [name, buttons] of Object.entries(this.sections)) {
      const row = this.nav.firstChild || /setup|daily|learn/.test(name) ? this.nav : this.node;
      if (controls.includes(name)) row.append(...buttons);
    }
  }

  /** @param {Text} text */
  label(text) {
    for (const [key, button] of this.#buttons) {
      if (key in ICONS) for (const name of ["aria-label", "title"]) setAttribute(button, name, text(key));
      else setText(button, text(key));
    }
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Text} text
   */
  show({ canUndo, canRedo, rules }, text) {
    setText(this.sections.setup[0], `${text(rules.mode)} ${rules.rows}×${rules.cols}`);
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
