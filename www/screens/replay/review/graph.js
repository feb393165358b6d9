// The chances through a game. Bars show what moves cost, and what new tiles did.

/** @import { MoveReview } from "../../../types/coach.js" */
import { setAttribute, svg } from "../../../ui/dom.js";

/** A longer game shares columns. */
const MOST_COLUMNS = 120;

/** @param {number} chance */
const heightOf = (chance) => (100 * (1 - chance)).toFixed(1);

export class Graph {
  #cursor = svg("path", { class: "cursor" });
  #scale;

  /**
   * @param {MoveReview[]} moves
   * @param {string} label
   * @param {(index: number) => void} seek
   */
  constructor(moves, label, seek) {
    const width = Math.min(moves.length, MOST_COLUMNS);
    this.#scale = width / moves.length;
    const columns = Array.from({ length: width }, (_, x) =>
      moves.slice(Math.floor((x * moves.length) / width), Math.floor(((x + 1) * moves.length) / width)),
    );
    const area = columns.map((column) => {
      const sum = column.reduce((sum, { chance }) => sum + chance, 0);
      return `V${heightOf(sum / column.length)}h1`;
    });
    /** @param {"cost" | "luck"} figure Each column has a bar for its largest. */
    const bars = (figure) => {
      const paths = columns.map((column, x) => {
        const most = column.reduce((most, move) =>
          Math.abs(move[figure]) > Math.abs(most[figure]) ? move : most,
        );
        const middle = x + (figure === "cost" ? 0.3 : 0.7);
        return most[figure]
          ? `M${middle} ${heightOf(most.chance)}V${heightOf(most.chance + most[figure])}`
          : "";
      });
      return svg("path", { class: figure, d: paths.join("") });
    };
    /** @param {MouseEvent} event */
    const click = ({ clientX }) => {
      const { left, width } = this.node.getBoundingClientRect();
      seek(Math.round(((clientX - left) / width) * moves.length));
    };
    const box = { viewBox: `0 0 ${width} 100`, preserveAspectRatio: "none" };
    /** @type {SVGElement} */
    this.node = svg(
      "svg",
      { class: "graph", role: "img", "aria-label": label, ...box, click },
      svg("path", { class: "chances", d: `M0 100${area.join("")}V100z` }),
      svg("path", { class: "even", d: `M0 50h${width}` }),
      bars("luck"),
      bars("cost"),
      this.#cursor,
    );
  }

  /** @param {number} index */
  point(index) {
    setAttribute(this.#cursor, "d", `M${index * this.#scale} 0v100`);
  }
}
