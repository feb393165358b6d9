// The analysis board's screen: a board that takes keys, swipes and taps, and a card above the controls.

/** @import { Command } from "../../board/keyboard.js" */
/** @import { Host } from "../../element/host.js" */
/** @import { Direction, Turn } from "../../types/core.js" */
/** @import { Action } from "../../ui/card.js" */
import { listenToKeys } from "../../board/keyboard.js";
import { MarkedBoard } from "../../board/marked-board.js";
import { listenToSwipes, preventFling } from "../../board/pointer.js";
import { describeMove } from "../../board/speech.js";
import { BoardScreen } from "../../ui/board-screen.js";
import { Card } from "../../ui/card.js";
import { html, setText } from "../../ui/dom.js";

/**
 * @typedef {object} Listener
 * @property {(direction: Direction) => unknown} move
 * @property {(kind: "undo" | "redo") => unknown} travel
 * @property {(text: string) => unknown} paste Text was pasted outside a field.
 * @property {() => unknown} leave The player has gone to another screen.
 */

export class Stage extends BoardScreen {
  #card = new Card(() => this.focus());
  #spoken = html("p", { class: "spoken", "aria-live": "polite" });
  /** @type {AbortController | undefined} Set while the screen shows. */
  #showing;
  #listener;

  /**
   * @param {Host} host
   * @param {Listener} listener
   * @param {...Node} controls
   */
  constructor(host, listener, ...controls) {
    super(host, new MarkedBoard(host, { rows: 4, cols: 4 }), "learn");
    this.#listener = listener;
    this.#card.node.setAttribute("role", "status");
    this.#card.node.setAttribute("part", "card");
    this.scroller.append(this.#card.node, ...controls, this.#spoken);
    this.node.classList.add("analysing");

    /** @type {(command: Command, isRepeat: boolean) => boolean} */
    const press = (command, isRepeat) => {
      if (command === "hint" || command === "autoplay" || command === "new" || command === "confirm")
        return false;
      if (command === "undo" || command === "redo") listener.travel(command);
      else if (!isRepeat) listener.move(command);
      return true;
    };
    listenToKeys(this.node, this.node, press, this.signal);
    listenToSwipes(this.area.frame, this.node, (way) => listener.move(way), this.signal);
    this.area.board.node.addEventListener("touchmove", preventFling, { passive: false });
  }

  /**
   * @override
   * @param {HTMLElement} place
   */
  enter(place) {
    super.enter(place);
    this.#showing?.abort();
    this.#showing = new AbortController();
    /** @param {ClipboardEvent} event Outside a field, a browser may send it to the page's body. */
    const paste = ({ clipboardData }) => {
      const focused = this.node.querySelector(":focus");
      const text = clipboardData?.getData("text");
      if (text && focused && !focused.matches("textarea")) this.#listener.paste(text);
    };
    place.ownerDocument.addEventListener("paste", paste, { signal: this.#showing.signal });
  }

  /** @override */
  leave() {
    this.#showing?.abort();
    this.#listener.leave();
    super.leave();
  }

  /**
   * @param {number[][]} board
   * @param {Turn} [turn] The one that led to it from the board on show.
   */
  show(board, turn) {
    this.area.show(board, turn);
    if (turn) setText(this.#spoken, describeMove(this.words.text, turn));
  }

  /** @param {Direction} direction */
  showBlocked(direction) {
    const { text } = this.words;
    this.area.showBlocked(direction);
    setText(this.#spoken, text("sayBlocked", { direction: text(direction) }));
  }

  /**
   * @param {string} text
   * @param {Action[]} [actions]
   * @param {"wrong" | ""} [tone] The card of an error is scrolled into view.
   */
  say(text, actions = [], tone = "") {
    this.#card.node.dataset.tone = tone;
    this.#card.show({ text, actions });
    if (tone) this.scroller.scrollTop = 0;
  }
}
