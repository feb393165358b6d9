// Danger through a game, with a tick at each marked move.

import { setAttribute, svg } from "../../ui/dom.js";

/** A longer game shares columns, and each shows the worst of its moves. */
const MOST_COLUMNS = 160;
const HEIGHT = 100;

export class Graph {
  /** @type {{ danger: number, mark: string }[]} */
  #columns = [];
  #peak = { danger: 0, move: 1 };
  #area = svg("path", { class: "danger-area" });
  #mistakes = svg("path", { class: "mistakes" });
  #blunders = svg("path", { class: "blunders" });
  #cursor = svg("path", { class: "cursor" });
  #length;
  #width;

  /**
   * @param {number} length The game's moves.
   * @param {(position: number) => void} seek
   */
  constructor(length, seek) {
    this.#length = length;
    this.#width = Math.min(length, MOST_COLUMNS);
    /** @param {MouseEvent} event */
    const click = ({ clientX }) => {
      const { left, width } = this.node.getBoundingClientRect();
      seek(Math.round(((clientX - left) / width) * length));
    };
    const box = { viewBox: `0 0 ${this.#width} ${HEIGHT}`, preserveAspectRatio: "none" };
    /** @type {SVGElement} */
    this.node = svg(
      "svg",
      { class: "graph", role: "img", ...box, click },
      this.#area,
      this.#mistakes,
      this.#blunders,
      this.#cursor,
    );
  }

  clear() {
    this.#columns = [];
    this.#peak = { danger: 0, move: 1 };
  }

  /**
   * @param {number} position
   * @param {{ danger: number, mark: string }} review
   */
  add(position, { danger, mark }) {
    const index = Math.floor((position * this.#width) / this.#length);
    const column = this.#columns[index] ?? { danger, mark };
    column.danger = Math.max(column.danger, danger);
    if (mark === "blunder" || (mark === "mistake" && column.mark !== "blunder")) column.mark = mark;
    this.#columns[index] = column;
    if (danger > this.#peak.danger) this.#peak = { danger, move: position + 1 };
  }

  /**
   * Gives the most dangerous move so far.
   * @param {number} position
   */
  paint(position) {
    const steps = this.#columns.map(({ danger }) => `V${HEIGHT * (1 - danger)}h1`).join("");
    /** @type {(kind: string, height: number) => string} */
    const ticks = (kind, height) =>
      this.#columns.map(({ mark }, x) => (mark === kind ? `M${x + 0.5} ${HEIGHT}v-${height}` : "")).join("");
    setAttribute(this.#area, "d", `M0 ${HEIGHT}${steps}V${HEIGHT}z`);
    setAttribute(this.#mistakes, "d", ticks("mistake", 7));
    setAttribute(this.#blunders, "d", ticks("blunder", 18));
    setAttribute(this.#cursor, "d", `M${(position * this.#width) / this.#length} 0v${HEIGHT}`);
    return this.#peak;
  }
}
