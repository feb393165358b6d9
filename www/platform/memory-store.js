// Stands in for IndexedDB, for an element that was not asked to store anything.

/** @import { Step } from "./lean.js" */

export class MemoryStore {
  /** @type {[key: string, text: string][]} In order. */
  #texts = [];

  async open() {}

  close() {}

  /** @param {string[]} starts */
  async read(starts) {
    return starts.flatMap((start) => this.#texts.filter(([key]) => key.startsWith(start)));
  }

  /** @param {Step[]} steps */
  async write(steps) {
    if (steps.some((step) => "count" in step && this.#span(step.from, step.to)[1] !== step.count))
      return false;
    for (const step of steps) {
      if ("key" in step) this.#texts.splice(...this.#span(step.key, step.key), [step.key, step.text]);
      else if (!("count" in step)) this.#texts.splice(...this.#span(step.from, step.to));
    }
    return true;
  }

  /**
   * @param {string} from
   * @param {string} to
   * @returns {[first: number, count: number]}
   */
  #span(from, to) {
    let [first, count] = [0, 0];
    for (let stride = 1 << 24; stride; stride >>= 1) {
      if (this.#texts[first + stride - 1]?.[0] < from) first += stride;
    }
    while (this.#texts[first + count]?.[0] <= to) count++;
    return [first, count];
  }
}
