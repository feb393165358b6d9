// Sends a game to a friend as a challenge, and opens what a friend has sent. No server is involved.

/** @import { Host } from "../../element/host.js" */
import { init } from "../../platform/everything.js";
import { readRivals } from "../../session/rivals.js";
import { withGame } from "../../session/with-game.js";
import { adopt, html, styleSheet } from "../../ui/dom.js";
import { box, ListScreen } from "../../ui/list-screen.js";
import { comparisonBox } from "./comparison.js";
import { invitationScreen } from "./invitation.js";
import { send } from "./send.js";
import styles from "./sharing.css";

const sheet = styleSheet(styles);
/** The longest save that has no moves, unless it has a long seed or a custom board. */
const SHORT_SAVE = 200;

export default class Sharing {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    adopt(host.element, sheet);
    init().catch(() => {});
  }

  /**
   * @param {string} save
   * @param {boolean} isOwn
   */
  share(save, isOwn) {
    return withGame(save, (game) => send(this.#host, game, isOwn));
  }

  /** @param {string} address */
  async screen(address) {
    const host = this.#host;
    if (address === "compare")
      return new ListScreen(host, "compareTitle", (screen) => this.#compare(screen), "");
    const [, kind, text] = /** @type {string[]} */ (address.match(/^(\w+)=(.*)/));
    const isInvitation =
      kind === "challenge" ||
      (text.length < SHORT_SAVE &&
        !text.endsWith("/review") &&
        (await withGame(text, (game) => !game.moves).catch(() => false)));
    return isInvitation ? invitationScreen(host, text) : (await host.feature("replay")).screen(address);
  }

  /** @param {ListScreen} screen Gets the game on the board, beside the challenges with its tiles. */
  #compare(screen) {
    const [host, save] = [this.#host, this.#host.save()];
    return withGame(save, async (game) => {
      const rivals = await readRivals(host.storage, game, host.entry);
      if (!rivals.length) return [box(html("p", {}, host.words.text("noRivals")))];
      return [
        comparisonBox(
          screen,
          game,
          rivals,
          screen.guard(() => this.share(save, true)),
        ),
      ];
    });
  }
}
