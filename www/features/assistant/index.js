// Hints and autoplay in the element. It loads, with the coach, when one is first asked for.

/** @import { Host } from "../../element/host.js" */
/** @import { AnalyseOptions } from "../../types/coach.js" */
import { Coach } from "../../platform/coach/index.js";
import { windowOf } from "../../platform/frames.js";
import { Panel } from "./panel.js";

/** A press that follows another sooner than this is a double tap or a held key, and does not count as a confirmation. */
const DOUBLE_PRESS_MS = 800;

export default class Assistant {
  /** @type {Promise<Coach> | undefined} */
  #coach;
  /** Aborted when the board changes, or the assistant is told to stop. */
  #question = new AbortController();
  /** @type {AbortController | undefined} Set while autoplay runs. */
  #autoplay;
  #isMoving = false;
  /** When the player last pressed for help that would end the game's records. */
  #pressedAt = 0;
  /** @type {(() => void) | undefined} Ends autoplay's wait between two moves. */
  #endWait;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.panel = new Panel(host, {
      changeSpeed: () => this.#endWait?.(),
      close: () => this.suspend(),
    });
  }

  /**
   * Shows the best direction, and gives it. That is `null` if the game is over, or the board changes first.
   * @param {boolean} [isFromPlayer]
   */
  async hint(isFromPlayer) {
    this.pause();
    if (this.#host.snapshot.state.over || (isFromPlayer && this.#needsConfirmation("hintCost"))) return null;
    this.panel.show({ status: "thinking" });
    const analysis = await this.ask({ effort: "normal", reasons: true });
    if (analysis) this.panel.show({ status: "hint", analysis });
    return analysis?.best;
  }

  /** Starts autoplay, or stops it. */
  async autoplay() {
    const { state, origin, canRedo, isRanked } = this.#host.snapshot;
    if (this.#autoplay) return this.pause();
    // Before the first move only the daily game has something at stake.
    const hasStake = state.moves || canRedo || origin !== "played";
    if (state.over || this.#isCovered || (hasStake && this.#needsConfirmation("autoplayCost"))) return;
    this.#autoplay = new AbortController();
    const { signal } = this.#autoplay;
    /** @param {KeyboardEvent} event */
    const stopOnEscape = (event) => {
      if (event.key !== "Escape") return;
      // Pressed in the game, it must not also close the host's modal.
      if (event.composedPath().includes(this.#host.element)) event.preventDefault();
      this.pause();
    };
    windowOf(this.#host.element).addEventListener("keydown", stopOnEscape, { capture: true, signal });
    this.panel.show({ status: "playing" });
    // The player was not asked, so the second half of a double press must find the game still unassisted.
    if (isRanked && !hasStake) await this.#wait(DOUBLE_PRESS_MS);
    while (!signal.aborted) {
      const start = performance.now();
      const analysis = await this.ask({ effort: "quick" });
      if (signal.aborted || !analysis?.best) return;
      if (this.#isCovered) return this.pause();
      this.#isMoving = true;
      this.#host.move(analysis.best);
      if (this.#host.snapshot.state.over) return this.pause();
      await this.#wait(start + this.panel.msPerMove - performance.now());
    }
  }

  /**
   * Any change to the game stops autoplay, except its own moves.
   * @param {import("../../platform/play.js").Change} change
   */
  noteChange({ kind }) {
    const isOwn = this.#isMoving;
    this.#isMoving = false;
    this.#cancelQuestion();
    // The panel would cover the "Go back" button that a new game shows.
    if (kind === "start") return this.suspend();
    if (isOwn) return;
    if (this.#autoplay) this.pause();
    else this.panel.clear();
  }

  /** Follows a change of language or controls. */
  applyLook() {
    if (!/hint|autoplay/.test(`${this.#host.look.controls}`)) this.pause();
    this.panel.applyLook();
  }

  /** Hides the panel and ends the worker. Both come back when next wanted. */
  suspend() {
    this.pause();
    this.#cancelQuestion();
    this.panel.hide();
    this.#coach?.then((coach) => coach.dispose()).catch(() => {});
    this.#coach = undefined;
  }

  /**
   * The coach's answer, unless it has become outdated. An answer marks the game as assisted.
   * @param {AnalyseOptions} options
   */
  async ask(options) {
    const { signal } = this.#question;
    try {
      // A load that fails is forgotten, even if nobody is waiting for it by then.
      this.#coach ??= Coach.create().catch((error) => {
        this.#coach = undefined;
        throw error;
      });
      const coach = await this.#coach;
      signal.throwIfAborted();
      const { state, rules } = this.#host.snapshot;
      const onProgress = this.panel.showProgress.bind(this.panel);
      const analysis = await coach.analyse({ board: state.board, rules }, { ...options, signal, onProgress });
      this.panel.showProgress(0);
      // Another tab may have moved meanwhile.
      await this.#host.catchUp();
      signal.throwIfAborted();
      this.#host.markAssisted();
      return analysis;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.suspend();
      throw error;
    }
  }

  /**
   * Help ends a game's records, so the first request only shows a warning. A second request confirms, unless it
   * comes too soon for the warning to have been read.
   * @param {"hintCost" | "autoplayCost"} status
   */
  #needsConfirmation(status) {
    if (!this.#host.snapshot.isRanked) return false;
    const [before, now] = [this.#pressedAt, performance.now()];
    this.#pressedAt = now;
    if (this.panel.status === status) return now - before < DOUBLE_PRESS_MS;
    this.panel.show({ status });
    return true;
  }

  /** Whether a dialog, the game's or its page's, is in front of the board. */
  get #isCovered() {
    const { root, element } = this.#host;
    const page = element.ownerDocument;
    const modal = page.querySelector("dialog:modal");
    return (
      root.querySelector("dialog[open]") || (modal && page.contains(element) && !modal.contains(element))
    );
  }

  /** @param {number} ms */
  #wait(ms) {
    if (ms <= 0) return undefined;
    return new Promise((resolve) => {
      this.#endWait = () => resolve(undefined);
      setTimeout(resolve, ms);
    });
  }

  #cancelQuestion() {
    this.#question.abort();
    this.#question = new AbortController();
  }

  /** Stops autoplay. */
  pause() {
    if (!this.#autoplay) return;
    this.#autoplay.abort();
    this.#autoplay = undefined;
    this.#cancelQuestion();
    this.panel.show({ status: "stopped" });
  }
}
