// Hints and autoplay in the element. It loads, with the coach, when one is first asked for.

/** @import { Host } from "../../element/host.js" */
/** @import { Effort } from "../../types/coach.js" */
import { Coach } from "../../platform/coach/index.js";
import { Panel } from "./panel.js";

export default class Assistant {
  /** @type {Promise<Coach> | undefined} */
  #coach;
  /** Aborted when the board changes, or the assistant is told to stop. */
  #question = new AbortController();
  /** @type {AbortController | undefined} Set while autoplay runs. */
  #autoplay;
  #isMoving = false;
  /** @type {(() => void) | undefined} Ends autoplay's wait between two moves. */
  #hurry;
  #host;
  #panel;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#panel = new Panel(host, {
      changeSpeed: () => this.#hurry?.(),
      close: () => this.dispose(),
    });
  }

  /** Shows the best direction, and gives it. That is `null` if the game is over, or the board changes first. */
  async hint() {
    this.stopAutoplay();
    if (this.#host.snapshot.state.over) return null;
    const { signal } = this.#question;
    this.#panel.show({ status: "thinking" });
    const analysis = await this.#ask("normal", signal);
    if (!analysis) return null;
    this.#panel.show({ status: "hint", moves: analysis.moves });
    return analysis.best;
  }

  async toggleAutoplay() {
    if (this.#autoplay) return this.stopAutoplay();
    if (this.#host.snapshot.state.over) return;
    this.#autoplay = new AbortController();
    const { signal } = this.#autoplay;
    /** @param {KeyboardEvent} event */
    const hear = (event) => {
      if (event.key !== "Escape") return;
      // Pressed in the game, it must not also close the host's modal.
      if (event.composedPath().includes(this.#host.element)) event.preventDefault();
      this.stopAutoplay();
    };
    addEventListener("keydown", hear, { capture: true, signal });
    this.#panel.show({ status: "playing" });
    while (!signal.aborted) {
      const start = performance.now();
      const analysis = await this.#ask("quick", this.#question.signal);
      if (signal.aborted || !analysis?.best) return;
      this.#isMoving = true;
      this.#host.move(analysis.best);
      if (this.#host.snapshot.state.over) return this.stopAutoplay();
      await this.#wait(start + this.#panel.msPerMove - performance.now());
    }
  }

  /**
   * Hears of every change to the game. One that is not autoplay's own move stops it.
   * @param {import("../../platform/lean.js").Change} change
   */
  noteChange({ kind }) {
    const isOwn = this.#isMoving;
    this.#isMoving = false;
    this.#dropQuestion();
    // The bar covers the way back to the last game.
    if (kind === "start") return this.dispose();
    if (isOwn) return;
    if (this.#autoplay) this.stopAutoplay();
    else this.#panel.rest();
  }

  /** Follows a change of language or controls. */
  applyLook() {
    if (!this.#host.look.controls.includes("hint")) this.stopAutoplay();
    this.#panel.applyLook();
  }

  /** Puts the panel away and ends the worker. Both come back when next wanted. */
  dispose() {
    this.stopAutoplay();
    this.#dropQuestion();
    this.#panel.hide();
    this.#coach?.then((coach) => coach.dispose()).catch(() => {});
    this.#coach = undefined;
  }

  /**
   * The coach's answer, unless it has become outdated. An answer marks the game as assisted.
   * @param {Effort} effort
   * @param {AbortSignal} signal
   */
  async #ask(effort, signal) {
    try {
      this.#coach ??= Coach.create();
      const coach = await this.#coach;
      signal.throwIfAborted();
      const { state, rules } = this.#host.snapshot;
      const onProgress = this.#panel.showProgress.bind(this.#panel);
      const analysis = await coach.analyse({ board: state.board, rules }, { effort, signal, onProgress });
      this.#panel.showProgress(0);
      // Another tab may have moved meanwhile.
      await this.#host.catchUp();
      signal.throwIfAborted();
      this.#host.markAssisted();
      return analysis;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.dispose();
      throw error;
    }
  }

  /** @param {number} ms */
  #wait(ms) {
    if (ms <= 0) return undefined;
    return new Promise((resolve) => {
      this.#hurry = () => resolve(undefined);
      setTimeout(resolve, ms);
    });
  }

  #dropQuestion() {
    this.#question.abort();
    this.#question = new AbortController();
  }

  stopAutoplay() {
    if (!this.#autoplay) return;
    this.#autoplay.abort();
    this.#autoplay = undefined;
    this.#dropQuestion();
    this.#panel.show({ status: "stopped" });
  }
}
