// Runs the engine in short slices, one position at a time. It is the same in a worker and on the main thread.

/** @import { Verdict } from "../types/coach.js" */
import { Engine, initSync } from "../../pkg/coach/twenty48.js";

/**
 * @typedef {{ values: number[], cols: number, merge: string, fourChance: number, effort: string }} Position
 * @typedef {{ id: number, position: Position } | { id: number, position?: undefined }} Request With no position, it cancels.
 * @typedef {{ id: number, moves?: Verdict[], error?: string }} Reply
 */

/** Work goes on for this long before anything else gets a turn. */
const TURN_MS = 4;

/** Lets other tasks run, without the delay that timers get. */
const pause = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

export class Thinker {
  /** @type {Map<number, Position>} In the order asked. */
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
  postMessage({ id, position }) {
    if (position) this.#wanted.set(id, position);
    else this.#wanted.delete(id);
    if (!this.#isWorking) this.#work();
  }

  terminate() {
    this.#wanted.clear();
    this.#engine.free();
  }

  async #work() {
    this.#isWorking = true;
    for (const [id, position] of this.#wanted) {
      try {
        const moves = await this.#think(id, position);
        if (moves) this.#reply({ id, moves });
      } catch (error) {
        this.#reply({ id, error: /** @type {Error} */ (error).message });
      }
      this.#wanted.delete(id);
    }
    this.#isWorking = false;
  }

  /**
   * @param {number} id
   * @param {Position} position
   */
  async #think(id, { values, cols, merge, fourChance, effort }) {
    // A caller that asks again as soon as it is answered must not starve the page.
    await pause();
    if (this.#wanted.has(id)) this.#engine.begin(Float64Array.from(values), cols, merge, fourChance, effort);
    while (this.#wanted.has(id)) {
      for (const start = performance.now(); performance.now() - start < TURN_MS; ) {
        const moves = this.#engine.think();
        if (moves) return /** @type {Verdict[]} */ (moves);
      }
      await pause();
    }
    return undefined;
  }
}
