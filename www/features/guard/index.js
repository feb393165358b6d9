// Holds back a move that the coach calls a blunder, until the player repeats it.

/** @import { Host } from "../../element/host.js" */
/** @import { Change, Direction } from "../../platform/play.js" */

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
    // Otherwise the first move would wait for the coach to load.
    if (host.look.controls.includes("hint"))
      host.feature("assistant").then(
        (assistant) => assistant.warmUp(),
        () => {},
      );
  }

  /** @param {Direction} direction */
  intercept(direction) {
    const { settings, look, snapshot } = this.#host;
    if (settings.guard !== "on" || !look.controls.includes("hint") || snapshot.state.over || this.#hasFailed)
      return false;
    if (snapshot.isStrict) return false;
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
        const [direction] = moves;
        const analysis = await assistant.check(direction);
        if (!host.element.isConnected) break;
        if (analysis === undefined || moves !== this.#waiting) continue;
        if (analysis) {
          this.#warned = { direction, at: performance.now() };
          assistant.card.show({ kind: "warning", direction, analysis, accept: () => host.move(direction) });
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
}
