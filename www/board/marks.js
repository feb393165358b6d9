// Arrows at the walls of a board.

/** @import { Direction } from "../types/core.js" */
import { ARROWS } from "../ui/arrows.js";
import { adopt, html, icon, styleSheet } from "../ui/dom.js";
import styles from "./marks.css";

/** @typedef {{ direction: Direction, grade: string }} Mark `played` marks a poor move, and `best` a good one. */

const sheet = styleSheet(styles);

export class Marks {
  node = html("div", { class: "marks", part: "hints", "aria-hidden": "true" });

  /** @param {Element} host */
  constructor(host) {
    adopt(host, sheet);
  }

  /** @param {Mark[]} marks */
  show(marks) {
    this.node.replaceChildren(
      ...marks.map(({ direction, grade }) =>
        html("div", { "data-direction": direction, "data-grade": grade }, icon(ARROWS[direction])),
      ),
    );
  }
}
