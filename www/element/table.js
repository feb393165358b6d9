// The game on the table: it takes commands and reports each change.

/** @import { Direction, GameOptions, Rules, Turn } from "./engine.js" */
import { Game } from "./engine.js";

/**
 * @typedef {{ board: number[][], score: number, best: number, moves: number, over: boolean, won: boolean }} State
 * @typedef {{ state: State, rules: Rules }} Snapshot
 * @typedef {{ kind: "move", turn: Turn, wins: boolean } | { kind: "blocked", direction: Direction }
 *   | { kind: "undo" | "redo" | "start" }} Change
 */

export class Table {
  #game = new Game();
  /** @type {Map<string, number>} */
  #bests = new Map();
  #report;

  /** @param {(change: Change) => void} report */
  constructor(report) {
    this.#report = report;
  }

  /** @returns {Snapshot} */
  get snapshot() {
    const { board, score, moves, over, won, rules, custom } = this.#game;
    const key = JSON.stringify(rules);
    const best = Math.max(this.#bests.get(key) ?? 0, custom ? 0 : score);
    this.#bests.set(key, best);
    return { state: { board, score, best, moves, over, won }, rules };
  }

  /** @param {GameOptions} options */
  start(options) {
    const game = new Game(options);
    this.#game.free();
    this.#game = game;
    this.#report({ kind: "start" });
  }

  /** @param {Direction} direction */
  move(direction) {
    const hadWon = this.#game.won;
    const turn = this.#game.move(direction);
    this.#report(
      turn ? { kind: "move", turn, wins: this.#game.won && !hadWon } : { kind: "blocked", direction },
    );
    return turn;
  }
}
