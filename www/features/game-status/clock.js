// The game's playing time, and its last split against the player's best. The library keeps the time.

/** @import { Host } from "../../element/host.js" */
/** @import { Change } from "../../platform/play.js" */

export class Clock {
  /** @type {Awaited<ReturnType<typeof import("./facts.js").readTimes>> | undefined} */
  #times;
  /** Since the last change, while the page was in view. It is `undefined` until play goes on. @type {number | undefined} */
  #thinkingMs;
  #countedAt = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  #isOn = false;
  #reads = 0;
  #host;
  #changed;

  /**
   * @param {Host} host
   * @param {() => void} changed
   */
  constructor(host, changed) {
    this.#host = host;
    this.#changed = changed;
  }

  get text() {
    const times = this.#isOn && this.#times?.read();
    if (!times) return "";
    const { text, duration } = this.#host.words;
    const total = duration(times.playedMs + (this.#thinkingMs ?? 0));
    const [tile, ms] = times.splits.at(-1) ?? [];
    if (!tile || !ms) return total;
    const lead = ms - (this.#times?.fastest.get(tile) ?? ms);
    // Unicode isolates keep the sign before the digits, whichever way the line runs.
    const gap = lead ? ` \u2066(${lead > 0 ? "+" : "−"}${duration(Math.abs(lead))})\u2069` : "";
    return `${total} · ${text("splitAt", { tile, time: duration(ms) })}${gap}`;
  }

  applyLook() {
    const wasOn = this.#isOn;
    this.#isOn = this.#host.look.settings.clock === "on";
    if (!this.#isOn) this.stop();
    else if (!wasOn) this.#read();
  }

  /** @param {Change} change */
  note({ kind }) {
    if (!this.#isOn || kind === "blocked" || kind === "sync") return;
    clearInterval(this.#timer);
    const runs = kind !== "start" && !this.#host.snapshot.state.over;
    this.#thinkingMs = runs ? 0 : undefined;
    this.#countedAt = performance.now();
    if (runs) this.#timer = setInterval(() => this.#tick(), 250);
    if (kind === "start") this.#read();
  }

  stop() {
    clearInterval(this.#timer);
    this.#isOn = false;
    this.#thinkingMs = undefined;
  }

  #tick() {
    const [before, now] = [this.#countedAt, performance.now()];
    this.#countedAt = now;
    if (this.#host.element.ownerDocument.hidden) return;
    // A hidden page's timers are slowed, and that time was not play.
    this.#thinkingMs = (this.#thinkingMs ?? 0) + Math.min(now - before, 1000);
    this.#changed();
  }

  /** The records are read as the game starts, since it may go on to set new ones. */
  async #read() {
    const read = ++this.#reads;
    const times = await import("./facts.js").then(({ readTimes }) => readTimes(this.#host)).catch(() => {});
    if (read !== this.#reads || !times) return;
    this.#times = times;
    this.#changed();
  }
}
