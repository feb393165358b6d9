// Runs the engine in short slices, one question at a time. It is the same in a worker and on the main thread.

import { Engine, initSync } from "../../../pkg/coach/twenty48.js";
import { pause } from "../pause.js";

/** @import { FirstMoment, MissingTable } from "../../../pkg/coach/twenty48.js" */
/**
 * @typedef {{ values: number[], cols: number }} Tiles
 * @typedef {Tiles & ({ effort: string, reasons: boolean } | { direction: string }) | { transcript: Uint8Array }} Task
 * @typedef {Task & { merge: string, fourChance: number, allowsMissingTable?: boolean }} Question
 * @typedef {{ answer?: unknown, missingTable?: MissingTable }} Result A cancelled question has neither.
 * @typedef {number | FirstMoment} Progress The share that is done, or a review's first moment.
 */

/** The engine works this long before other tasks, such as a cancellation, get a turn. */
const SLICE_MS = 4;
const PROGRESS_INTERVAL_MS = 100;

export class EngineRunner {
  /** @type {Set<number>} The questions that are queued or running, and not cancelled. */
  #active = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Engine | undefined} */
  #engine;
  #onProgress;

  /** @param {(progress: Progress, id: number) => unknown} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** @param {WebAssembly.Module} module */
  init(module) {
    initSync({ module });
    this.#engine = new Engine();
  }

  /** @param {BufferSource} file */
  addTable(file) {
    this.#engine?.learn(new Uint8Array(/** @type {ArrayBuffer} */ (file)));
  }

  /**
   * Answers after all earlier questions. If a table would help and is missing, it gives that table
   * instead, unless the question `allowsMissingTable`.
   * @param {number} id
   * @param {Question} question
   */
  ask(id, question) {
    this.#active.add(id);
    const result = this.#queue.then(() => this.#run(id, question)).finally(() => this.#active.delete(id));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @param {number} id */
  cancel(id) {
    this.#active.delete(id);
  }

  dispose() {
    this.#active.clear();
    this.#engine?.free();
    this.#engine = undefined;
  }

  /**
   * @param {number} id
   * @param {Question} question
   * @returns {Promise<Result>}
   */
  async #run(id, question) {
    // A caller that asks again as soon as it is answered must not starve the page.
    await pause();
    const engine = this.#engine;
    if (!engine || !this.#active.has(id)) return {};
    const missingTable = begin(engine, question);
    if (missingTable && !question.allowsMissingTable) return { missingTable };

    let reportedAt = performance.now();
    let firstMoment;
    while (this.#active.has(id)) {
      const answer = thinkForOneSlice(engine);
      if (!firstMoment) {
        firstMoment = engine.firstMoment();
        if (firstMoment) this.#onProgress(firstMoment, id);
      }
      if (answer !== undefined) return { answer };
      const isDue = this.#active.has(id) && performance.now() > reportedAt + PROGRESS_INTERVAL_MS;
      const share = isDue && engine.progress();
      if (share) {
        reportedAt = performance.now();
        this.#onProgress(share, id);
      }
      await pause();
    }
    return {};
  }
}

/**
 * Sets the engine to work on a question. Gives a table that would help, if that is missing.
 * @param {Engine} engine
 * @param {Question} question
 */
function begin(engine, question) {
  const { merge, fourChance } = question;
  if ("transcript" in question) return engine.review(question.transcript, merge, fourChance);
  const values = Float64Array.from(question.values);
  if ("direction" in question)
    return engine.check(values, question.cols, merge, fourChance, question.direction);
  return engine.begin(values, question.cols, merge, fourChance, question.effort, question.reasons);
}

/**
 * Gives the answer, once it is complete. That of a check may be `null`.
 * @param {Engine} engine
 */
function thinkForOneSlice(engine) {
  const end = performance.now() + SLICE_MS;
  while (performance.now() < end) {
    const answer = engine.think();
    if (answer !== undefined) return answer;
  }
  return undefined;
}
