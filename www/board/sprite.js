// One tile's node and its motion.
//
// At rest the node is in the tile's grid cell. During play it stays in the grid cell where it last rested, and a
// transform moves it, which costs no layout. The frame loop paints each step of a slide. An entrance is a Web
// Animation, so it needs no frames from the loop.

/** @import { Cell, Tile } from "../platform/play.js" */
import { clockLagOf, windowOf } from "../platform/frames.js";
import { html, setAttribute, setText } from "../ui/dom.js";

/** From one cell to the next, in percent of a cell. It includes the gap, which board.css sets. */
const CELL_STEP = 110;
/** After this share of a slide's time, less than 1% of the distance is left, which is not worth a frame. */
const SLIDE_END = 0.8;

/** @typedef {{ start: number, length: number }} Span In the frame loop's milliseconds. */
/** @typedef {Span & { scale: number, easing: string }} Entrance How a tile appears. It is invisible until the start. */

/**
 * The share of the span that has passed.
 * @param {Span} span
 * @param {number} now
 */
export const progressOf = ({ start, length }, now) => (now >= start + length ? 1 : (now - start) / length);

export class Sprite {
  value = 0;
  /** The tile's cell on the board. During a slide, this is where it is going. */
  row = 0;
  col = 0;
  wasDrawnAtRest = false;

  #node = html("div", { class: "tile", "aria-hidden": "true" });
  /** @type {Cell | undefined} The grid cell that the node is in. */
  #gridCell;
  /** @type {Span & { from: Cell } | undefined} */
  #slide;
  /** @type {Entrance | undefined} Set until it starts. */
  #pendingEntrance;
  /** @type {Animation | undefined} */
  #animation;
  /** @type {number | undefined} */
  #coveredAt;
  #transform = "";

  /** @param {HTMLElement} grid */
  constructor(grid) {
    grid.append(this.#node);
  }

  /** Whether another tile has taken this one's cell. */
  get isCovered() {
    return this.#coveredAt !== undefined;
  }

  /**
   * @param {Tile} tile
   * @param {Entrance} [entrance]
   */
  show(tile, entrance) {
    this.value = tile.value;
    this.wasDrawnAtRest = false;
    this.#coveredAt = undefined;
    this.#pendingEntrance = entrance;
    this.#setCell(tile);
    this.moveIntoCell();

    const text = String(tile.value);
    setText(this.#node, text);
    setAttribute(this.#node, "data-value", text);
    setAttribute(this.#node, "data-digits", text.length);
    this.#node.className = "tile";
    this.#node.part.value = `tile tile-${text}`;
  }

  hide() {
    this.stopMoving();
    this.#node.className = "tile spare";
    this.#node.removeAttribute("part");
  }

  /** @param {boolean} isNew With motion off, the new tile wears a dot. */
  markAsNew(isNew) {
    this.#node.classList.toggle("fresh", isNew);
  }

  /** @param {number} time The tile is invisible from then on. */
  coverAt(time) {
    this.#coveredAt = time;
  }

  /**
   * @param {Cell} to
   * @param {Span} span
   */
  slideTo(to, span) {
    this.stopMoving();
    this.#slide = { ...span, from: { row: this.row, col: this.col } };
    this.#setCell(to);
  }

  /** Skips the rest of the slide and of the entrance. */
  stopMoving() {
    this.#slide = undefined;
    this.#pendingEntrance = undefined;
    this.#animation?.cancel();
  }

  /**
   * Says whether the tile needs the next frame too.
   * @param {number} now
   */
  paint(now) {
    if (this.#pendingEntrance && this.#pendingEntrance.start <= now)
      this.#startEntrance(this.#pendingEntrance);
    if (this.#slide && progressOf(this.#slide, now) >= SLIDE_END) this.#slide = undefined;

    const isInvisible = this.#pendingEntrance || (this.#coveredAt !== undefined && this.#coveredAt <= now);
    const { x, y } = this.#offsetAt(now);
    if (isInvisible) this.#setTransform("scale(0)");
    // Adding or removing a transform costs a repaint, and changing one does not, so a transform stays until rest.
    else if (x || y || this.#transform) this.#setTransform(`translate(${x}%,${y}%)`);
    return Boolean(this.#slide ?? this.#pendingEntrance);
  }

  /** Moves the node into the tile's grid cell, where it needs no transform. */
  moveIntoCell() {
    const { row, col } = this;
    this.#setTransform("");
    if (row === this.#gridCell?.row && col === this.#gridCell.col) return;
    this.#gridCell = { row, col };
    this.#node.style.gridArea = `${row + 1}/${col + 1}/span 1/span 1`;
  }

  /**
   * How far the tile is from its node's grid cell, in percent of a cell.
   * @param {number} now
   */
  #offsetAt(now) {
    const origin = this.#gridCell ?? this;
    const from = this.#slide?.from ?? this;
    // A cubic ease-out.
    const stepLeft = this.#slide ? Math.round((1 - progressOf(this.#slide, now)) ** 3 * CELL_STEP) : 0;
    return {
      x: (this.col - origin.col) * CELL_STEP + (from.col - this.col) * stepLeft,
      y: (this.row - origin.row) * CELL_STEP + (from.row - this.row) * stepLeft,
    };
  }

  /** @param {Entrance} entrance */
  #startEntrance({ start, length, scale, easing }) {
    this.#pendingEntrance = undefined;
    if (!length) return;
    const transform = [`scale(${scale})`, "scale(1)"];
    this.#animation = this.#node.animate({ transform }, { duration: length, easing });
    // Without a start time, the browser would take one more frame to choose it.
    this.#animation.startTime = start - clockLagOf(windowOf(this.#node));
  }

  /** @param {string} transform */
  #setTransform(transform) {
    if (transform === this.#transform) return;
    this.#transform = transform;
    this.#node.style.transform = transform;
  }

  /** @param {Cell} cell */
  #setCell({ row, col }) {
    this.row = row;
    this.col = col;
    setAttribute(this.#node, "data-row", row);
    setAttribute(this.#node, "data-col", col);
  }
}
