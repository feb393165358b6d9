// Holds back a move that the coach calls a blunder, until the player repeats it.

/** @import { Host } from "../../element/host.js" */
/** @import { Change, Direction } from "../../platform/play.js" */
/** @import { Verdict } from "../../types/coach.js" */

/** A repeat that comes sooner is a held key, or play that has not seen the warning. */
const READING_MS = 400;

export default class Guard {
  /** @type {Direction[]} The player's moves that wait for a verdict, the one in question first. */
  #waiting = [];
  /** @type {{ direction: Direction, at: number } | undefined} */
  #warned;
  #isMoving = false;
  #hasFailed = false;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Direction} direction */
  intercept(direction) {
    const { settings, look, snapshot } = this.#host;
    if (settings.guard !== "on" || !look.controls.includes("hint") || snapshot.state.over || this.#hasFailed)
      return false;
    // A setting from another day must not spoil a daily game's result.
    if (snapshot.isFirstDailyTry) return false;
    if (this.#warned?.direction === direction) {
      const now = performance.now();
      if (now > this.#warned.at + READING_MS) return false;
      this.#warned.at = now;
    } else if (this.#waiting.push(direction) === 1) this.#judge(this.#waiting);
    return true;
  }

  /** @param {Change} change Moves that were meant for another board are dropped. */
  noteChange({ kind }) {
    if (kind === "blocked") return;
    this.#warned = undefined;
    if (!this.#isMoving) this.#waiting = [];
  }

  /** @param {Direction[]} moves */
  async #judge(moves) {
    const host = this.#host;
    try {
      const assistant = await host.feature("assistant");
      assistant.pause();
      while (moves.length && moves === this.#waiting) {
        const { isRanked } = host.snapshot;
        const analysis = await assistant.ask({ effort: "quick", reasons: true });
        if (!host.element.isConnected) break;
        if (!analysis || moves !== this.#waiting) continue;
        const verdict = analysis.moves.find(({ direction }) => direction === moves[0]);
        if (verdict?.isBlunder) {
          this.#warned = { direction: verdict.direction, at: performance.now() };
          assistant.card.show(this.#warningOf(verdict));
          break;
        }
        this.#play(moves);
        if (isRanked) assistant.card.show({ kind: "guarding" });
      }
    } catch (error) {
      this.#hasFailed = true;
      host.showError(host.words.text("coachFailed", { cause: host.words.explain(error) }));
      while (moves.length && moves === this.#waiting) this.#play(moves);
    }
    moves.length = 0;
  }

  /** @param {Direction[]} moves */
  #play(moves) {
    this.#isMoving = true;
    this.#host.move(/** @type {Direction} */ (moves.shift()));
    this.#isMoving = false;
  }

  /**
   * @param {Verdict} verdict
   * @returns {import("../assistant/coach-card.js").Scene}
   */
  #warningOf({ direction, reason }) {
    const { text, chance } = this.#host.words;
    const values = { ...reason, direction: text(direction), chance: chance(reason?.figures?.[0] ?? 0) };
    const key =
      reason?.kind === "risk" ? "guardRisk" : reason?.kind === "leftCorner" ? "guardCorner" : "guardOther";
    return {
      kind: "warning",
      text: `${text(key, values)} ${text("guardAgain")}`,
      mark: { direction, grade: "played" },
      accept: () => this.#host.move(direction),
    };
  }
}
