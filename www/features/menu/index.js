// The menu: games, statistics, settings and help.

/** @import { Host } from "../../element/host.js" */
import { html } from "../../ui/dom.js";
import { canShowDialog } from "../../ui/modal.js";
import { TabbedDialog } from "../../ui/tabbed-dialog.js";
import { gamesPanel } from "./games.js";
import { helpPanel } from "./help.js";
import { settingsPanel } from "./settings.js";
import { statisticsPanel } from "./statistics.js";

const PANELS = { games: gamesPanel, statistics: statisticsPanel, settings: settingsPanel, help: helpPanel };

export default class Menu {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {keyof typeof PANELS} [tab] */
  async open(tab = "games") {
    const host = this.#host;
    if (canShowDialog(host))
      await new TabbedDialog(host, "menu", PANELS, html("slot", { name: "menu" })).select(tab);
  }
}
