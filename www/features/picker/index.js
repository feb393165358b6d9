// The sheet that chooses the mode and the size. Each choice shows at once, on the board behind it.

/** @import { Host } from "../../element/host.js" */
import { sizeName } from "../../i18n/text.js";
import { adopt, html, setAttribute, styleSheet } from "../../ui/dom.js";
import { MODES, sideLists } from "../../ui/rule-choices.js";
import { showSheet } from "../../ui/sheet.js";
import styles from "./picker.css";

const SQUARES = [3, 4, 5, 6];
const sheet = styleSheet(styles);

export default class Picker {
  #host;
  /** @type {(() => void) | undefined} Set while the sheet is open. */
  #markChoices;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  open() {
    const host = this.#host;
    // A second press may come while the first is still loading this file.
    if (host.sheet || host.router.address || !host.element.isConnected) return;
    const { words } = host;
    const { text } = words;
    const modes = MODES.map((mode) => {
      const about = text(mode === "classic" ? "classicRules" : `${mode}About`, host.snapshot.rules);
      const click = () => host.pick({ mode });
      return html(
        "button",
        { part: "button mode", click },
        text(mode),
        " ",
        html("span", { class: "note" }, about),
      );
    });
    const squares = SQUARES.map((side) => this.#square(side));
    const sides = sideLists(words, (size) => host.pick(size));
    const others = html("div", { class: "sides", hidden: true }, ...sides.nodes);
    /** @param {boolean} isShown */
    const showOthers = (isShown) => {
      others.hidden = !isShown;
      setAttribute(other, "aria-expanded", String(isShown));
    };
    const other = html(
      "button",
      { part: "button size", "aria-expanded": "false", click: () => showOthers(Boolean(others.hidden)) },
      text("rectangles"),
    );

    this.#markChoices = () => {
      const { mode, rows, cols } = host.snapshot.rules;
      for (const [index, each] of MODES.entries())
        setAttribute(modes[index], "aria-pressed", String(each === mode));
      for (const [index, side] of SQUARES.entries())
        setAttribute(squares[index], "aria-pressed", String(side === rows && side === cols));
      if (rows !== cols || !SQUARES.includes(rows)) showOthers(true);
      sides.show({ rows, cols });
    };
    this.#markChoices();

    const play = () => {
      // The daily game and challenges show as their mode, so that mode's own game is what was asked for.
      if (host.snapshot.isOccasion) host.pick(sides.read());
      dialog.close();
    };
    /** @type {HTMLDialogElement} */
    const dialog = showSheet(
      host,
      text("setup"),
      html("div", { class: "modes", role: "group", "aria-label": text("mode") }, ...modes),
      html("div", { class: "sizes", role: "group", "aria-label": text("size") }, ...squares, other),
      others,
      html("button", { class: "main", click: play }, text("playNow")),
    );
    adopt(host.element, sheet);
    modes.find((button) => button.ariaPressed === "true")?.focus();
    dialog.addEventListener("close", () => {
      this.#markChoices = undefined;
      host.focus();
    });
  }

  noteChange() {
    this.#markChoices?.();
  }

  /** @param {number} side */
  #square(side) {
    const size = { rows: side, cols: side };
    const picture = html("span", { class: "grid" }, ...Array.from({ length: side * side }, () => html("i")));
    picture.style.setProperty("--cols", String(side));
    const click = () => this.#host.pick(size);
    return html("button", { part: "button size", click }, picture, sizeName(this.#host.look.lang, size));
  }
}
