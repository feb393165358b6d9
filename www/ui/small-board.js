// A still picture of a board, with its numbers. It fills the width that it is given.

/** @import { Host } from "../element/host.js" */
/** @import { Cell } from "../types/core.js" */
import { adopt, html, styleSheet } from "./dom.js";
import styles from "./small-board.css";

const sheet = styleSheet(styles);

/**
 * @param {Host} host
 * @param {number[][]} board
 * @param {Cell[]} [ringed]
 */
export function smallBoard({ element, words }, board, ringed = []) {
  adopt(element, sheet);
  const cells = board.flatMap((values, row) =>
    values.map((value, col) => {
      const digits = String(value);
      const tile = value
        ? html("div", { class: "tile", "data-value": value, "data-digits": digits.length }, digits)
        : "";
      const isRinged = ringed.some((cell) => cell.row === row && cell.col === col);
      return html("div", { class: isRinged ? "cell ringed" : "cell" }, tile);
    }),
  );
  const label = board.map((row) => row.map((value) => value || words.text("empty")).join(", ")).join("; ");
  const grid = html("div", {}, ...cells);
  grid.style.setProperty("--cols", String(board[0].length));
  return html("div", { class: "small-board", translate: "no", role: "img", "aria-label": label }, grid);
}
