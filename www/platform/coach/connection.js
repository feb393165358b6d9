// Questions to the engine and its answers, wherever it runs.

/** @import { WasmSource } from "../wasm.js" */
/** @import { Question, Reply } from "./thinker.js" */
/** @import { Rules } from "../../types/core.js" */
import locate from "../../../pkg/coach/twenty48_bg.wasm?url";
import { startWorkerAt } from "../start-worker.js";
import { loader, readAnywhere } from "../wasm.js";
import { Thinker } from "./thinker.js";
import locateWorker from "./worker.js?worker";

/** @typedef {{ board: number[][], rules: Pick<Rules, "merge" | "fourChance"> }} Position */

const compile = loader(({ module }) => module, locate, readAnywhere);

export class Connection {
  /** @type {Map<number, { resolve(answer: unknown): void, reject(error: unknown): void }>} */
  #waiting = new Map();
  /** @type {Worker | Thinker | undefined} */
  #thinker;
  #lastId = 0;

  /** @param {WasmSource} [wasm] */
  static async open(wasm) {
    const compiled = await compile(wasm);
    const connection = new Connection();
    const worker = await startWorkerAt(locateWorker, compiled);
    if (worker) {
      worker.onmessage = ({ data }) => connection.#settle(data);
      worker.onerror = ({ message }) => connection.close(`The coach stopped: ${message}`);
    }
    connection.#thinker = worker ?? new Thinker(compiled, (reply) => connection.#settle(reply));
    return connection;
  }

  /**
   * Only the board and two of the rules cross over, never a seed.
   * @param {Position} position
   * @param {{ effort: string } | { played: string }} task
   * @param {AbortSignal} [signal]
   * @returns {Promise<unknown>}
   */
  async ask({ board, rules }, task, signal) {
    const thinker = this.#thinker;
    if (!thinker) throw new Error("This coach has been disposed of: get another from Coach.create().");
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const cancel = () => {
      thinker.postMessage({ id });
      this.#waiting.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    try {
      const [merge, fourChance] = [String(rules.merge), Number(rules.fourChance)];
      /** @type {Question} */
      const question = { values: board.flat(), cols: board[0].length, merge, fourChance, ...task };
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        thinker.postMessage({ id, question });
      });
    } finally {
      this.#waiting.delete(id);
      signal?.removeEventListener("abort", cancel);
    }
  }

  close(reason = "The coach was disposed of before it answered.") {
    this.#thinker?.terminate();
    this.#thinker = undefined;
    for (const { reject } of this.#waiting.values()) reject(new Error(reason));
  }

  /** @param {Reply} reply */
  #settle({ id, answer, error }) {
    if (answer) this.#waiting.get(id)?.resolve(answer);
    else this.#waiting.get(id)?.reject(new Error(error));
  }
}
