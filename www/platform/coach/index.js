// The entry `twenty48/coach`.

/** @import { Analysis, AnalyseOptions, Verdict } from "../../types/coach.js" */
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

  /** @param {{ wasm?: WasmSource }} [options] */
  static async create({ wasm } = {}) {
    return new Coach(await Connection.open(wasm));
  }

  /**
   * @param {Position} game
   * @param {AnalyseOptions} [options]
   * @returns {Promise<Analysis>}
   */
  async analyse(game, { effort = "normal", signal, onProgress } = {}) {
    const { board, rules } = game ?? {};
    if (!Array.isArray(board?.[0]) || !rules)
      throw new Error("analyse needs a Game, or its board and rules.");
    const answer = await this.#connection.ask(
      { board, rules },
      { effort: String(effort) },
      signal,
      onProgress,
    );
    const moves = /** @type {Verdict[]} */ (answer);
    return { best: moves[0]?.direction ?? null, moves };
  }

  dispose() {
    this.#connection.close();
  }
}
