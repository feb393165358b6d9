// The entry `twenty48/coach`.

/** @import { Analysis, AnalyseOptions, Verdict } from "../types/coach.js" */
/** @import { Rules } from "../types/core.js" */
/** @import { WasmSource } from "../wasm.js" */
/** @import { Reply } from "./thinker.js" */
import locate from "../../pkg/coach/twenty48_bg.wasm?url";
import { loader, readAnywhere } from "../wasm.js";
import { startWorker } from "./start-worker.js";
import { Thinker } from "./thinker.js";

/** @type {WebAssembly.Module} */
let compiled;
const compile = loader(
  ({ module }) => {
    compiled = module;
  },
  locate,
  readAnywhere,
);

export class Coach {
  /** @type {Map<number, { resolve(moves: Verdict[]): void, reject(error: unknown): void }>} */
  #waiting = new Map();
  /** @type {Worker | Thinker | undefined} */
  #thinker;
  #lastId = 0;

  /** @param {{ wasm?: WasmSource }} [options] */
  static async create({ wasm } = {}) {
    await compile(wasm);
    const coach = new Coach();
    const worker = await startWorker(compiled);
    if (worker) {
      worker.onmessage = ({ data }) => coach.#settle(data);
      worker.onerror = ({ message }) => coach.#end(`The coach stopped: ${message}`);
    }
    coach.#thinker = worker ?? new Thinker(compiled, (reply) => coach.#settle(reply));
    return coach;
  }

  /**
   * @param {{ board: number[][], rules: Pick<Rules, "merge" | "fourChance"> }} game
   * @param {AnalyseOptions} [options]
   * @returns {Promise<Analysis>}
   */
  async analyse(game, { effort = "normal", signal } = {}) {
    const thinker = this.#thinker;
    if (!thinker) throw new Error("This coach has been disposed of: get another from Coach.create().");
    const { board, rules } = game ?? {};
    if (!Array.isArray(board?.[0]) || !rules)
      throw new Error("analyse needs a Game, or its board and rules.");
    signal?.throwIfAborted();

    const id = ++this.#lastId;
    const cancel = () => {
      thinker.postMessage({ id });
      this.#waiting.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    try {
      /** @type {Verdict[]} */
      const moves = await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        const [merge, fourChance] = [String(rules.merge), Number(rules.fourChance)];
        const position = {
          values: board.flat(),
          cols: board[0].length,
          merge,
          fourChance,
          effort: String(effort),
        };
        thinker.postMessage({ id, position });
      });
      return { best: moves[0]?.direction ?? null, moves };
    } finally {
      this.#waiting.delete(id);
      signal?.removeEventListener("abort", cancel);
    }
  }

  dispose() {
    this.#end("The coach was disposed of before it answered.");
  }

  /** @param {Reply} reply */
  #settle({ id, moves, error }) {
    if (moves) this.#waiting.get(id)?.resolve(moves);
    else this.#waiting.get(id)?.reject(new Error(error));
  }

  /** @param {string} reason */
  #end(reason) {
    this.#thinker?.terminate();
    this.#thinker = undefined;
    for (const { reject } of this.#waiting.values()) reject(new Error(reason));
  }
}
