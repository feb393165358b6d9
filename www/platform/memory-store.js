// Stands in for IndexedDB, for an element that was not asked to store anything.

/** @import { Step, Texts } from "./play.js" */

export class MemoryStore {
  #texts;

  /** @param {Texts} texts In the order of their keys. */
  constructor(texts = []) {
    this.#texts = texts;
  }

  async open() {}

  close() {}

  /** @param {string[]} prefixes */
  async read(prefixes) {
    return prefixes.flatMap((prefix) => this.#texts.filter(([key]) => key.startsWith(prefix)));
  }

  /** @param {Step[]} steps Only one library writes here, so a `replace` always finds what it expects. */
  async write(steps) {
    if (steps.some((step) => step.kind === "expect" && this.#span(step.from, step.to)[1] !== step.count))
      return false;
    for (const step of steps) {
      if (step.kind === "put" || step.kind === "replace")
        this.#texts.splice(...this.#span(step.key, step.key), [step.key, step.text]);
      else if (step.kind === "remove") this.#texts.splice(...this.#span(step.from, step.to));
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
