// Labelled arrows at the walls of a board.

/** @import { Direction } from "../types/core.js" */
import { adopt, html, icon, styleSheet } from "../ui/dom.js";
import styles from "./marks.css";

const sheet = styleSheet(styles);

export class Marks {
  node = html("div", { class: "marks", part: "hints", "aria-hidden": "true" });

  /** @param {Element} host */
  constructor(host) {
    adopt(host, sheet);
  }

  /**
   * @param {{ direction: Direction, grade: string, label: string }[]} marks
   * @param {number} [rows] Not needed where the marks stand outside the walls.
   */
  show(marks, rows = 2) {
    // Marks at the sides sit between two rows, where they hide no digit.
    this.node.style.setProperty("--middle", `${(100 * (rows >> 1)) / rows}%`);
    this.node.replaceChildren(
      ...marks.map(({ direction, grade, label }) =>
        html(
          "div",
          { "data-direction": direction, "data-grade": grade },
          icon("M12 19V5M5 12l7-7 7 7"),
          label,
        ),
      ),
    );
  }
}
