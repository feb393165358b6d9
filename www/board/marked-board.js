// A board other than the one in Play, with arrows at its walls and rings around its tiles.

/** @import { Host } from "../element/host.js" */
/** @import { Direction, Turn } from "../types/core.js" */
import { html } from "../ui/dom.js";
import { BoardView } from "./board-view.js";
import { Marks } from "./marks.js";

export class MarkedBoard {
  board = new BoardView("screen-corner");
  /** @type {number[][] | undefined} */
  #shown;
  #host;

  /**
   * @param {Host} host
   * @param {{ rows: number, cols: number }} size
   */
  constructor(host, size) {
    this.#host = host;
    this.marks = new Marks(host.element, this.board.node);
    this.frame = html("div", { class: "frame" }, this.board.node, this.marks.node);
    this.node = html("div", { class: "stage" }, this.frame);
    this.board.node.setAttribute("aria-label", host.words.text("board"));
    this.board.resize(size, this.node);
  }

  /**
   * Clears the arrows and rings too.
   * @param {number[][]} board
   * @param {Turn} [turn] The one that led to it from the board on show.
   */
  show(board, turn) {
    this.board.resize({ rows: board.length, cols: board[0].length }, this.node);
    this.board.show(board, turn, turn && this.#shown);
    this.#shown = board;
    this.marks.clear();
    this.#host.animate(this.#paint);
  }

  /** @param {Direction} direction */
  showBlocked(direction) {
    this.board.showBlocked(direction);
    this.#host.animate(this.#paint);
  }

  /** @param {number} now */
  #paint = (now) => this.board.paint(now, this.#host.pace, this.#host.words.text);
}
