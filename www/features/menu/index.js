// The menu: games, statistics, settings and help.

/** @import { Host } from "../../element/host.js" */
import { MenuDialog } from "./menu-dialog.js";

export default class Menu {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  async open() {
    const { root } = this.#host;
    this.#host.stopAutoplay();
    if (root.isConnected && !root.querySelector("dialog[open]")) await new MenuDialog(this.#host).redraw();
  }
}
