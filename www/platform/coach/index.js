// The entry `twenty48/coach`.

/** @import { Analysis, AnalyseOptions, Review, ReviewOptions, TableSources } from "../../types/coach.js" */
/** @import { Game } from "../../types/core.js" */
/** @import { WasmSource } from "../wasm.js" */
/** @import { Position } from "./connection.js" */
import { Connection } from "./connection.js";

export class Coach {
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    if (!(connection instanceof Connection)) throw new Error("Get a coach from `await Coach.create()`.");
    this.#connection = connection;
  }

  /** @param {{ wasm?: WasmSource, tables?: TableSources }} [options] */
  static async create({ wasm, tables } = {}) {
    return new Coach(await Connection.open(wasm, tables));
  }

  /**
   * @param {Position} game
   * @param {AnalyseOptions} [options]
   * @returns {Promise<Analysis>}
   */
  async analyse(game, { effort = "normal", reasons = false, signal, onProgress } = {}) {
    const { board, rules } = game ?? {};
    if (!Array.isArray(board?.[0]) || !rules)
      throw new Error("analyse needs a Game, or its board and rules.");
    const task = {
      values: board.flat(),
      cols: board[0].length,
      effort: String(effort),
      reasons: Boolean(reasons),
    };
    return /** @type {Promise<Analysis>} */ (this.#connection.ask(task, rules, signal, onProgress));
  }

  /**
   * @param {Pick<Game, "rules" | "transcript">} game
   * @param {ReviewOptions} [options]
   * @returns {Promise<Review>}
   */
  async review(game, { signal, onProgress } = {}) {
    if (typeof game?.transcript !== "function") throw new Error("review needs a Game from twenty48/core.");
    const task = { transcript: game.transcript() };
    const review = await this.#connection.ask(task, game.rules, signal, onProgress);
    onProgress?.(1);
    return /** @type {Review} */ (review);
  }

  dispose() {
    this.#connection.close();
  }
}
