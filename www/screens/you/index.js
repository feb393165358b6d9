// You: the player's games, statistics and settings, their backup, and help.

/** @import { Host } from "../../element/host.js" */
/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { Draw } from "../../ui/list-screen.js" */
import { adopt, styleSheet } from "../../ui/dom.js";
import { ListScreen } from "../../ui/list-screen.js";
import { backupBoxes } from "./backup.js";
import { allGames } from "./games.js";
import { helpBoxes } from "./help.js";
import { overviewBoxes } from "./overview.js";
import { settingsBoxes } from "./settings.js";
import { statisticsBoxes } from "./statistics.js";
import styles from "./you.css";

const sheet = styleSheet(styles);

/** @type {Record<string, [Key, () => Draw]>} The title of each screen under You, and a maker of what draws it. */
const SCREENS = {
  "you/games": ["games", allGames],
  "you/statistics": ["statistics", statisticsBoxes],
  "you/settings": ["settings", () => settingsBoxes],
  "you/backup": ["transfer", backupBoxes],
  "you/help": ["help", () => helpBoxes],
};

export default class You {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    adopt(host.element, sheet);
  }

  /** @param {string} address */
  screen(address) {
    if (!(address in SCREENS)) return new ListScreen(this.#host, "you", overviewBoxes);
    const [title, makeDraw] = SCREENS[address];
    return new ListScreen(this.#host, title, makeDraw(), "you");
  }
}
