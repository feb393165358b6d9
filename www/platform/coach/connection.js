// Questions to the engine and its answers, wherever it runs.

/** @import { WasmSource } from "../wasm.js" */
/** @import { Question, Reply, Task, Thinker } from "./thinker.js" */
/** @import { TableSources } from "../../types/coach.js" */
/** @import { Rules } from "../../types/core.js" */
import locate from "../../../pkg/coach/twenty48_bg.wasm?url";
import { failImport, reportMissing } from "../downloads.js";
import { startWorkerAt } from "../start-worker.js";
import { loader, readAnywhere } from "../wasm.js";
import { Tables } from "./tables.js";
import locateWorker from "./worker.js?worker";

/** @typedef {{ board: number[][], rules: Pick<Rules, "merge" | "fourChance"> }} Position */
/**
 * @typedef {object} Asked
 * @property {Question} question
 * @property {(answer: unknown) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {(share: number) => void} [onProgress]
 */

const compile = loader(({ module }) => module, locate, readAnywhere);

export class Connection {
  /** @type {Map<number, Asked>} */
  #waiting = new Map();
  /** @type {Worker | Thinker | undefined} */
  #thinker;
  #lastId = 0;
  #tables;

  /** @param {TableSources} tables */
  constructor(tables) {
    this.#tables = new Tables(tables, (table) => this.#thinker?.postMessage({ table }));
  }

  /**
   * @param {WasmSource} [wasm]
   * @param {TableSources} [tables]
   */
  static async open(wasm, tables) {
    const compiled = await compile(wasm);
    const connection = new Connection(tables ?? {});
    const worker = await startWorkerAt(locateWorker, compiled);
    if (worker) {
      worker.onmessage = ({ data }) => connection.#settle(data);
      worker.onerror = ({ message }) => connection.close(`The coach stopped: ${message}`);
    }
    // The worker has its own copy, so most players never download this one.
    connection.#thinker =
      worker ??
      new (await import("./thinker.js").catch(failImport)).Thinker(compiled, (reply) =>
        connection.#settle(reply),
      );
    return connection;
  }

  /**
   * Only boards, moves and two of the rules cross over, never a seed.
   * @param {Task} task
   * @param {Position["rules"]} rules
   * @param {AbortSignal} [signal]
   * @param {(share: number) => void} [onProgress]
   * @returns {Promise<unknown>}
   */
  async ask(task, rules, signal, onProgress) {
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
      const question = { ...task, merge, fourChance };
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { question, resolve, reject, onProgress });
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
  async #settle({ id, answer, error, needs, progress }) {
    const asked = this.#waiting.get(id);
    if (!asked) return;
    if (Object(answer).missingData) reportMissing("table");
    if (needs) {
      await this.#tables.fetch(needs);
      const question = { ...asked.question, makesDo: true };
      if (this.#waiting.has(id)) this.#thinker?.postMessage({ id, question });
    } else if (progress) {
      try {
        asked.onProgress?.(progress);
      } catch (failure) {
        this.#thinker?.postMessage({ id });
        asked.reject(failure);
      }
    } else if (answer) asked.resolve(answer);
    else asked.reject(new Error(error));
  }
}
