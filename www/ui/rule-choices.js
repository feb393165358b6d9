// The modes and sizes that a player can choose among.

/** @import { Text } from "../i18n/text.js" */
/** @import { Mode } from "../platform/play.js" */
import { html, setAttribute } from "./dom.js";

/** @type {Mode[]} */
export const MODES = ["classic", "cascade", "twos"];
export const SIDES = [2, 3, 4, 5, 6, 7, 8];
export const TILES = /* @__PURE__ */ Array.from({ length: 17 }, (_, index) => 2 << index);

/** Every size, the squares first. */
export function sizeList() {
  const [squares, rectangles] = [html("optgroup"), html("optgroup")];
  for (const rows of SIDES) {
    for (const cols of SIDES) {
      const group = rows === cols ? squares : rectangles;
      group.append(html("option", { value: `${rows}x${cols}` }, `${rows}×${cols}`));
    }
  }
  const node = html("select", { part: "button size" }, squares, rectangles);
  /** @param {Text} text */
  const label = (text) => {
    setAttribute(node, "aria-label", text("size"));
    squares.label = text("squares");
    rectangles.label = text("rectangles");
  };
  const read = () => ({ rows: Number(node.value[0]), cols: Number(node.value[2]) });
  return { node, label, read };
}
