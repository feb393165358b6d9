// A board for a screen other than Play, with marks at its walls, rings around its tiles and a caption.

/** @import { Host } from "../element/host.js" */
/** @import { Cell } from "../types/core.js" */
import { html, setAttribute } from "../ui/dom.js";
import { BoardView } from "./board-view.js";
import { Marks } from "./marks.js";

export class MarkedBoard {
  board = new BoardView("screen-corner");
  caption = html("p", { class: "position", "aria-live": "polite" });

  /**
   * @param {Host} host
   * @param {{ rows: number, cols: number }} size
   */
  constructor(host, size) {
    this.marks = new Marks(host.element);
    this.frame = html("div", { class: "frame" }, this.board.node, this.marks.node);
    this.node = html("div", { class: "stage" }, this.frame);
    this.board.node.setAttribute("aria-label", host.words.text("board"));
    this.resize(size);
  }

  /** @param {{ rows: number, cols: number }} size */
  resize(size) {
    this.board.resize(size, this.node);
  }

  /**
   * Draws a ring around each of these cells, and no other.
   * @param {Cell[]} cells
   * @param {string} kind
   */
  ring(cells, kind) {
    for (const [row, { children }] of [...this.board.node.querySelectorAll("[role=row]")].entries()) {
      for (const [col, cell] of [...children].entries())
        setAttribute(cell, "data-ring", cells.some((each) => each.row === row && each.col === col) && kind);
    }
  }
}
