// The chances through a game, with a dot at each move that decided it.

/** @import { Words } from "../../../i18n/words.js" */
/** @import { Review } from "../../../types/coach.js" */
import { html, setAttribute, svg } from "../../../ui/dom.js";

/** A longer game shares columns. */
const MOST_COLUMNS = 120;

export class Graph {
  #dots;

  /**
   * @param {Words} words
   * @param {Review} review
   * @param {boolean} isOwnPlay
   * @param {(index: number) => void} show Opens the moment with that index.
   */
  constructor({ text, chance }, { moves, moments, skipped, horizon, isCalibrated }, isOwnPlay, show) {
    const indexes = moments.map((number) => number - skipped - 1);
    /** @param {number} index */
    const xOf = (index) => (100 * index) / (moves.length - 1);
    /** @param {number} index */
    const yOf = (index) => 100 * (1 - moves[index].chance);
    // The line passes through every moment, and the move before it, so that each drop shows where it happened.
    const step = Math.ceil(moves.length / MOST_COLUMNS);
    const isShown = (/** @type {number} */ index) =>
      index % step === 0 ||
      index === moves.length - 1 ||
      indexes.includes(index) ||
      indexes.includes(index + 1);
    const line = [...moves.keys()]
      .filter(isShown)
      .map((index) => `${xOf(index).toFixed(2)} ${yOf(index).toFixed(1)}`);
    const curve = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "area", d: `M0 100 ${line.join(" ")}V100z` }),
      svg("path", { class: "curve", d: `M${line.join(" ")}` }),
    );
    this.#dots = indexes.map((index, moment) => {
      const dot = html("i", { click: () => show(moment) });
      dot.style.cssText = `left:${xOf(index)}%;top:${yOf(index)}%`;
      return dot;
    });
    const label = moments.length ? text("dangerGraph", { move: moments[0] }) : text("calmGraph");
    const caption = isCalibrated
      ? text(isOwnPlay ? "yourChances" : "dangerNote", { moves: horizon })
      : text("safetyGraph");
    this.node = html(
      "figure",
      { class: "graph" },
      html("figcaption", { class: "note" }, caption),
      html(
        "div",
        { role: "img", "aria-label": label, "data-top": isCalibrated && chance(1) },
        curve,
        ...this.#dots,
      ),
    );
  }

  /** @param {number} shown The index of the moment on the board. Past the last, the first stands out. */
  point(shown) {
    for (const [index, dot] of this.#dots.entries())
      setAttribute(dot, "data-current", index === shown % this.#dots.length);
  }
}
