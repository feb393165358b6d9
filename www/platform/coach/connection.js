// Passes questions to the engine, in a worker or on this thread, and fetches the tables that it asks for.

/** @import { WasmSource } from "../wasm.js" */
/** @import { RunningWorker } from "../start-worker.js" */
/** @import { EngineRunner, Progress as EngineProgress, Question, Task } from "./engine-runner.js" */
/** @import { TableSources } from "../../types/coach.js" */
/** @import { Rules } from "../../types/core.js" */
import locate from "../../../pkg/coach/twenty48_bg.wasm?url";
import { failImport } from "../downloads.js";
import { fault } from "../fault.js";
import { startWorker } from "../start-worker.js";
import { loader, readAnywhere } from "../wasm.js";
import { Tables } from "./tables.js";
import locateWorker from "./worker.js?worker";

/** @typedef {{ board: number[][], rules: Pick<Rules, "merge" | "fourChance"> }} Position */
/** @typedef {EngineProgress | { downloaded: number }} Progress The engine's, or the share of a table that has come. */
/**
 * @typedef {object} Caller
 * @property {(error: unknown) => void} reject
 * @property {(progress: Progress) => void} [onProgress]
 * @property {string} [table] The one whose download it is waiting for.
 */

const compile = loader(({ module }) => module, locate, readAnywhere);

export class Connection {
  /** @type {Map<number, Caller>} Who waits for an answer, by the question's id. */
  #callers = new Map();
  /** @type {RunningWorker<EngineRunner> | { api: EngineRunner, stop(): void } | undefined} */
  #runner;
  #lastId = 0;
  #tables;

  /** @param {TableSources} tables */
  constructor(tables) {
    this.#tables = new Tables(
      tables,
      (file) => this.#runner?.api.addTable(file),
      (name, downloaded) => {
        for (const [id, { table }] of this.#callers)
          if (table === name) this.#reportProgress({ downloaded }, id);
      },
    );
  }

  /**
   * @param {WasmSource} [wasm]
   * @param {TableSources} [tables]
   */
  static async open(wasm, tables) {
    const module = await compile(wasm);
    const connection = new Connection(tables ?? {});
    const onProgress = connection.#reportProgress.bind(connection);
    /** @param {string} message */
    const onCrash = (message) => connection.close(fault("Worker", `The coach stopped: ${message}`));
    /** @type {RunningWorker<EngineRunner> | undefined} */
    const worker = await startWorker({ locate: locateWorker, module, onProgress, onCrash });
    connection.#runner = worker ?? (await startOnThisThread(module, onProgress));
    return connection;
  }

  /**
   * The engine gets only boards, moves and two of the rules, never a seed.
   * @param {Task} task
   * @param {Position["rules"]} rules
   * @param {AbortSignal} [signal]
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<unknown>}
   */
  async ask(task, rules, signal, onProgress) {
    if (!this.#runner) throw new Error("This coach has been disposed of: get another from Coach.create().");
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const question = { ...task, merge: String(rules.merge), fourChance: Number(rules.fourChance) };
    const abort = () => this.#cancel(id, signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#callers.set(id, { reject, onProgress });
        this.#getAnswer(id, question).then(resolve, reject);
      });
    } finally {
      this.#callers.delete(id);
      signal?.removeEventListener("abort", abort);
    }
  }

  close(reason = new Error("The coach was disposed of before it answered.")) {
    this.#runner?.stop();
    this.#runner = undefined;
    for (const { reject } of this.#callers.values()) reject(reason);
  }

  /**
   * @param {number} id
   * @param {Question} question
   */
  async #getAnswer(id, question) {
    let result = await this.#runner?.api.ask(id, question);
    const caller = this.#callers.get(id);
    if (result?.missingTable && caller) {
      caller.table = result.missingTable.name;
      await this.#tables.fetch(result.missingTable);
      caller.table = undefined;
      if (!this.#callers.has(id)) return undefined;
      result = await this.#runner?.api.ask(id, { ...question, allowsMissingTable: true });
    }
    return result?.answer;
  }

  /**
   * @param {number} id
   * @param {unknown} reason What the caller's promise rejects with.
   */
  #cancel(id, reason) {
    this.#runner?.api.cancel(id);
    this.#callers.get(id)?.reject(reason);
    this.#callers.delete(id);
  }

  /**
   * @param {Progress} progress
   * @param {number} id
   */
  #reportProgress(progress, id) {
    try {
      this.#callers.get(id)?.onProgress?.(progress);
    } catch (error) {
      this.#cancel(id, error);
    }
  }
}

/**
 * For Node, and for pages that refuse workers.
 * @param {WebAssembly.Module} module
 * @param {(progress: Progress, id: number) => void} onProgress
 */
async function startOnThisThread(module, onProgress) {
  // The worker has its own copy of this module, so most players never download it.
  const { EngineRunner } = await import("./engine-runner.js").catch(failImport);
  const api = new EngineRunner(onProgress);
  api.init(module);
  return { api, stop: () => api.dispose() };
}
