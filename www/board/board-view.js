// The CSS grid: cells that a screen reader can read, and the tiles over them.

/** @import { Direction, Turn } from "../platform/play.js" */
/** @import { Text } from "../i18n/text.js" */
import { html, setAttribute, setText } from "../ui/dom.js";
import { progressOf } from "./sprite.js";
import { POP_MS, Tiles } from "./tiles.js";

const NUDGE_MS = 240;
const NUDGE_PX = 5;
/** Motion starts this far back, so that the first frame after a key already shows a change. */
const HEAD_START_MS = 16;
const VECTORS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

export class BoardView {
  node = html("div", { class: "board", part: "board", role: "grid", tabindex: 0, translate: "no" });
  #tiles = new Tiles(this.node);
  /** @type {HTMLElement[]} */
  #rows = [];
  /** @type {{ board: number[][], turn?: Turn | undefined, before?: number[][] | undefined } | undefined} */
  #unpainted;
  /** @type {{ direction: Direction, start?: number } | undefined} */
  #nudge;
  /** @type {number[][] | undefined} The cells get their text once the tiles are still. */
  #unlabelled;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #resting;
  #corner;

  /** @param {string} corner An id for the first cell, which no other board in the element has. */
  constructor(corner) {
    this.#corner = corner;
    // NVDA lets arrow keys through when the focus is on a cell, but not when it is on a grid.
    setAttribute(this.node, "aria-activedescendant", corner);
  }

  /**
   * Notes what the next frame shows. A turn that is overtaken before then is skipped.
   * @param {number[][]} board
   * @param {Turn} [turn]
   * @param {number[][]} [before] The board that the turn began from.
   */
  show(board, turn, before) {
    this.#unpainted = { board, turn, before };
  }

  /** @param {Direction} direction */
  showBlocked(direction) {
    this.#nudge = { direction };
  }

  /**
   * @param {{ rows: number, cols: number }} size
   * @param {HTMLElement} around It gets `--rows` and `--cols`, which size the board and its stage.
   */
  resize({ rows, cols }, around) {
    if (this.#rows.length === rows && this.#rows[0].childElementCount === cols) return;
    clearTimeout(this.#resting);
    // A tile that stays may still be in a grid cell that is about to go.
    this.#tiles.rest(0);
    for (const row of this.#rows) row.remove();
    const cell = () => html("div", { class: "cell", part: "cell", role: "gridcell" }, html("span"));
    this.#rows = Array.from({ length: rows }, () =>
      html("div", { role: "row" }, ...Array.from({ length: cols }, cell)),
    );
    this.node.prepend(...this.#rows);
    this.#rows[0].children[0].id = this.#corner;
    around.style.setProperty("--rows", String(rows));
    around.style.setProperty("--cols", String(cols));
  }

  /**
   * Says whether anything is still in motion.
   * @param {number} now
   * @param {number} pace Multiplies every duration; 0 means no motion.
   * @param {Text} text
   */
  paint(now, pace, text) {
    if (this.#unpainted) {
      const { board, turn, before = board } = this.#unpainted;
      this.#unpainted = undefined;
      setAttribute(this.node, "data-still", !pace);
      this.#unlabelled = board;
      clearTimeout(this.#resting);
      this.#tiles.show(before, now, turn ? 0 : pace);
      if (turn) this.#tiles.play(turn, now - HEAD_START_MS, pace);
    }
    const nudging = this.#paintNudge(now, pace);
    const moving = this.#tiles.paint(now);
    const board = this.#unlabelled;
    if (!moving && board) {
      const rest = () => {
        this.#tiles.rest(pace);
        this.#label(board, text("empty"));
      };
      this.#unlabelled = undefined;
      if (pace) this.#resting = setTimeout(rest, POP_MS * pace);
      else rest();
    }
    return moving || nudging;
  }

  /**
   * @param {number[][]} board
   * @param {string} empty
   */
  #label(board, empty) {
    for (const [row, values] of board.entries()) {
      for (const [col, value] of values.entries()) {
        setText(this.#rows[row].children[col].children[0], value ? String(value) : empty);
      }
    }
  }

  /**
   * A blocked move bumps the board, and lights the wall in the way.
   * @param {number} now
   * @param {number} pace
   */
  #paintNudge(now, pace) {
    if (!this.#nudge) return false;
    this.#nudge.start ??= now - HEAD_START_MS;
    const { direction, start } = this.#nudge;
    const progress = progressOf({ start, length: NUDGE_MS }, now);
    const [x, y] = VECTORS[direction].map(
      (unit) => unit * NUDGE_PX * Math.sin(Math.PI * progress) * (1 - progress),
    );
    this.node.style.transform = pace && progress < 1 ? `translate(${x}px,${y}px)` : "";
    setAttribute(this.node, "data-blocked", progress < 1 && direction);
    if (progress === 1) this.#nudge = undefined;
    return progress < 1;
  }
}
