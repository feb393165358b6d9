// Hints and autoplay in the element. It loads, with the coach, when one is first asked for.

/** @import { Host } from "../../element/host.js" */
/** @import { AnalyseOptions, Analysis } from "../../types/coach.js" */
import { Coach } from "../../platform/coach/index.js";
import { windowOf } from "../../platform/frames.js";
import { CoachCard } from "./coach-card.js";
import { keepScreenAwake } from "./wake-lock.js";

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
  #hasMentionedTable = false;
  /** When the player last pressed for help that would end the game's records. */
  #pressedAt = 0;
  /** @type {(() => void) | undefined} Ends autoplay's wait between two moves. */
  #endWait;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.card = new CoachCard(host, {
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
    if (this.#host.snapshot.state.over || this.#host.snapshot.isStrict) return null;
    if (isFromPlayer && this.card.scene?.kind === "thinking") return null;
    if (isFromPlayer && this.#needsConfirmation("hintCost", () => this.hint())) return null;
    this.card.show({ kind: "thinking" });
    const analysis = await this.#ask((coach, position, options) =>
      coach.analyse(position, { ...options, reasons: true }),
    );
    if (analysis) this.card.show({ kind: "hint", analysis });
    return analysis?.best;
  }

  /**
   * Starts autoplay, or stops it.
   * @param {boolean} [isFromPlayer]
   */
  async autoplay(isFromPlayer) {
    const { state, origin, canRedo, isRanked, isStrict } = this.#host.snapshot;
    if (this.#autoplay) return this.pause();
    const hasStake = state.moves || canRedo || origin !== "played";
    if (state.over || isStrict || this.#isCovered) return;
    if (isFromPlayer && hasStake && this.#needsConfirmation("autoplayCost", () => this.autoplay())) return;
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
    keepScreenAwake(this.#host.element, signal);
    this.card.show({ kind: "playing" });
    // The player was not asked, so the second half of a double press must find the game still unassisted.
    if (isRanked && !hasStake) await this.#wait(DOUBLE_PRESS_MS);
    while (!signal.aborted) {
      const start = performance.now();
      const analysis = await this.#ask((coach, position, options) =>
        coach.analyse(position, { ...options, effort: "quick" }),
      );
      if (signal.aborted || !analysis?.best) return;
      if (this.#isCovered) return this.pause();
      this.#isMoving = true;
      this.#host.move(analysis.best);
      if (this.#host.snapshot.state.over) return this.suspend();
      await this.#wait(start + this.card.msPerMove - performance.now());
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
    if (kind === "start") return this.suspend();
    if (isOwn) return;
    if (this.#autoplay) this.pause();
    else this.card.show();
  }

  /** Follows a change of language or controls. */
  applyLook() {
    if (!/hint|autoplay/.test(`${this.#host.look.controls}`)) this.pause();
    if (this.card.scene) this.card.paint();
  }

  /** Hides the card and ends the worker. Both come back when next wanted. */
  suspend() {
    this.pause();
    this.#cancelQuestion();
    this.card.show();
    this.#coach?.then((coach) => coach.dispose()).catch(() => {});
    this.#coach = undefined;
  }

  /**
   * Gives the coach's analysis if this move is a blunder, `null` if it is not, and `undefined` if the board has changed.
   * @param {import("../../types/core.js").Direction} direction
   */
  check(direction) {
    return this.#ask((coach, position, options) => coach.check(position, direction, options));
  }

  /** Starts the coach ahead of its first question. A failure shows when that is asked. */
  warmUp() {
    const { state, rules } = this.#host.snapshot;
    this.#startCoach()
      .then((coach) => coach.check({ board: state.board, rules }, "left"))
      .catch(() => {});
  }

  #startCoach() {
    // A load that fails is forgotten, even if nobody is waiting for it by then.
    this.#coach ??= Coach.create().catch((error) => {
      this.#coach = undefined;
      throw error;
    });
    return this.#coach;
  }

  /**
   * The coach's answer, unless it has become outdated. An answer marks the game as assisted.
   * @template {Analysis | null} Answer
   * @param {(coach: Coach, position: Parameters<Coach["analyse"]>[0], options: AnalyseOptions) => Promise<Answer>} question
   */
  async #ask(question) {
    const { signal } = this.#question;
    try {
      const coach = await this.#startCoach();
      signal.throwIfAborted();
      const { state, rules } = this.#host.snapshot;
      const onProgress = this.card.showProgress.bind(this.card);
      const analysis = await question(coach, { board: state.board, rules }, { signal, onProgress });
      // Another tab may have moved meanwhile.
      await this.#host.catchUp();
      signal.throwIfAborted();
      this.card.showProgress(0);
      this.#host.markAssisted();
      if (analysis?.missingData) this.#mentionTable();
      return analysis;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.suspend();
      throw error;
    }
  }

  /** A hint says so in its own card. Autoplay and blunder warnings would say so at every move. */
  #mentionTable() {
    if (this.#hasMentionedTable || this.card.scene?.kind === "thinking") return;
    this.#hasMentionedTable = true;
    this.#host.showNotice(this.#host.words.text("tableMissing"), [], true);
  }

  /**
   * Help ends a game's records, so the first request only asks. A second request confirms too, unless it comes
   * too soon for the question to have been read.
   * @param {"hintCost" | "autoplayCost"} kind
   * @param {() => Promise<unknown>} help
   */
  #needsConfirmation(kind, help) {
    const host = this.#host;
    if (!host.snapshot.isRanked) return false;
    const [before, now] = [this.#pressedAt, performance.now()];
    this.#pressedAt = now;
    if (this.card.scene?.kind === kind) return now - before < DOUBLE_PRESS_MS;
    const accept = () => help().catch((error) => host.showFailure(error, accept, "coachFailed"));
    this.card.show({ kind, accept });
    return true;
  }

  /** Whether another screen, a sheet or one of the page's dialogs is in front of the board. */
  get #isCovered() {
    const { router, sheet, element } = this.#host;
    const page = element.ownerDocument;
    const modal = page.querySelector("dialog:modal");
    return router.address || sheet || (modal && page.contains(element) && !modal.contains(element));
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
    this.card.show({ kind: "stopped" });
  }
}
