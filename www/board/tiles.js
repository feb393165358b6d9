// The tiles on a board. It knows no rules: it shows boards, and animates the turns that the core reports.
//
// For each move the board view calls `show` with the board before it, `play` with the turn, and `paint` in every
// frame until the tiles are still. It calls `rest` when play pauses. A `pace` multiplies every duration, and 0 means
// no motion.

/** @import { Cell, Pass, Tile, Turn } from "../platform/play.js" */
/** @import { Entrance } from "./sprite.js" */
import { Sprite } from "./sprite.js";

const SLIDE_MS = 100;
export const POP_MS = 200;
/**
 * This far into a slide, the tiles have nearly arrived, so merged and new tiles appear. Chromium paints one more
 * frame after an animation starts, and with this timing that frame is also the slide's last.
 */
const ARRIVAL_MS = 60;
/** The pause between a cascade's passes, so that each merge can be seen. */
const PASS_GAP_MS = 110;

/** The size that a tile appears at, and how it grows to its own. Each keyframe costs a style calculation, so there are only two. */
const POPS = {
  spawned: { scale: 0, easing: "cubic-bezier(0.3, 1, 0.7, 1)" },
  // It overshoots to about 1.15.
  merged: { scale: 0.9, easing: "cubic-bezier(0.3, 4.6, 0.7, 1.6)" },
  shown: { scale: 0.8, easing: "ease-out" },
};

const MAX_COLUMNS = 8;
/** @param {Cell} cell */
const indexOf = ({ row, col }) => row * MAX_COLUMNS + col;

export class Tiles {
  /** @type {Map<number, Sprite>} By cell: the tile that is there, or is sliding there. */
  #byCell = new Map();
  /** @type {Set<Sprite>} Every tile in use. That includes tiles that a merge is about to cover. */
  #active = new Set();
  /** @type {Sprite[]} Hidden sprites, to be used again. */
  #pool = [];
  /** @type {{ turn: Turn, index: number, start: number, pace: number } | undefined} */
  #nextPass;
  #grid;

  /** @param {HTMLElement} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /**
   * Ends any turn that is playing, and shows `board`. Tiles that are already right stay.
   * @param {number[][]} board
   * @param {number} now
   * @param {number} pace
   */
  show(board, now, pace) {
    this.#nextPass = undefined;
    for (const sprite of this.#active) {
      const isRight = !sprite.isCovered && board[sprite.row]?.[sprite.col] === sprite.value;
      if (isRight) {
        sprite.stopMoving();
        sprite.markAsNew(false);
      } else this.#remove(sprite);
    }
    const entrance = { start: now, length: POP_MS * pace, ...POPS.shown };
    for (const [row, values] of board.entries()) {
      for (const [col, value] of values.entries()) {
        const tile = { row, col, value };
        if (value && !this.#byCell.has(indexOf(tile))) this.#add(tile, entrance);
      }
    }
  }

  /**
   * Starts a turn from the board that is now shown.
   * @param {Turn} turn
   * @param {number} start
   * @param {number} pace
   */
  play(turn, start, pace) {
    this.#nextPass = { turn, index: 0, start, pace };
  }

  /**
   * Says whether anything is still in motion.
   * @param {number} now
   */
  paint(now) {
    while (this.#nextPass && this.#nextPass.start <= now) {
      const { turn, index, start, pace } = this.#nextPass;
      const arrival = start + ARRIVAL_MS * pace;
      this.#playPass(turn.passes[index], start, arrival, pace);
      if (index + 1 < turn.passes.length) {
        this.#nextPass = { turn, index: index + 1, start: arrival + PASS_GAP_MS * pace, pace };
      } else {
        this.#nextPass = undefined;
        const entrance = { start: arrival, length: POP_MS * pace, ...POPS.spawned };
        this.#add(turn.spawn, entrance).markAsNew(true);
      }
    }
    let isMoving = this.#nextPass !== undefined;
    for (const sprite of this.#active) isMoving = sprite.paint(now) || isMoving;
    return isMoving;
  }

  /**
   * Puts each tile into its grid cell, and removes the covered ones. That costs a layout, so it waits for a pause.
   * @param {number} pace
   */
  rest(pace) {
    const sprites = [...this.#active];
    for (const sprite of sprites) {
      sprite.moveIntoCell();
      // The browser keeps the bitmap that it first drew of a tile, and one drawn in motion looks blurred at rest.
      // A copy that takes the tile's place is drawn anew.
      if (pace && !sprite.isCovered && !sprite.wasDrawnAtRest) this.#add(sprite).wasDrawnAtRest = true;
    }
    // This comes last, because a sprite that is hidden and used again within one frame keeps its bitmap.
    for (const sprite of sprites) if (sprite.isCovered) this.#remove(sprite);
  }

  /**
   * @param {Pass} pass
   * @param {number} start
   * @param {number} arrival
   * @param {number} pace
   */
  #playPass({ slides, merges }, start, arrival, pace) {
    // All tiles leave their cells before any arrives, since one may slide to where another was.
    const sprites = slides.map(({ from }) => /** @type {Sprite} */ (this.#byCell.get(indexOf(from))));
    for (const { from } of slides) this.#byCell.delete(indexOf(from));
    for (const [index, sprite] of sprites.entries()) {
      sprite.slideTo(slides[index].to, { start, length: SLIDE_MS * pace });
      this.#occupyCell(sprite, arrival);
    }
    for (const tile of merges) this.#add(tile, { start: arrival, length: POP_MS * pace, ...POPS.merged });
  }

  /**
   * @param {Tile} tile
   * @param {Entrance} [entrance] Without one, the tile is there at once.
   */
  #add(tile, entrance) {
    const sprite = this.#pool.pop() ?? new Sprite(this.#grid);
    sprite.show(tile, entrance);
    this.#active.add(sprite);
    this.#occupyCell(sprite, entrance?.start ?? 0);
    return sprite;
  }

  /**
   * @param {Sprite} sprite
   * @param {number} time When it covers the tile that was in its cell, if there was one.
   */
  #occupyCell(sprite, time) {
    this.#byCell.get(indexOf(sprite))?.coverAt(time);
    this.#byCell.set(indexOf(sprite), sprite);
  }

  /** @param {Sprite} sprite */
  #remove(sprite) {
    if (!sprite.isCovered) this.#byCell.delete(indexOf(sprite));
    this.#active.delete(sprite);
    sprite.hide();
    this.#pool.push(sprite);
  }
}
