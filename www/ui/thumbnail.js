// A board in small, with colours and no digits.

import { html } from "./dom.js";

/** @param {number[][]} board */
export function thumbnail(board) {
  const cells = board.flat().map(() => html("i"));
  const node = html("div", { class: "thumbnail", translate: "no" }, ...cells);
  node.style.gridTemplateColumns = `repeat(${board[0].length}, ${100 / Math.max(board.length, board[0].length)}%)`;
  for (const [index, value] of board.flat().entries()) {
    const fill = `var(--t48-tile-${value}, var(--fill-${value}, var(--huge)))`;
    cells[index].style.background = value ? fill : "var(--t48-cell, var(--cell))";
  }
  return node;
}
