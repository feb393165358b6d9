// The mode and the size in one small dialog. Each choice shows at once, on the board behind it.

/** @import { Host } from "../../element/host.js" */
import { adopt, html, setAttribute, setText, styleSheet } from "../../ui/dom.js";
import { canShowDialog, showCard } from "../../ui/modal.js";
import { MODES, sizeList } from "../../ui/rule-choices.js";
import styles from "./setup.css";

const sheet = styleSheet(styles);

export default class Setup {
  #host;
  /** @type {(() => void) | undefined} */
  #refresh;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  open() {
    const host = this.#host;
    if (!canShowDialog(host)) return;
    const { text } = host.words;
    const notes = MODES.map(() => html("span", { class: "note" }));
    const modes = MODES.map((mode, index) =>
      html("button", { part: "button mode", click: () => host.pick({ mode }) }, text(mode), notes[index]),
    );
    const size = sizeList();
    size.label(text);
    size.node.id = "size";
    size.node.onchange = () => host.pick(size.read());
    this.#refresh = () => {
      const { rules } = host.snapshot;
      for (const [index, mode] of MODES.entries()) {
        setAttribute(modes[index], "aria-pressed", String(mode === rules.mode));
        setText(notes[index], text(`${mode}About`, rules));
      }
      size.node.value = `${rules.rows}x${rules.cols}`;
    };
    this.#refresh();
    const play = () => {
      // The daily game and challenges show as their mode, so that mode's own game is what was asked for.
      if (host.snapshot.isOccasion) host.pick(size.read());
      dialog.close();
    };
    /** @type {HTMLDialogElement} */
    const dialog = showCard(
      host,
      "setup",
      text("setup"),
      html("div", { class: "kinds", role: "group", "aria-label": text("mode") }, ...modes),
      html("div", { class: "field" }, html("label", { for: "size" }, text("size")), size.node),
      html("button", { class: "main", click: play }, text("playNow")),
    );
    adopt(host.element, sheet);
    modes.find((button) => button.ariaPressed === "true")?.focus();
    dialog.addEventListener("close", () => {
      this.#refresh = undefined;
      host.focus();
    });
  }

  noteChange() {
    this.#refresh?.();
  }
}
