// One coach for as long as a stage shows. Only the latest question is answered.

/** @import { AnalyseOptions } from "../../types/coach.js" */
import { Coach } from "../../platform/coach/index.js";

export class Adviser {
  /** @type {Promise<Coach> | undefined} */
  #coach;
  #question = new AbortController();
  /** @type {Promise<unknown>} Settles with the latest answer. */
  #answered = Promise.resolve();

  /** @param {AbortSignal} closed */
  constructor(closed) {
    closed.addEventListener("abort", () => {
      this.drop();
      this.#dismiss();
    });
  }

  /** Ends the worker once the latest question is answered. The next question starts another. */
  async rest() {
    const question = this.#question;
    await this.#answered;
    if (question === this.#question) this.#dismiss();
  }

  #dismiss() {
    this.#coach?.then((coach) => coach.dispose()).catch(() => {});
    this.#coach = undefined;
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
    /** @param {number} share A screen reader reads out each new figure. */
    const inTenths = (share) => onProgress(Math.floor(share * 10) / 10);
    const answer = this.#coach.then((coach) =>
      coach.analyse(position, { reasons: true, signal, onProgress: inTenths }),
    );
    this.#answered = answer.catch(() => {});
    try {
      return await answer;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }
}
