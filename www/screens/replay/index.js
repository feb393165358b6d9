// Opens a game's replay or its review. The game may be one of the player's own, or one that they were sent.

/** @import { Host } from "../../element/host.js" */
/** @import { Listing, Times } from "../../platform/everything.js" */
/** @import { Read, Source as Input } from "../../session/read-game.js" */
import { today } from "../../platform/calendar.js";
import { dailyDate, init, resume, timesOf } from "../../platform/everything.js";
import { fault } from "../../platform/fault.js";
import { findGame, readDay, readSave } from "../../session/collection.js";
import { lockedScreen, strictScreen } from "./locked.js";
import { ReviewScreen } from "./review/index.js";
import { Viewer } from "./viewer.js";

/**
 * Where a game came from.
 * @typedef {object} Source
 * @property {string} address That of its replay. Its review's has "/review" after it.
 * @property {string} parent The address that Back leads to, if this screen was the first.
 * @property {boolean} isOwn Whether it is among the player's games.
 * @property {boolean} isImported
 * @property {Times | null | undefined} times
 * @property {Listing | undefined} [listing] With it, the game can be continued or deleted.
 * @property {() => boolean} hasChanged Whether the address may lead to another game by now.
 */

export default class Replays {
  /** @type {Read | undefined} The game that the host last passed to `replay()`. It is too long for an address. */
  #given;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Input} [input] By default, the game on the board. */
  async open(input) {
    [this.#given] = await Promise.all([input === undefined ? undefined : this.#read(input), init()]);
    await this.#host.router.go(this.#given ? "replay/given" : "replay");
  }

  /** @param {string} address */
  async screen(address) {
    const replayAddress = address === "review" ? "replay" : address.replace(/\/review$/, "");
    const [[{ save, checkpoints }, source]] = await Promise.all([this.#find(replayAddress), init()]);
    const game = resume(save, checkpoints);
    // A game that the host has passed in is the host's to show.
    if (replayAddress !== "replay/given" && this.#host.isStrict && (this.#host.isLocked || !game.over)) {
      game.free();
      return this.locked(source.parent);
    }
    const date = dailyDate(game);
    const day = date ? await readDay(this.#host.storage, date).catch(() => undefined) : undefined;
    // A replay would give a first try the coach, a way to take moves back, or a look at its tiles.
    if (date && (day ? !day.isOver : date >= today() && !source.isOwn)) {
      game.free();
      return lockedScreen(this.#host, date, Boolean(day), source.parent);
    }
    return address === replayAddress
      ? new Viewer(this.#host, game, source)
      : new ReviewScreen(this.#host, game, source);
  }

  /** @param {string} parent */
  locked(parent) {
    return strictScreen(this.#host, parent);
  }

  /**
   * @param {string} address
   * @returns {Promise<[Read, Source]>}
   */
  async #find(address) {
    const host = this.#host;
    const [, sent] = address.split(/^game=/);
    if (sent !== undefined || address === "replay/given") {
      const game = sent === undefined ? this.#given : await this.#read(sent);
      if (!game) throw fault("GameGone", "No game has been given.");
      const hasChanged = () => sent === undefined && game !== this.#given;
      return [game, { address, parent: "", isOwn: false, isImported: true, times: game.times, hasChanged }];
    }

    const [saveInPlay, { entry, snapshot }] = [host.save(), host];
    // Any of the player's games may be the one in Play.
    const own = { address, isOwn: true, hasChanged: () => saveInPlay !== host.save() };
    const [, parent, key] = address.match(/^(daily|you\/games)\/(.*)/) ?? [];
    await init();
    if (!parent) {
      const isImported = snapshot.origin === "imported";
      return [await this.#read(saveInPlay), { ...own, parent: "", isImported, times: timesOf(entry) }];
    }
    // A daily result has no Continue, since an undo could alter it.
    const listing = parent === "daily" ? undefined : await findGame(host.storage, key);
    const text = parent === "daily" ? (await readDay(host.storage, key))?.entry : listing?.text;
    if (!text) throw fault("GameGone", "No such game is stored.");
    const game = await this.#read(await readSave(host.storage, listing ?? { text }));
    const isImported = Boolean(listing?.tags.includes("imported"));
    return [game, { ...own, parent, isImported, times: timesOf(text), listing }];
  }

  /** @param {Input} input */
  async #read(input) {
    return (await this.#host.feature("import")).read(input);
  }
}
