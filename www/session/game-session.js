// Runs one library against the browser's stores. Every decision is the library's: see docs/library.md.

/** @import { Change, Effects, GameOptions, Inputs } from "../platform/lean.js" */
import { IndexedDbStore } from "../platform/indexed-db-store.js";
import { Library } from "../platform/lean.js";
import { LocalStore } from "../platform/local-store.js";
import { MemoryStore } from "../platform/memory-store.js";

export class GameSession {
  /** @type {Change | undefined} The first change to the game that the last input made. */
  outcome;
  /** @type {Library | undefined} Not until the wasm has loaded, nor while the session sleeps. */
  #library;
  /** @type {GameOptions | undefined} */
  #options;
  /** @type {{ slot: string, entry: string, unsaved: [string, string][] } | undefined} */
  #suspended;
  /** @type {(() => void)[]} */
  #waiting = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #listener;

  /**
   * @param {string | null} storageKey Without one, nothing outlasts the page.
   * @param {Pick<Effects, "show" | "tell">} listener
   */
  constructor(storageKey, listener) {
    this.name = storageKey ? `twenty48:${storageKey.replace(/[%:]/g, encodeURIComponent)}:` : "";
    this.local = new LocalStore(this.name);
    this.database = this.name
      ? new IndexedDbStore(this.name, () => this.#library && this.give("lost"))
      : new MemoryStore();
    this.#listener = listener;
  }

  /** @returns {Record<string, string | undefined>} */
  get settings() {
    if (this.#library) return this.#library.give("settings");
    // The first paint does not wait for the wasm. Each stored value follows a stamp of twelve characters.
    const early = (/** @type {string} */ name) => [name, this.local.texts.get(`setting:${name}`)?.slice(12)];
    return Object.fromEntries(["theme", "lang", "arrows"].map(early));
  }

  /** @param {Record<string, string | undefined>} changes `undefined` forgets a setting. */
  changeSettings(changes) {
    for (const [name, value] of Object.entries(changes)) this.give("changeSetting", name, value ?? "");
  }

  /**
   * @param {GameOptions | undefined} options The host's.
   * @param {"open" | "openLast" | "openHostGame"} command
   */
  open(options, command) {
    this.give("configure", options);
    this.#options = options;
    this.give(command);
    return this.settled();
  }

  /** Takes in the time, and what other tabs have stored. */
  sync() {
    this.give("pause");
  }

  /** Resolves once no command is waiting for the database. */
  async settled() {
    if (this.#library?.give("isWaiting"))
      await new Promise((resolve) => this.#waiting.push(() => resolve(0)));
  }

  /** Frees the wasm memory, the timer and the connection. Any input brings them back. */
  sleep() {
    if (this.#library)
      this.#suspended = {
        entry: this.give("suspend"),
        slot: this.give("slot"),
        unsaved: this.give("unsaved"),
      };
    this.#library?.free();
    this.#library = undefined;
    clearTimeout(this.#timer);
    this.database.close();
  }

  /**
   * Gives the library one input, and runs the effects.
   * @template {keyof Inputs} Name
   * @param {Name} name
   * @param {Parameters<Inputs[Name]>} values
   */
  give(name, ...values) {
    const library = this.#library ?? this.#wake();
    library.tick(Date.now(), performance.now(), !document.hidden);
    // A tab that may be closing leaves what it has not seen to one whose notices the player can read.
    if (name !== "pause" || !document.hidden)
      this.local.poll(name !== "move", (key, text) => library.give("localChanged", key, text));
    try {
      return library.give(name, ...values);
    } finally {
      this.#runEffects(library);
    }
  }

  #wake() {
    const library = new Library();
    library.give("configure", this.#options);
    for (const item of this.local.texts) library.give("localChanged", ...item);
    for (const item of this.#suspended?.unsaved ?? []) library.give("set", ...item);
    if (this.#suspended) library.give("resume", this.#suspended.slot, this.#suspended.entry);
    this.#suspended = undefined;
    this.#library = library;
    return library;
  }

  /** @param {Library} library */
  #runEffects(library) {
    /** @type {GameSession["give"]} A library that has been freed gets no answer. */
    const answer = (...input) => /** @type {any} */ (library === this.#library && this.give(...input));
    /** @type {Change | undefined} */
    let outcome;
    /** @type {Effects} */
    const effects = {
      show: (change, snapshot) => {
        if (change.kind !== "sync") outcome ??= change;
        this.#listener.show(change, snapshot);
      },
      tell: this.#listener.tell,
      writeLocal: (key, text) => library.give("localWritten", this.local.write(key, text)),
      readDatabase: async (starts) => {
        const found = await this.database.read(starts).catch(() => {});
        if (library === this.#library) for (const item of found ?? []) library.give("found", ...item);
        answer("read", Boolean(found));
      },
      writeDatabase: async (name, steps) => {
        const isMet = await this.database.write(steps).catch(() => {});
        answer("written", name, isMet ? "done" : isMet === false ? "unmet" : "failed");
      },
      wake: (ms) => {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(answer, ms, "wake");
      },
      pause: () => queueMicrotask(() => answer("pause")),
    };
    // A listener may give more input, or put the session to sleep.
    while (library === this.#library) {
      const [name, ...values] = library.nextEffect() ?? [];
      if (!name) break;
      Reflect.apply(effects[name], undefined, values);
    }
    this.outcome = outcome;
    if (this.#waiting.length && !this.#library?.give("isWaiting"))
      for (const end of this.#waiting.splice(0)) end();
  }
}
