// Connects one library to IndexedDB and a timer. Every decision is the library's: see docs/library.md.

/** @import { Amendment, Change, Effect, Game, GameOptions, Notice, Settings, Snapshot, Suspended, Texts } from "../platform/play.js" */
import { IndexedDbStore } from "../platform/indexed-db-store.js";
import { MemoryStore } from "../platform/memory-store.js";
import { Library } from "../platform/play.js";
import { earlySettings, storagePrefix } from "./early-settings.js";

/**
 * @typedef {{ show(change: Change, snapshot: Snapshot): void, notify(notice: Notice): void }} Listener
 * @typedef {{ suspended: Suspended | undefined, database: Texts }} Handover All that an unstored session holds.
 */

export class GameSession {
  /** @type {import("./catalogue.js").CatalogueCache | undefined} There is none until a screen reads all the games. */
  catalogueCache;
  /** @type {Library | undefined} There is none until the wasm has loaded, nor while the session sleeps. */
  #library;
  /** @type {Game | undefined} */
  #game;
  /** @type {GameOptions | undefined} */
  #options;
  /** @type {Suspended | undefined} */
  #suspended;
  /** @type {(() => void)[]} */
  #waiting = [];
  /** @type {{ resolve(): void, reject(cause: unknown): void }[]} One for each call to `amend` that has not ended. */
  #amending = [];
  /** @type {unknown} */
  #lastWriteError;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #settingsWithoutLibrary;
  #element;
  #listener;

  /**
   * @param {HTMLElement} element Without a `storage-key`, nothing outlasts the page.
   * @param {Listener} listener
   */
  constructor(element, listener) {
    this.#element = element;
    this.#listener = listener;
    this.name = storagePrefix(element.getAttribute("storage-key"));
    this.#settingsWithoutLibrary = earlySettings(this.name);
    this.database = this.name
      ? new IndexedDbStore(this.name, () => this.#library?.databaseLost())
      : new MemoryStore();
  }

  /** Wakes the session if it sleeps. */
  get library() {
    if (this.#library) return this.#library;
    /** @type {Library} */
    const library = new Library(this.name, this.#element, (effect) => this.#perform(effect, library));
    const suspended = this.#suspended;
    [this.#library, this.#suspended] = [library, undefined];
    library.setStrict(this.#element.hasAttribute("strict"));
    if (suspended) library.resume(suspended, this.#options);
    return library;
  }

  /** The game on the board. It stays the same object when another game takes its place. */
  get game() {
    const { library } = this;
    this.#game ??= library.game();
    return /** @type {Game} */ (this.#game);
  }

  /** @returns {Partial<Settings>} */
  get settings() {
    return this.#library?.settings ?? this.#settingsWithoutLibrary;
  }

  /** @param {GameOptions | undefined} options The host's. */
  configure(options) {
    this.library.configure(options);
    this.#options = options;
  }

  /** Resolves once no command is waiting for the database. */
  async settled() {
    if (this.#library?.isWaiting) await new Promise((resolve) => this.#waiting.push(() => resolve(0)));
  }

  /**
   * Has the library make the changes that a catalogue asks for.
   * @param {Amendment[]} amendments
   * @returns {Promise<void>} Rejects with the database's error.
   */
  amend(amendments) {
    return new Promise((resolve, reject) => {
      this.#amending.push({ resolve, reject });
      this.library.amend(amendments);
    });
  }

  /** Frees the wasm memory, the timer and the connection. Using `library` or `game` brings them back. */
  async sleep() {
    while (this.#amending.length) await this.amend([]);
    const library = this.#library;
    if (library) {
      this.#suspended = library.suspend();
      this.#settingsWithoutLibrary = library.settings;
      this.#game?.free();
      library.free();
    }
    this.catalogueCache?.free();
    this.catalogueCache = undefined;
    this.#library = undefined;
    this.#game = undefined;
    clearTimeout(this.#timer);
    this.database.close();
    this.#endWaiting();
  }

  /** @returns {Promise<Handover>} */
  async handOver() {
    const suspended = this.#library?.suspend() ?? this.#suspended;
    return { suspended, database: await this.database.read([""]) };
  }

  /** @param {Handover} handover From before a reload. Call it before the game opens. */
  takeOver({ suspended, database }) {
    // The new page says for itself which screen it shows.
    this.#suspended = suspended && { ...suspended, isClockPaused: false };
    this.database = new MemoryStore(database);
  }

  /**
   * @param {Effect} effect
   * @param {Library} library
   */
  #perform(effect, library) {
    /** @param {() => void} input A library that has been freed gets no answer. */
    const answer = (input) => {
      if (library === this.#library) input();
      this.#endWaiting();
    };
    switch (effect.kind) {
      case "show":
        return this.#listener.show(effect.change, effect.snapshot);
      case "notify":
        return this.#listener.notify(effect.notice);
      case "readDatabase":
        return this.database
          .read(effect.prefixes)
          .catch(() => undefined)
          .then((found) => answer(() => library.databaseRead(found)));
      case "writeDatabase":
        return this.#write(effect.steps).then((outcome) =>
          answer(() => library.databaseWritten(effect.name, outcome)),
        );
      case "wake":
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => answer(() => library.wake()), effect.ms);
        return undefined;
      case "defer":
        return queueMicrotask(() => answer(() => library.sync()));
      case "amended":
        if (effect.succeeded) return this.#amending.shift()?.resolve();
        return this.#amending.shift()?.reject(this.#lastWriteError);
    }
  }

  /** @param {import("../platform/play.js").Step[]} steps */
  async #write(steps) {
    try {
      return (await this.database.write(steps)) ? "done" : "unmet";
    } catch (error) {
      this.#lastWriteError = error;
      return "failed";
    }
  }

  #endWaiting() {
    if (!this.#library?.isWaiting) for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
