// Sends a game to a friend as a challenge, and opens what a friend has sent. No server is involved.

/** @import { Host } from "../../element/host.js" */
import { init } from "../../platform/everything.js";
import { readRivals } from "../../session/rivals.js";
import { withGame } from "../../session/with-game.js";
import { adopt, styleSheet } from "../../ui/dom.js";
import { showComparison } from "./comparison.js";
import { showInvitation } from "./invitation.js";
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

  /** Sets the game on the board beside the challenges with its tiles. */
  compare() {
    const [host, save] = [this.#host, this.#host.save()];
    return withGame(save, async (game) => {
      const rivals = await readRivals(host.storage, game, host.entry);
      if (rivals.length)
        showComparison(host, game, rivals, () => host.use("sharing", () => this.share(save, true)));
    });
  }

  /**
   * @param {string} fragment A link's, from its `#` on.
   * @param {() => unknown} done Called when the player closes the dialog that the link opens.
   */
  async follow(fragment, done) {
    const host = this.#host;
    const [, kind, text] = /** @type {string[]} */ (fragment.match(/^#(\w+)=(.*)/));
    const isUnplayed =
      kind === "game" &&
      text.length < SHORT_SAVE &&
      (await withGame(text, (game) => !game.moves).catch(() => false));
    if (kind === "analyse") await (await host.feature("learn")).analyse(text);
    else if (kind === "challenge" || isUnplayed) await showInvitation(host, text);
    // The viewer shows its own errors.
    else if (
      await host.watch(text).then(
        () => false,
        () => true,
      )
    )
      return;
    host.root.querySelector("dialog[open]")?.addEventListener("close", done);
  }
}
