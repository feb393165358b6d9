// A screen whose board stays in view while the rest scrolls. In a wide window the board lies where Play has it.

/** @import { MarkedBoard } from "../board/marked-board.js" */
/** @import { Host } from "../element/host.js" */
import styles from "./board-screen.css";
import { adopt, html, styleSheet } from "./dom.js";
import { Screen } from "./screen.js";

const sheet = styleSheet(styles);

export class BoardScreen extends Screen {
  /** @override */
  scroller = html("div", { class: "side" });
  caption = html("p", { class: "position", "aria-live": "polite" });

  /**
   * @param {Host} host
   * @param {MarkedBoard} area
   * @param {string} parent
   */
  constructor(host, area, parent) {
    super(host, parent);
    adopt(host.element, sheet);
    this.area = area;
    this.node.classList.add("board-screen");
    this.node.append(this.header, area.node, this.caption, this.scroller);
    // A click beside the controls leaves the keys with the board.
    this.node.addEventListener("focus", () => this.focus());
  }

  /** @override */
  focus() {
    const { node } = this.area.board;
    if (node.inert) super.focus();
    else node.focus({ preventScroll: true });
  }
}
