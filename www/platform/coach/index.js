// The entry `twenty48/coach`.

/** @import { Analysis, AnalyseOptions, TableSources } from "../../types/coach.js" */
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
  async analyse(game, { effort = "normal", signal, onProgress } = {}) {
    const { board, rules } = game ?? {};
    if (!Array.isArray(board?.[0]) || !rules)
      throw new Error("analyse needs a Game, or its board and rules.");
    const answer = this.#connection.ask({ board, rules }, { effort: String(effort) }, signal, onProgress);
    return /** @type {Promise<Analysis>} */ (answer);
  }

  dispose() {
    this.#connection.close();
  }
}
