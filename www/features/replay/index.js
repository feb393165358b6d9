// The viewer, for the player's own games and for those that others send.

/** @import { Host } from "../../element/host.js" */
/** @import { Source } from "../../session/read-game.js" */
import { resume } from "../../platform/full.js";
import { openViewer } from "./viewer.js";

export default class Replays {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {Source} [source] By default, the game on the board.
   * @param {{ reviews?: boolean, isOwn?: boolean }} [options]
   */
  async open(source, { reviews = false, isOwn = source === undefined } = {}) {
    const host = this.#host;
    const { save, checkpoints } = await (await host.feature("import")).read(source ?? host.save());
    openViewer(host, resume(save, checkpoints), { reviews, origin: isOwn ? "retry" : "challenge" });
  }
}
