// The menu: games, statistics, settings and help.

/** @import { Host } from "../../element/host.js" */
import { dialogs } from "../../i18n/dialog-words.js";
import { addEnglish } from "../../i18n/words.js";
import { MenuDialog } from "./menu-dialog.js";

addEnglish(dialogs);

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
