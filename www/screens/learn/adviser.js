// One coach for as long as a stage is open. Only the latest question is answered.

/** @import { AnalyseOptions } from "../../types/coach.js" */
import { Coach } from "../../platform/coach/index.js";

export class Adviser {
  /** @type {Promise<Coach> | undefined} */
  #coach;
  #question = new AbortController();

  /** @param {AbortSignal} closed */
  constructor(closed) {
    closed.addEventListener("abort", () => {
      this.drop();
      this.#coach?.then((coach) => coach.dispose()).catch(() => {});
    });
  }

  /** Stops work on the latest question. */
  drop() {
    this.#question.abort();
  }

  /**
   * Gives `undefined` if the question has been dropped, or another has come since.
   * @param {Parameters<Coach["analyse"]>[0]} position
   * @param {AnalyseOptions["onProgress"]} [onProgress]
   */
  async ask(position, onProgress = () => {}) {
    this.drop();
    this.#question = new AbortController();
    const { signal } = this.#question;
    this.#coach ??= Coach.create().catch((error) => {
      this.#coach = undefined;
      throw error;
    });
    try {
      return await (await this.#coach).analyse(position, { reasons: true, signal, onProgress });
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }
}
