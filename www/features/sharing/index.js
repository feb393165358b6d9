// Sends a game to a friend as a challenge, and opens what a friend has sent. No server is involved.

/** @import { Host } from "../../element/host.js" */
import { init } from "../../platform/everything.js";
import { withGame } from "../../session/with-game.js";
import { adopt, styleSheet } from "../../ui/dom.js";
import { compareScreen, linkScreen } from "./challenge-screen.js";
import { comparisonBoxes } from "./comparison.js";
import { messageFor, resultWords } from "./message.js";
import { showResultSheet } from "./send.js";
import styles from "./sharing.css";

const sheet = styleSheet(styles);
/** The longest save that has no moves, unless it has a long seed or a custom board. */
const SHORT_SAVE = 200;

export default class Sharing {
  comparisonBoxes = comparisonBoxes;
  #isSharing = false;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    adopt(host.element, sheet);
    init().catch(() => {});
  }

  /**
   * Opens the share sheet, and resolves when it has closed. The second click of a double click does nothing.
   * @param {string} save
   * @param {boolean} isOwn
   */
  async share(save, isOwn) {
    if (this.#isSharing) return;
    this.#isSharing = true;
    try {
      await withGame(save, (game) => showResultSheet(this.#host, game, isOwn));
    } finally {
      this.#isSharing = false;
    }
  }

  /** @param {string} save Of one of the player's games. Gives what the share sheet would send. */
  message(save) {
    const host = this.#host;
    return withGame(save, async (game) => {
      const { words } = await resultWords(host, game, true);
      return messageFor(host, game, words, host.settings.nickname ?? "").text;
    });
  }

  /** @param {string} address */
  async screen(address) {
    const host = this.#host;
    if (address === "compare") return compareScreen(host);
    if (address.startsWith("challenge=")) return linkScreen(host, address.slice("challenge=".length));
    // Whatever a chat program has put after the link is left out.
    const [clean = address, save, review] = address.match(/^game=(t48[\w-]+)(\/review)?/) ?? [];
    const hasNoMoves =
      save?.length < SHORT_SAVE &&
      !review &&
      (await withGame(save, (game) => !game.moves).catch(() => false));
    return hasNoMoves ? linkScreen(host, save) : (await host.feature("replay")).screen(clean);
  }
}
