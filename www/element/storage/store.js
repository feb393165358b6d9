// Where one element's games live. docs/formats.md lists the keys.

/** @import { Game, Rules } from "../engine.js" */
import { Entry } from "../engine.js";
import { Local } from "./local.js";
import { MemoryVault, Vault } from "./vault.js";

/**
 * @typedef {"unsaved" | "damaged" | "newer" | "unreadable"} Trouble
 * @typedef {{ game: Game, entry: Entry, text: string }} Opened
 */

export class Store {
  #warn;
  #shelved;
  #hasFailed = false;

  /**
   * @param {string | null} storageKey Without one, nothing outlasts the page.
   * @param {(trouble: Trouble) => void} warn
   * @param {() => void} shelved Hears that an earlier game was added.
   */
  constructor(storageKey, warn, shelved) {
    this.name = storageKey ? `twenty48:${storageKey.replace(/[%:]/g, encodeURIComponent)}:` : undefined;
    this.local = new Local(this.name, () => {
      if (!this.#hasFailed) warn("unsaved");
      this.#hasFailed = true;
    });
    this.vault = this.name ? new Vault(this.name) : new MemoryVault();
    this.#warn = warn;
    this.#shelved = shelved;
  }

  /**
   * The key of the game in progress under these rules.
   * @param {Rules} rules
   */
  slot({ mode, rows, cols, merge, fourChance, target }) {
    return `game:${mode}-${rows}x${cols}-${merge}-${fourChance}-${target}`;
  }

  /** @param {Rules} rules */
  bestKey({ rows, cols, merge, fourChance }) {
    return `best:${rows}x${cols}-${merge}-${fourChance}`;
  }

  /** @returns {Record<string, string>} */
  get settings() {
    try {
      const stored = Object.entries(JSON.parse(this.local.getItem("settings") ?? "{}"));
      return Object.fromEntries(stored.filter(([, value]) => typeof value === "string"));
    } catch {
      return {};
    }
  }

  /** @param {Record<string, string | undefined>} changes `undefined` forgets a setting. */
  changeSettings(changes) {
    this.local.setItem("settings", JSON.stringify({ ...this.settings, ...changes }));
  }

  /**
   * The entry in a slot. One that does not open is put out of harm's way.
   * @param {string} slot
   */
  read(slot) {
    const text = this.local.getItem(slot);
    if (text === null) return undefined;
    try {
      const entry = Entry.parse(text);
      if (entry) return { entry, text };
      this.#spare(slot, "newer");
    } catch {
      this.#setAside(slot, text);
    }
    return undefined;
  }

  /**
   * The game in a slot: at once, unless it is long enough to have pieces in the vault.
   * @param {string} slot
   * @returns {Opened | undefined | Promise<Opened | undefined>}
   */
  open(slot) {
    const found = this.read(slot);
    if (!found) return undefined;
    /** @param {Map<string, string>} pieces */
    const restore = (pieces) => {
      try {
        return { ...found, game: found.entry.restore(pieces) };
      } catch {
        this.#setAside(slot, found.text);
        return undefined;
      }
    };
    if (!found.entry.pieced) return restore(new Map());
    return this.pieces(`${found.entry.id}:`).then(restore, () => void this.#spare(slot, "unreadable"));
  }

  /** @param {string} start How the pieces' names start. */
  async pieces(start) {
    const stored = await this.vault.entries(`piece:${start}`);
    return new Map([...stored].map(([key, text]) => [key.slice("piece:".length), text]));
  }

  /**
   * Stores the next piece of a long game.
   * @param {Entry} entry
   * @param {Game} game
   */
  storePiece(entry, game) {
    const [name, text] = entry.cut(game);
    return this.vault.write([[`piece:${name}`, text]]);
  }

  /**
   * Keeps a slot's game among the earlier ones, if it is worth that, and gives its text.
   * @param {string} slot
   * @param {string} successor The id of the game that takes the slot.
   */
  shelve(slot, successor) {
    const found = this.read(slot);
    if (!found) return undefined;
    const { id, worthKeeping } = found.entry;
    found.entry.free();
    if (!worthKeeping || id === successor) return undefined;
    // It waits in localStorage until the vault has it, in case the tab closes first.
    this.local.setItem(`earlier:${id}`, found.text);
    this.flushShelf().then(this.#shelved);
    return found.text;
  }

  /**
   * An earlier game as it is stored now. Another tab or an import may have taken it further.
   * @param {string} text Its entry as it once was.
   */
  async latest(text) {
    const known = Entry.parse(text);
    const key = `earlier:${known?.id}`;
    known?.free();
    const stored = this.local.getItem(key) ?? (await this.vault.entries(key).catch(() => {}))?.get(key);
    return Entry.parse(stored ?? text);
  }

  /** @param {string} id */
  unshelve(id) {
    this.local.setItem(`earlier:${id}`, null);
    this.vault.write([[`earlier:${id}`, null]]).catch(() => {});
  }

  /** Moves earlier games on to the vault. Without one, they stay where they are. */
  async flushShelf() {
    const waiting = this.local.entries("earlier:");
    if (!waiting.size) return;
    try {
      await this.vault.write(waiting);
    } catch {
      return;
    }
    for (const [key, text] of waiting) if (this.local.getItem(key) === text) this.local.setItem(key, null);
  }

  /** The characters stored in all. */
  async size() {
    const texts = [...this.local.entries(""), ...(await this.vault.entries(""))];
    return texts.reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  /**
   * @param {string} slot
   * @param {string} text
   */
  #setAside(slot, text) {
    this.local.setItem(`damaged:${Date.now()}:${slot}`, text);
    this.local.setItem(slot, null);
    this.#warn("damaged");
  }

  /**
   * @param {string} slot
   * @param {Trouble} trouble
   */
  #spare(slot, trouble) {
    this.local.spare(slot);
    this.#warn(trouble);
  }
}
