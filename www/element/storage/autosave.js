// Keeps one game in its slot, move by move.

/** @import { Game } from "../engine.js" */
/** @import { Store } from "./store.js" */
import { Entry, resume } from "../engine.js";

export class Autosave {
  /** @type {{ game: Game, entry: Entry } | { saved: string, text: string }} Text while asleep. */
  #held;
  /** What the slot held when this tab last read or wrote it. */
  #seen;
  #store;
  #bestKey;
  #isCutting = false;
  #isWriteDue = false;

  /**
   * @param {Store} store
   * @param {{ game: Game, entry: Entry, text?: string }} opened
   */
  constructor(store, { game, entry, text }) {
    this.#store = store;
    this.#held = { game, entry };
    this.#seen = text ?? null;
    this.rules = game.rules;
    this.slot = store.slot(this.rules);
    this.#bestKey = store.bestKey(this.rules);
  }

  get game() {
    return this.#awake.game;
  }

  get id() {
    return this.#awake.entry.id;
  }

  /** Raises the records to this game's, and gives the best score. */
  keepBest() {
    return this.#awake.entry.keepBest(this.#store.local, this.#bestKey);
  }

  /** Stores the change that was just made to the game. */
  record() {
    const { game, entry } = this.#awake;
    entry.note(game);
    // A script can make moves faster than pieces are stored. Writing once, when it
    // pauses, keeps the cost of each move flat.
    if (!entry.long) this.write();
    else if (!this.#isWriteDue) {
      this.#isWriteDue = true;
      queueMicrotask(() => this.#isWriteDue && this.write());
    }
  }

  write() {
    const { game, entry } = this.#awake;
    this.#isWriteDue = false;
    this.#seen = entry.write(game);
    this.#store.local.setItem(this.slot, this.#seen);
    if (entry.long && !this.#isCutting) this.#cut(game, entry);
  }

  /** Whether another tab has written to the slot. */
  isStale() {
    const text = this.#store.local.getItem(this.slot);
    if (text === this.#seen) return false;
    if (text === null) this.standAlone();
    return text !== null;
  }

  /** For when the slot has lost this game: the pieces may be gone too, so the next write holds all of it. */
  standAlone() {
    this.#seen = null;
    this.#awake.entry.detach();
  }

  /** Takes on another tab's moves, where that needs nothing from the vault. Says whether it did. */
  catchUp() {
    const { game, entry } = this.#awake;
    const found = this.#store.read(this.slot);
    if (!found?.entry.catchUp(entry, game)) {
      found?.entry.free();
      return false;
    }
    entry.free();
    this.#held = { game, entry: found.entry };
    this.#seen = found.text;
    return true;
  }

  /** Finishes writing, and gives back the game's wasm memory until it is next used. */
  sleep() {
    if (this.#isWriteDue) this.write();
    if ("saved" in this.#held) return;
    const { game, entry } = this.#held;
    this.#held = { saved: game.save(), text: entry.write(game) };
    game.free();
    entry.free();
  }

  get #awake() {
    if ("saved" in this.#held) {
      const entry = /** @type {Entry} */ (Entry.parse(this.#held.text));
      this.#held = { game: resume(this.#held.saved, new Uint8Array()), entry };
    }
    return this.#held;
  }

  /**
   * @param {Game} game
   * @param {Entry} entry
   */
  async #cut(game, entry) {
    this.#isCutting = true;
    try {
      await this.#store.storePiece(entry, game);
    } catch {
      // With no vault, the entry just goes on growing.
      return;
    }
    this.#isCutting = false;
    if (!("entry" in this.#held) || this.#held.entry !== entry || this.isStale() || !this.#seen) return;
    entry.commit();
    this.write();
  }
}
