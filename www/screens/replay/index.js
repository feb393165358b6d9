// Opens the viewer, on one of the player's own games or on one that they were sent.

/** @import { Host } from "../../element/host.js" */
/** @import { Read, Source } from "../../session/read-game.js" */
/** @import { ViewerOptions } from "./viewer.js" */
import { init, resume, timesOf } from "../../platform/everything.js";
import { fault } from "../../platform/fault.js";
import { findGame, readDay, readSave } from "../../session/collection.js";
import { Viewer } from "./viewer.js";

export default class Replays {
  /** @type {Read | undefined} The game that the host last passed to `replay()`. It is too long for an address. */
  #given;
  /** @type {Viewer | undefined} */
  #latest;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Source} [source] By default, the game on the board. */
  async open(source) {
    [this.#given] = await Promise.all([source === undefined ? undefined : this.#read(source), init()]);
    this.#latest?.dispose();
    await this.#host.router.go("replay");
  }

  /** @param {string} address */
  async screen(address) {
    const [game, options] = await this.#find(address);
    await init();
    this.#latest = new Viewer(this.#host, resume(game.save, game.checkpoints), options);
    return this.#latest;
  }

  /**
   * @param {string} address
   * @returns {Promise<[Read, ViewerOptions]>}
   */
  async #find(address) {
    const host = this.#host;
    const [, isSent] = address.match(/^(game=)/) ?? [];
    const other = isSent
      ? await this.#read(address.slice(isSent.length))
      : address === "replay" && this.#given;
    if (other) return [other, { parent: "", isOwn: false, times: other.times }];
    if (address === "replay" || address === "review") {
      const [game, { entry }] = [await this.#read(host.save()), host];
      await init();
      return [game, { parent: "", isOwn: true, reviews: address === "review", times: timesOf(entry) }];
    }

    const [, parent, key] = /** @type {string[]} */ (address.match(/^(daily|you\/games)\/(.*)/));
    // A daily result has no Continue, since an undo could alter it.
    const listing = parent === "daily" ? undefined : await findGame(host.storage, key);
    const text = parent === "daily" ? (await readDay(host.storage, key))?.entry : listing?.text;
    if (!text) throw fault("GameGone", "No such game is stored.");
    const game = await this.#read(await readSave(host.storage, listing ?? { text }));
    return [game, { parent, isOwn: true, times: timesOf(text), listing }];
  }

  /** @param {Source} source */
  async #read(source) {
    return (await this.#host.feature("import")).read(source);
  }
}
