// The dialog in which each part of Learn is played: a board that takes keys, swipes and taps, and a few words.

/** @import { Host } from "../../element/host.js" */
/** @import { Command } from "../../board/keyboard.js" */
/** @import { Direction, Rules, Turn } from "../../types/core.js" */
/** @import { Action } from "../../ui/message.js" */
import { listenToKeys } from "../../board/keyboard.js";
import { listenToSwipes, preventFling } from "../../board/pointer.js";
import { Screen } from "../../board/screen.js";
import { ARROWS, DIRECTIONS } from "../../ui/arrows.js";
import { showBoardSheet } from "../../ui/board-sheet.js";
import { html, icon, setText } from "../../ui/dom.js";

export class Stage {
  #closing = new AbortController();
  /** Aborted when the dialog closes. */
  signal = this.#closing.signal;
  #subtitle = html("p", { class: "note" });
  #remark = html("p", { class: "remark", role: "status" });
  #actions = html("div", { class: "choices" });
  #spoken = html("p", { class: "spoken", "aria-live": "polite" });
  /** @type {number[][] | undefined} */
  #shown;
  #host;

  /**
   * @param {Host} host
   * @param {{ move(direction: Direction): unknown, travel?(kind: "undo" | "redo"): unknown }} player
   * @param {...Node} more It goes under the arrows.
   */
  constructor(host, player, ...more) {
    const { text } = host.words;
    this.#host = host;
    this.screen = new Screen(host, { rows: 4, cols: 4 });
    /** @param {Direction} way */
    const arrow = (way) =>
      html("button", { "aria-label": text(way), click: () => player.move(way) }, icon(ARROWS[way]));
    this.arrows = html("div", { class: "choices directions" }, ...DIRECTIONS.map(arrow));
    const side = [this.#remark, this.#actions, this.arrows, ...more, this.#spoken];
    this.dialog = showBoardSheet(host, "", this.#subtitle, this.screen.node, side);
    this.dialog.classList.add("learning");
    this.dialog.addEventListener("close", () => this.#closing.abort());

    /** @type {(command: Command, isRepeat: boolean) => boolean} */
    const press = (command, isRepeat) => {
      if (command === "hint" || command === "autoplay") return false;
      if (command === "undo" || command === "redo") player.travel?.(command);
      // A held key would answer the next question too.
      else if (isRepeat) return true;
      else if (command === "confirm")
        /** @type {HTMLElement | null} */ (this.#actions.querySelector(".main"))?.click();
      else player.move(command);
      return true;
    };
    listenToKeys(this.dialog, this.dialog, press, this.signal);
    listenToSwipes(this.screen.frame, this.dialog, (way) => player.move(way), this.signal);
    this.screen.board.node.addEventListener("touchmove", preventFling, { passive: false });
    this.focus();
  }

  focus() {
    this.screen.board.node.focus();
  }

  /**
   * @param {string} title
   * @param {string} subtitle
   */
  name(title, subtitle) {
    setText(/** @type {Element} */ (this.dialog.querySelector("h2")), title);
    setText(this.#subtitle, subtitle);
  }

  /**
   * Clears the marks and rings too.
   * @param {{ board: number[][], rules: Rules }} position
   * @param {Turn} [turn] The one that led to it from the board on show.
   */
  show({ board, rules }, turn) {
    const { text } = this.#host.words;
    this.screen.resize(rules);
    this.screen.board.show(board, turn, turn && this.#shown);
    this.screen.marks.show([]);
    this.screen.ring([], "");
    this.#shown = board;
    if (turn) {
      const { value, row, col } = turn.spawn;
      setText(
        this.#spoken,
        text("sayMove", { direction: text(turn.direction), value, row: row + 1, col: col + 1 }),
      );
    }
    this.#host.animate(this.#paint);
  }

  /** @param {Direction} direction */
  showBlocked(direction) {
    const { text } = this.#host.words;
    this.screen.board.showBlocked(direction);
    setText(this.#spoken, text("sayBlocked", { direction: text(direction) }));
    this.#host.animate(this.#paint);
  }

  /**
   * @param {string} words
   * @param {(Action & { isMain?: boolean })[]} [actions] Enter on the board presses the main one.
   * @param {"right" | "wrong" | ""} [tone]
   */
  say(words, actions = [], tone = "") {
    setText(this.#remark, words);
    this.#remark.dataset.tone = tone;
    if (this.#actions.matches(":focus-within")) this.focus();
    this.#actions.hidden = !actions.length;
    this.#actions.replaceChildren(
      ...actions.map(({ label, run, isMain }) =>
        html("button", { class: isMain && "main", click: run }, label),
      ),
    );
  }

  /** On a small screen, the remark may have been scrolled out of view. */
  revealRemark() {
    this.#remark.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} now */
  #paint = (now) =>
    !this.signal.aborted && this.screen.board.paint(now, this.#host.pace, this.#host.words.text);
}
