// The tiles on a board. It knows no rules: it shows boards, and plays the turns that the core reports.

/** @import { Cell, Pass, Tile, Turn } from "../platform/lean.js" */
import { GROW, POP, SETTLE, Sprite } from "./sprite.js";

const SLIDE_MS = 100;
export const POP_MS = 200;
/**
 * By then a tile is all but there, and what it brings starts to pop. Chromium follows the start of an
 * animation with a frame, and this way that is the slide's last.
 */
const ARRIVAL_MS = 60;
/** Between a cascade's passes, so that each merge can be seen. */
const PAUSE_MS = 110;

/** @param {Cell} cell */
const keyOf = ({ row, col }) => row * 8 + col;

export class Tiles {
  /** @type {Map<number, Sprite>} The tile that rests on each cell, or is on its way there. */
  #standing = new Map();
  /** @type {Set<Sprite>} Those, and the ones that are sliding into a merge. */
  #shown = new Set();
  /** @type {Sprite[][]} Those that have never made an entrance, and the others. */
  #spare = [[], []];
  /** @type {{ turn: Turn, pass: number, start: number, pace: number } | undefined} The next pass to play. */
  #next;
  #parent;

  /** @param {HTMLElement} parent The grid. */
  constructor(parent) {
    this.#parent = parent;
  }

  /**
   * Makes the tiles those of `board`, whatever was playing. Tiles that are already right stay.
   * @param {number[][]} board
   * @param {number} now
   * @param {number} pace Multiplies every duration; 0 means no motion.
   */
  show(board, now, pace) {
    this.#next = undefined;
    for (const sprite of this.#shown) {
      const stands = this.#standing.get(keyOf(sprite)) === sprite;
      // With no motion here, a tile can change nodes unseen.
      if (stands && (pace || !sprite.enters) && board[sprite.row]?.[sprite.col] === sprite.value) {
        sprite.arrive();
        sprite.node.classList.toggle("fresh", false);
      } else {
        if (stands) this.#standing.delete(keyOf(sprite));
        this.#retire(sprite);
      }
    }
    const entrance = { start: now, length: POP_MS * pace, sizes: SETTLE };
    for (const [row, values] of board.entries()) {
      for (const [col, value] of values.entries()) {
        if (value && !this.#standing.has(keyOf({ row, col }))) this.#add({ row, col, value }, entrance);
      }
    }
  }

  /**
   * Starts a turn from the board now shown.
   * @param {Turn} turn
   * @param {number} start
   * @param {number} pace
   */
  play(turn, start, pace) {
    this.#next = { turn, pass: 0, start, pace };
  }

  /**
   * Says whether anything is still in motion.
   * @param {number} now
   */
  paint(now) {
    while (this.#next && this.#next.start <= now) {
      const { turn, pass, start, pace } = this.#next;
      const arrival = this.#playPass(turn.passes[pass], start, pace);
      if (pass + 1 < turn.passes.length) {
        this.#next = { turn, pass: pass + 1, start: arrival + PAUSE_MS * pace, pace };
      } else {
        this.#next = undefined;
        this.#add(turn.spawn, { start: arrival, length: POP_MS * pace, sizes: GROW }).node.classList.add(
          "fresh",
        );
      }
    }
    let moving = this.#next !== undefined;
    for (const sprite of this.#shown) moving = sprite.paint(now) || moving;
    return moving;
  }

  /**
   * Clears up after motion. It costs a layout, so it waits for a pause in play.
   * @param {number} pace
   */
  rest(pace) {
    const done = [...this.#shown].filter((sprite) => {
      sprite.rest();
      // A node keeps the picture that was first drawn of it. If it was moving then, that is blurred at rest.
      const isBlurred = pace && !sprite.leavesAt && !sprite.isSharp;
      if (isBlurred) this.#add(sprite).isSharp = true;
      return isBlurred || sprite.leavesAt;
    });
    for (const sprite of done) this.#retire(sprite);
  }

  /**
   * Gives the time at which the tiles arrive.
   * @param {Pass} pass
   * @param {number} start
   * @param {number} pace
   */
  #playPass({ slides, merges }, start, pace) {
    const length = SLIDE_MS * pace;
    const arrival = start + ARRIVAL_MS * pace;
    const movers = slides.map(({ from }) => this.#standing.get(keyOf(from)));
    for (const { from } of slides) this.#standing.delete(keyOf(from));
    for (const [index, { to }] of slides.entries()) {
      const sprite = /** @type {Sprite} */ (movers[index]);
      sprite.slide(to, { start, length });
      this.#stand(sprite, arrival);
    }
    for (const tile of merges) this.#add(tile, { start: arrival, length: POP_MS * pace, sizes: POP });
    return arrival;
  }

  /**
   * @param {Tile} tile
   * @param {import("./sprite.js").Entrance} [entrance]
   */
  #add(tile, entrance) {
    const enters = Boolean(entrance?.length);
    const sprite = this.#spare[Number(enters)].pop() ?? new Sprite(enters);
    sprite.show(tile, entrance);
    if (!sprite.node.parentNode) this.#parent.append(sprite.node);
    this.#shown.add(sprite);
    this.#stand(sprite, entrance?.start ?? 0);
    return sprite;
  }

  /**
   * Gives a sprite its cell. One that was there before leaves when it is covered.
   * @param {Sprite} sprite
   * @param {number} arrival
   */
  #stand(sprite, arrival) {
    const covered = this.#standing.get(keyOf(sprite));
    if (covered) covered.leavesAt = arrival;
    this.#standing.set(keyOf(sprite), sprite);
  }

  /** @param {Sprite} sprite */
  #retire(sprite) {
    sprite.hide();
    this.#shown.delete(sprite);
    this.#spare[Number(sprite.enters)].push(sprite);
  }
}
