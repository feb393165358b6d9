// One tile node and its motion. A tile sits in its real grid cell, and a
// transform shows it on its way there, so that at rest it is pixel-sharp.

/** @import { Cell, Tile } from "../platform/lean.js" */
import { html, setAttribute, setText } from "../ui/dom.js";

/** A cell and a gap, in percent of a cell. The gap is set in board.css. */
const STEP = 110;

/** @typedef {{ start: number, length: number }} Span In the frame loop's milliseconds. */
/** @typedef {(progress: number) => number} Scale */

/** @type {Scale} */
export const grow = (progress) => 1 - (1 - progress) ** 3;
/** @type {Scale} */
export const pop = (progress) => 1 + 0.16 * Math.sin(Math.PI * progress ** 0.7);
/** @type {Scale} */
export const settle = (progress) => 0.8 + 0.2 * grow(progress);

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
  /** @type {Span & Cell | undefined} The offset is in cells. */
  #slide;
  /** @type {Span & { scale: Scale } | undefined} */
  #entrance;
  #transform = "";

  /**
   * @param {Tile} tile
   * @param {Span & { scale: Scale }} [entrance] The tile is unseen until it starts.
   */
  show(tile, entrance) {
    const text = String(tile.value);
    this.value = tile.value;
    this.leavesAt = 0;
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
    if (this.#entrance && this.#entrance.start > span.start) this.#entrance = undefined;
    this.#place(to);
  }

  /** Ends a slide that a newer move has overtaken. */
  arrive() {
    this.#slide = undefined;
  }

  /**
   * Says whether the tile is still in motion.
   * @param {number} now
   */
  paint(now) {
    let shift = "";
    let scale = 1;
    if (this.#slide) {
      const remaining = Math.round((1 - progressOf(this.#slide, now)) ** 2 * STEP);
      if (remaining) shift = `translate(${this.#slide.col * remaining}%,${this.#slide.row * remaining}%)`;
      else this.#slide = undefined;
    }
    if (this.#entrance) {
      const progress = progressOf(this.#entrance, now);
      if (progress < 1) scale = progress < 0 ? 0 : this.#entrance.scale(progress);
      else this.#entrance = undefined;
    }
    if (this.leavesAt && this.leavesAt <= now) scale = 0;
    this.#setTransform(`${shift}scale(${Math.round(scale * 200) / 200})`);
    return Boolean(this.#slide ?? this.#entrance);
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
