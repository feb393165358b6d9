// A screen that is laid out like Play: a card that sets a task, a full-size board to answer on, and a row of buttons.

/** @import { Host } from "../element/host.js" */
/** @import { Direction, Turn } from "../types/core.js" */
/** @import { Action, Message } from "../ui/card.js" */
import { ARROWS, DIRECTIONS } from "../ui/arrows.js";
import { Card } from "../ui/card.js";
import { adopt, html, icon, setText, styleSheet } from "../ui/dom.js";
import { Screen } from "../ui/screen.js";
import { listenToKeys } from "./keyboard.js";
import { MarkedBoard } from "./marked-board.js";
import { listenToSwipes, preventFling } from "./pointer.js";
import { describeMove } from "./speech.js";
import styles from "./task-screen.css";

/** @typedef {Action & { icon?: string, isDisabled?: boolean }} Tool With an icon, its label is only spoken. */

const sheet = styleSheet(styles);

export class TaskScreen extends Screen {
  #card = new Card(() => this.focus());
  #tools = html("div", { class: "tools" });
  #arrows = html("div", { class: "arrows" });
  #spoken = html("p", { class: "spoken", "aria-live": "polite" });
  /** @type {Tool[]} */
  #shownTools = [];

  /**
   * @param {Host} host
   * @param {{ rows: number, cols: number }} size
   * @param {string} parent
   */
  constructor(host, size, parent) {
    super(host, parent);
    adopt(host.element, sheet);
    this.area = new MarkedBoard(host, size);
    this.#card.node.setAttribute("role", "status");
    this.#card.node.setAttribute("part", "card");
    /** Holds the header and the card. In a wide window it has room for more. */
    this.panel = html(
      "div",
      { class: "panel" },
      this.header,
      html("div", { class: "card-place" }, this.#card.node),
    );
    this.layout = html("div", { class: "layout" }, this.area.node, this.panel, this.#arrows, this.#tools);
    this.node.classList.add("task-screen");
    this.node.append(this.layout, this.#spoken);
    for (const way of DIRECTIONS) {
      const attributes = { "aria-label": host.words.text(way), click: () => this.move(way) };
      this.#arrows.append(html("button", attributes, icon(ARROWS[way])));
    }
    this.#listen();
  }

  /** @param {Direction} _direction The player has swiped, or pressed a key or an arrow button. */
  move(_direction) {}

  /**
   * @override
   * @param {HTMLElement} place
   */
  enter(place) {
    this.#arrows.hidden = !this.host.look.controls.includes("arrows");
    super.enter(place);
  }

  /** @override */
  focus() {
    this.area.board.node.focus({ preventScroll: true });
  }

  /**
   * @param {Message} message
   * @param {"right" | "wrong" | ""} [tone]
   */
  say(message, tone = "") {
    this.#card.node.dataset.tone = tone;
    this.#card.show(message);
  }

  /** @param {Tool[]} tools The row under the board. Its buttons are reused, so that they keep the focus. */
  offer(tools) {
    this.#shownTools = tools;
    const row = this.#tools;
    if (row.childElementCount !== tools.length) {
      if (row.matches(":focus-within")) this.focus();
      row.replaceChildren(
        ...tools.map((_, index) => html("button", { click: (event) => this.#press(index, event) })),
      );
    }
    for (const [index, tool] of tools.entries()) {
      const button = row.children[index];
      button.className = tool.icon ? "step" : tool.isMain ? "main" : "";
      button.ariaLabel = tool.icon ? tool.label : null;
      button.ariaDisabled = String(Boolean(tool.isDisabled));
      button.replaceChildren(tool.icon ? icon(tool.icon) : tool.label);
    }
  }

  /** @param {Turn} turn Tells a screen reader of it. */
  announce(turn) {
    setText(this.#spoken, describeMove(this.words.text, turn));
  }

  /** @param {Direction} direction */
  showBlocked(direction) {
    const { text } = this.words;
    this.area.showBlocked(direction);
    setText(this.#spoken, text("sayBlocked", { direction: text(direction) }));
  }

  /**
   * @param {number} index
   * @param {MouseEvent} event After a click, Enter should not press the same button again.
   */
  #press(index, event) {
    if (event.detail) this.focus();
    if (!this.#shownTools[index].isDisabled) this.#shownTools[index].run();
  }

  #listen() {
    /** @type {Parameters<typeof listenToKeys>[2]} */
    const press = (command, isRepeat) => {
      const direction = DIRECTIONS.find((way) => way === command);
      if (!direction && command !== "confirm") return false;
      // A held key would answer the next question too.
      if (isRepeat) return true;
      if (direction) this.move(direction);
      else this.#shownTools.find(({ isMain, isDisabled }) => isMain && !isDisabled)?.run();
      return true;
    };
    listenToKeys(this.node, this.node, press, this.signal);
    listenToSwipes(this.area.frame, this.node, (way) => this.move(way), this.signal);
    this.area.board.node.addEventListener("touchmove", preventFling, { passive: false });
    // A click beside the controls leaves the keys with the board.
    this.node.addEventListener("focus", () => this.focus());
  }
}
