// One tile node and its motion. A tile sits in its real grid cell, and a
// transform shows it on its way there, so that at rest it is pixel-sharp.
// The frame loop slides it. Its entrance outlasts that, and is left to the compositor.

/** @import { Cell, Tile } from "../platform/lean.js" */
import { html, setAttribute, setText } from "../ui/dom.js";

/** A cell and a gap, in percent of a cell. The gap is set in board.css. */
const STEP = 110;
/** In its last frame a slide would cover under a hundredth of its way, so it ends a frame early. */
const EARLY_MS = 18;
/** Chromium follows the start of an animation with a frame. Begun this early, that is the slide's last. */
const ENTER_EARLY_MS = 35;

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
    setText(this.node, text);
    setAttribute(this.node, "data-value", text);
    setAttribute(this.node, "data-digits", text.length);
    this.node.className = "tile";
    this.node.part.value = `tile tile-${text}`;
  }

  hide() {
    this.#entering?.cancel();
    this.rest();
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
    const left = slide && progressOf(slide, now + EARLY_MS) < 1 ? 1 - progressOf(slide, now) : 0;
    const remaining = Math.round(left ** 3 * STEP);
    if (!remaining) this.#slide = undefined;
    const due = now + ENTER_EARLY_MS;
    if (entrance && entrance.start <= due) this.#enter(entrance, now);
    const isUnseen = this.#entrance || (this.leavesAt && this.leavesAt <= due);
    const shift = slide && remaining && `translate(${slide.col * remaining}%,${slide.row * remaining}%)`;
    this.#setTransform(isUnseen ? "scale(0)" : shift || (this.#transform && "translate(0)"));
    return Boolean(this.#slide ?? this.#entrance);
  }

  /**
   * @param {Entrance} entrance
   * @param {number} now
   */
  #enter({ start, length, sizes }, now) {
    this.#entrance = undefined;
    if (!this.enters) return;
    this.#entering = this.node.animate({ transform: sizes.map((size) => `scale(${size})`) }, length);
    // Left to find its own start, it would cost one more frame.
    this.#entering.startTime = Math.min(start, now);
  }

  /** For when every tile is still. To add or remove a transform costs a repaint, and to change one does not. */
  rest() {
    this.#setTransform("");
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
    this.node.style.gridArea = `${row + 1}/${col + 1}/span 1/span 1`;
    setAttribute(this.node, "data-row", row);
    setAttribute(this.node, "data-col", col);
  }
}
