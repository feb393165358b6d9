// The viewer, for the player's own games and for those that others send.

/** @import { Host } from "../../element/host.js" */
/** @import { Source } from "../../session/read-game.js" */
import { init, resume, timesOf } from "../../platform/everything.js";
import { openViewer } from "./viewer.js";

export default class Replays {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {Source} [source] By default, the game on the board.
   * @param {{ reviews?: boolean, entry?: string }} [options] One of the player's stored games has an entry.
   */
  async open(source, { reviews = false, entry } = {}) {
    const host = this.#host;
    const importer = await host.feature("import");
    // A game from elsewhere is read by another wasm file.
    const [{ save, checkpoints, times }] = await Promise.all([importer.read(source ?? host.save()), init()]);
    const origin = entry || source === undefined ? "retry" : "challenge";
    openViewer(host, resume(save, checkpoints), {
      reviews,
      origin,
      times: entry ? (timesOf(entry) ?? null) : times,
    });
  }
}
