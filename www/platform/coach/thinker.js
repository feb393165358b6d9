// Runs the engine in short slices, one question at a time. It is the same in a worker and on the main thread.

import { Engine, initSync } from "../../../pkg/coach/twenty48.js";
import { pause } from "../pause.js";

/**
 * @typedef {{ values: number[], cols: number, effort: string, reasons: boolean } | { transcript: Uint8Array }} Task
 * @typedef {Task & { merge: string, fourChance: number, makesDo?: boolean }} Question
 *   Unless it `makesDo`, the reply may be the name of a table that it `needs`.
 * @typedef {{ id: number, question?: Question } | { table: BufferSource }} Request An id alone cancels.
 * @typedef {{ answer?: unknown, error?: string, needs?: string, progress?: number }} News
 * @typedef {{ id: number } & News} Reply
 */

/** Work goes on for this long before anything else gets a turn. */
const TURN_MS = 4;
const PROGRESS_MS = 100;

export class Thinker {
  /** @type {Map<number, Question>} In the order asked. */
  #wanted = new Map();
  #isWorking = false;
  #engine;
  #reply;

  /**
   * @param {WebAssembly.Module} module
   * @param {(reply: Reply) => void} reply
   */
  constructor(module, reply) {
    initSync({ module });
    this.#engine = new Engine();
    this.#reply = reply;
  }

  /** @param {Request} request */
  postMessage(request) {
    if ("table" in request)
      return this.#engine.learn(new Uint8Array(/** @type {ArrayBuffer} */ (request.table)));
    const { id, question } = request;
    if (question) this.#wanted.set(id, question);
    else this.#wanted.delete(id);
    if (!this.#isWorking) this.#work();
  }

  terminate() {
    this.#wanted.clear();
    this.#engine.free();
  }

  async #work() {
    this.#isWorking = true;
    for (const [id, question] of this.#wanted) {
      const news = await this.#think(id, question).catch(({ message }) => ({ error: message }));
      this.#wanted.delete(id);
      if (news) this.#reply({ id, ...news });
    }
    this.#isWorking = false;
  }

  /**
   * @param {number} id
   * @param {Question} question
   * @returns {Promise<News | undefined>}
   */
  async #think(id, question) {
    // A caller that asks again as soon as it is answered must not starve the page.
    await pause();
    if (!this.#wanted.has(id)) return undefined;
    const { merge, fourChance } = question;
    const needs =
      "transcript" in question
        ? this.#engine.review(question.transcript, merge, fourChance)
        : this.#engine.begin(
            Float64Array.from(question.values),
            question.cols,
            merge,
            fourChance,
            question.effort,
            question.reasons,
          );
    if (needs && !question.makesDo) return { needs };
    for (let told = performance.now(); this.#wanted.has(id); await pause()) {
      for (const start = performance.now(); performance.now() - start < TURN_MS; ) {
        const answer = this.#engine.think();
        if (answer) return { answer: JSON.parse(answer) };
      }
      const progress = performance.now() > told + PROGRESS_MS && this.#engine.progress();
      if (!progress) continue;
      told = performance.now();
      this.#reply({ id, progress });
    }
    return undefined;
  }
}
