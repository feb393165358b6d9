// Arrows at the walls of a board, and rings around its tiles.

/** @import { Cell, Direction } from "../types/core.js" */
import { ARROWS } from "../ui/arrows.js";
import { adopt, html, icon, setAttribute, styleSheet } from "../ui/dom.js";
import styles from "./marks.css";

/** @typedef {{ direction: Direction, grade: string }} Mark `played` marks a poor move, and `best` a good one. */

const sheet = styleSheet(styles);

export class Marks {
  node = html("div", { class: "marks", part: "hints", "aria-hidden": "true" });
  #board;

  /**
   * @param {Element} host
   * @param {Element} board
   */
  constructor(host, board) {
    this.#board = board;
    adopt(host, sheet);
  }

  /** @param {Mark[]} marks */
  show(marks) {
    this.node.replaceChildren(
      ...marks.map(({ direction, grade }) =>
        html("div", { "data-direction": direction, "data-grade": grade }, icon(ARROWS[direction])),
      ),
    );
  }

  /**
   * Draws a ring around each of these cells, and no other.
   * @param {Cell[]} cells
   * @param {"played" | "better" | "new"} [kind]
   */
  ring(cells, kind) {
    for (const [row, { children }] of [...this.#board.querySelectorAll("[role=row]")].entries()) {
      for (const [col, cell] of [...children].entries())
        setAttribute(cell, "data-ring", cells.some((each) => each.row === row && each.col === col) && kind);
    }
  }

  clear() {
    this.show([]);
    this.ring([]);
  }
}
