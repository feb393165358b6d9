// The modes, sizes and tiles that a player can choose among.

/** @import { Words } from "../i18n/words.js" */
/** @import { Mode } from "../platform/play.js" */
import { field, list } from "./forms.js";

/** @typedef {{ rows: number, cols: number }} Size */

/** @type {Mode[]} */
export const MODES = ["classic", "cascade", "twos"];
export const SIDES = [2, 3, 4, 5, 6, 7, 8];
export const TILES = /* @__PURE__ */ Array.from({ length: 17 }, (_, index) => 2 << index);

/**
 * One list for the rows and one for the columns.
 * @param {Words} words
 * @param {(size: Size) => unknown} choose
 */
export function sideLists({ text }, choose) {
  const options = SIDES.map((side) => [String(side), String(side)]);
  /** @returns {Size} */
  const read = () => ({ rows: Number(rows.value), cols: Number(cols.value) });
  const [rows, cols] = ["rows", "cols"].map((id) => list(id, "", options, () => choose(read())));
  /** @param {Size} size */
  const show = (size) => {
    rows.value = String(size.rows);
    cols.value = String(size.cols);
  };
  return { nodes: [field(text("rows"), rows), field(text("cols"), cols)], read, show };
}
