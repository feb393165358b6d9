// Learn: lessons, puzzles, drills and the analysis board. None of them touches the player's game.

/** @import { Host } from "../../element/host.js" */
import { Game, init } from "../../platform/everything.js";
import { adopt, styleSheet } from "../../ui/dom.js";
import { canShowDialog } from "../../ui/modal.js";
import { TabbedDialog } from "../../ui/tabbed-dialog.js";
import { AnalysisBoard } from "./analysis-board.js";
import styles from "./learn.css";
import { PANELS } from "./panels.js";

const sheet = styleSheet(styles);

export default class Learn {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    adopt(host.element, sheet);
  }

  async open() {
    if (canShowDialog(this.#host)) await new TabbedDialog(this.#host, "learn", PANELS).redraw();
  }

  /** @param {string} save Of a position that someone has sent. */
  async analyse(save) {
    await init();
    const game = Game.load(save);
    this.#host.closeDialogs();
    new AnalysisBoard(this.#host, game);
  }
}
