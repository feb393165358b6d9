// The screen on which each part of Learn is played: a board that takes keys, swipes and taps, and a card.

/** @import { Command } from "../../board/keyboard.js" */
/** @import { Host } from "../../element/host.js" */
/** @import { Direction, Turn } from "../../types/core.js" */
/** @import { Action } from "../../ui/card.js" */
import { listenToKeys } from "../../board/keyboard.js";
import { MarkedBoard } from "../../board/marked-board.js";
import { listenToSwipes, preventFling } from "../../board/pointer.js";
import { ARROWS, DIRECTIONS } from "../../ui/arrows.js";
import { BoardScreen } from "../../ui/board-screen.js";
import { Card } from "../../ui/card.js";
import { html, icon, setText } from "../../ui/dom.js";

/**
 * @typedef {object} Exerciser
 * @property {string} kind Only the latest stage of a kind is kept.
 * @property {(direction: Direction) => unknown} move
 * @property {(kind: "undo" | "redo") => unknown} [travel]
 * @property {() => unknown} [leave] The player has gone to another screen.
 */

export class Stage extends BoardScreen {
  #card = new Card();
  #spoken = html("p", { class: "spoken", "aria-live": "polite" });
  #player;

  /**
   * @param {Host} host
   * @param {Exerciser} player
   * @param {...Node} more It goes under the arrows.
   */
  constructor(host, player, ...more) {
    super(host, new MarkedBoard(host, { rows: 4, cols: 4 }), "learn");
    const { text } = host.words;
    this.kind = player.kind;
    this.#player = player;
    /** @param {Direction} way */
    const arrow = (way) =>
      html("button", { "aria-label": text(way), click: () => player.move(way) }, icon(ARROWS[way]));
    this.arrows = html("div", { class: "choices directions" }, ...DIRECTIONS.map(arrow));
    this.#card.node.setAttribute("role", "status");
    this.#card.node.setAttribute("part", "card");
    this.scroller.append(this.#card.node, this.arrows, ...more, this.#spoken);
    this.node.classList.add("learning");

    /** @type {(command: Command, isRepeat: boolean) => boolean} */
    const press = (command, isRepeat) => {
      if (command === "hint" || command === "autoplay" || command === "new") return false;
      if (command === "undo" || command === "redo") player.travel?.(command);
      // A held key would answer the next question too.
      else if (isRepeat) return true;
      else if (command === "confirm") this.#card.mainAction?.run();
      else player.move(command);
      return true;
    };
    listenToKeys(this.node, this.node, press, this.signal);
    listenToSwipes(this.area.frame, this.node, (way) => player.move(way), this.signal);
    this.area.board.node.addEventListener("touchmove", preventFling, { passive: false });
  }

  /** @override */
  leave() {
    this.#player.leave?.();
    super.leave();
  }

  /**
   * Clears the marks and rings too.
   * @param {{ board: number[][] }} position
   * @param {Turn} [turn] The one that led to it from the board on show.
   */
  show({ board }, turn) {
    const { text } = this.host.words;
    this.area.show(board, turn);
    if (turn) {
      const { value, row, col } = turn.spawn;
      setText(
        this.#spoken,
        text("sayMove", { direction: text(turn.direction), value, row: row + 1, col: col + 1 }),
      );
    }
  }

  /** @param {Direction} direction */
  showBlocked(direction) {
    const { text } = this.host.words;
    this.area.showBlocked(direction);
    setText(this.#spoken, text("sayBlocked", { direction: text(direction) }));
  }

  /**
   * @param {string} text
   * @param {Action[]} [actions]
   * @param {"right" | "wrong" | ""} [tone]
   */
  say(text, actions = [], tone = "") {
    const { node } = this.#card;
    const hadFocus = node.matches(":focus-within");
    node.dataset.tone = tone;
    if (this.#card.show({ text, actions }) && hadFocus) this.focus();
  }

  /** On a small screen, the card may have been scrolled out of view. */
  revealRemark() {
    this.scroller.scrollTop = 0;
  }
}
