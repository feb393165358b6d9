// One tile node and its motion. At rest a tile sits in its real grid cell, and so is pixel-sharp.
// Until then a transform takes it from cell to cell, which costs no layout.
// The frame loop slides it. Its entrance outlasts that, and is left to the compositor.

/** @import { Cell, Tile } from "../platform/lean.js" */
import { clockLagOf, windowOf } from "../platform/frames.js";
import { html, setAttribute, setText } from "../ui/dom.js";

/** A cell and a gap, in percent of a cell. The gap is set in board.css. */
const STEP = 110;
/** The rest of a slide would cover under a hundredth of its way, and is not worth a frame. */
const LAST_PROGRESS = 0.8;

/** @typedef {{ start: number, length: number }} Span In the frame loop's milliseconds. */
/** @typedef {Span & { sizes: number[] }} Entrance The tile is unseen until it starts. */

/** The sizes that a tile goes through, at even steps: a new one, a merged one, and one that is simply shown. */
export const [GROW, POP, SETTLE] = [
  [0, 0.58, 0.88, 0.98, 1],
  [1, 1.15, 1.15, 1.09, 1],
  [0.8, 0.97, 1],
];

/**
 * @param {Span} span
 * @param {number} now
 */
export const progressOf = ({ start, length }, now) => (now >= start + length ? 1 : (now - start) / length);

export class Sprite {
  node = html("div", { class: "tile", "aria-hidden": "true" });
  value = 0;
  row = -1;
  col = -1;
  /** When this tile has slid under the one that replaces it, or 0 if none does. */
  leavesAt = 0;
  /** Whether it was first drawn at rest. */
  isSharp = false;
  /** @type {Span & Cell | undefined} The offset is in cells. */
  #slide;
  /** @type {Entrance | undefined} Until it starts. */
  #entrance;
  /** @type {Animation | undefined} */
  #entering;
  #transform = "";
  /** The grid cell that the node is in. */
  #home = { row: -1, col: -1 };

  /**
   * @param {boolean} enters Chromium restyles a node that has ever been animated in full at each step of a
   *   slide, at twice the cost. So a tile changes nodes between its entrance and its first slide.
   */
  constructor(enters) {
    this.enters = enters;
  }

  /**
   * @param {Tile} tile
   * @param {Entrance} [entrance]
   */
  show(tile, entrance) {
    const text = String(tile.value);
    this.value = tile.value;
    this.leavesAt = 0;
    this.isSharp = false;
    this.#slide = undefined;
    this.#entrance = entrance;
    this.#place(tile);
    this.rest();
    setText(this.node, text);
    setAttribute(this.node, "data-value", text);
    setAttribute(this.node, "data-digits", text.length);
    this.node.className = "tile";
    this.node.part.value = `tile tile-${text}`;
  }

  hide() {
    this.#entering?.cancel();
    this.node.className = "tile spare";
    this.node.removeAttribute("part");
  }

  /**
   * @param {Cell} to
   * @param {Span} span
   */
  slide(to, span) {
    this.#slide = { ...span, row: this.row - to.row, col: this.col - to.col };
    // A tile that has to move cannot wait for its entrance.
    this.#entrance = undefined;
    this.#entering?.cancel();
    this.#place(to);
  }

  /** Ends the motion that a newer move has overtaken. An entrance that went on would make each frame dearer. */
  arrive() {
    this.#slide = this.#entrance = undefined;
    this.#entering?.cancel();
  }

  /**
   * Says whether the tile needs the next frame too.
   * @param {number} now
   */
  paint(now) {
    const slide = this.#slide;
    const entrance = this.#entrance;
    const progress = slide ? progressOf(slide, now) : 1;
    const remaining = progress < LAST_PROGRESS ? Math.round((1 - progress) ** 3 * STEP) : 0;
    if (!remaining) this.#slide = undefined;
    if (entrance && entrance.start <= now) this.#enter(entrance);
    const isUnseen = this.#entrance || (this.leavesAt && this.leavesAt <= now);
    const x = (this.col - this.#home.col) * STEP + (slide?.col ?? 0) * remaining;
    const y = (this.row - this.#home.row) * STEP + (slide?.row ?? 0) * remaining;
    if (isUnseen) this.#setTransform("scale(0)");
    else if (x || y || this.#transform) this.#setTransform(`translate(${x}%,${y}%)`);
    return Boolean(this.#slide ?? this.#entrance);
  }

  /** @param {Entrance} entrance */
  #enter({ start, length, sizes }) {
    this.#entrance = undefined;
    if (!this.enters) return;
    this.#entering = this.node.animate({ transform: sizes.map((size) => `scale(${size})`) }, length);
    // Left to find its own start, it would cost one more frame.
    this.#entering.startTime = start - clockLagOf(windowOf(this.node));
  }

  /** For when every tile is still. To add or remove a transform costs a repaint, and to change one does not. */
  rest() {
    const { row, col } = this;
    this.#setTransform("");
    if (row === this.#home.row && col === this.#home.col) return;
    this.#home = { row, col };
    this.node.style.gridArea = `${row + 1}/${col + 1}/span 1/span 1`;
  }

  /** @param {string} transform */
  #setTransform(transform) {
    if (transform === this.#transform) return;
    this.#transform = transform;
    this.node.style.transform = transform;
  }

  /** @param {Cell} cell */
  #place({ row, col }) {
    if (row === this.row && col === this.col) return;
    this.row = row;
    this.col = col;
    setAttribute(this.node, "data-row", row);
    setAttribute(this.node, "data-col", col);
  }
}
