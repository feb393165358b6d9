// Texts by key, in IndexedDB. A write is on disk when it answers, and no request goes unanswered.

/** @import { IDBPDatabase, IDBPObjectStore } from "idb" */
/** @import { Step, Texts } from "./play.js" */
import { openDB } from "idb";

/** @typedef {IDBPObjectStore<unknown, [string], string, "readwrite">} Store */

const TEXTS = "texts";
/** A browser hands over this many texts without holding up the page. */
const PAGE = 2000;
/** The timeout is counted in ticks, so that time in which the page was busy does not use it up. */
const TICK_MS = 250;
/** A write waits for the disk, and nobody waits for it. */
const WRITE_TIMEOUT_FACTOR = 5;
/** How a connection fails once the browser has closed it without an event, as iOS does in a background tab. */
const CONNECTION_ERRORS = ["InvalidStateError", "UnknownError"];

export class IndexedDbStore {
  /** @type {Promise<IDBPDatabase> | undefined} */
  #connection;
  /** It doubles each time that it runs out, so that a slow device gets there in the end. */
  #timeoutTicks = 7;
  #name;
  #onLost;

  /**
   * @param {string} name
   * @param {() => void} onLost Called when the database has been deleted.
   */
  constructor(name, onLost) {
    this.#name = name;
    this.#onLost = onLost;
  }

  /** The connection stays open, since that is the only way to learn of a deletion. */
  async open() {
    const lose = () => {
      this.close();
      this.#onLost();
    };
    this.#connection ??= openDB(this.#name, undefined, {
      upgrade: (database) => database.createObjectStore(TEXTS),
      blocking: lose,
      terminated: lose,
    });
    return this.#connection;
  }

  /** Transactions that have started still run. */
  close() {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = undefined;
  }

  /**
   * The keys that start with each of these in turn, with their texts, from one transaction.
   * @param {string[]} prefixes
   * @param {Set<string>} [known] Keys whose texts the caller has, and which may come back empty.
   */
  read(prefixes, known) {
    return this.#transact("readonly", async (store, noteProgress) => {
      /** @type {Texts} */
      const found = [];
      for (const prefix of prefixes) {
        /** @type {IDBValidKey | undefined} */
        let last;
        do {
          const range = IDBKeyRange.bound(last ?? prefix, `${prefix}\uffff`, last !== undefined);
          const listing = store.getAllKeys(range, PAGE);
          const isKnown = known?.size && (await listing).every((key) => known.has(`${key}`));
          const [keys, texts] = await Promise.all([listing, isKnown ? [] : store.getAll(range, PAGE)]);
          noteProgress();
          for (const [index, key] of keys.entries()) found.push([`${key}`, `${texts[index] ?? ""}`]);
          last = keys[PAGE - 1];
        } while (last !== undefined);
      }
      return found;
    });
  }

  /**
   * Takes all of the steps or none. Gives `false` if the condition of one did not hold.
   * @param {Step[]} steps
   */
  async write(steps) {
    try {
      await this.#transact("readwrite", (store) => Promise.all(steps.map((step) => take(store, step))));
      return true;
    } catch (error) {
      if (error instanceof UnmetCondition) return false;
      throw error;
    }
  }

  /**
   * @template Result
   * @param {"readonly" | "readwrite"} mode
   * @param {(store: Store, noteProgress: () => void) => Promise<Result>} work
   */
  #transact(mode, work) {
    return this.#attempt(mode, work).catch((error) =>
      CONNECTION_ERRORS.includes(error.name) ? this.#attempt(mode, work) : Promise.reject(error),
    );
  }

  /**
   * @template Result
   * @param {"readonly" | "readwrite"} mode
   * @param {(store: Store, noteProgress: () => void) => Promise<Result>} work
   */
  async #attempt(mode, work) {
    const timeoutTicks = this.#timeoutTicks;
    let ticks = 0;
    let timer;
    /** @type {Promise<never>} */
    const timeout = new Promise((_, reject) => {
      timer = setInterval(() => {
        if (++ticks < timeoutTicks * (mode === "readonly" ? 1 : WRITE_TIMEOUT_FACTOR)) return;
        this.#timeoutTicks = timeoutTicks * 2;
        reject(new Error("IndexedDB is not answering."));
      }, TICK_MS);
    });
    const noteProgress = () => {
      ticks = 0;
    };
    const opened = this.open();
    const connection = this.#connection;
    try {
      const done = opened.then((database) => run(database, mode, (store) => work(store, noteProgress)));
      return await Promise.race([done, timeout]);
    } catch (error) {
      // The connection may be to blame, so the next request gets another, unless one already has.
      if (!(error instanceof UnmetCondition) && this.#connection === connection) this.close();
      throw error;
    } finally {
      clearInterval(timer);
    }
  }
}

class UnmetCondition extends Error {}

/**
 * Runs one transaction, and rolls it back if `work` fails.
 * @template Result
 * @param {IDBPDatabase} database
 * @param {"readonly" | "readwrite"} mode
 * @param {(store: Store) => Promise<Result>} work
 */
async function run(database, mode, work) {
  const transaction = database.transaction(TEXTS, mode, { durability: "strict" });
  try {
    const [result] = await Promise.all([work(/** @type {Store} */ (transaction.store)), transaction.done]);
    return result;
  } catch (error) {
    // Where the browser has ended the transaction, its own error is the cause.
    const cause = transaction.error ?? error;
    if (!transaction.error && Object(error).name !== "AbortError") transaction.abort();
    throw cause;
  }
}

/**
 * Queues one step's requests at once, so that the steps keep their order.
 * @param {Store} store
 * @param {Step} step
 */
async function take(store, step) {
  if (step.kind === "put") await store.put(step.text, step.key);
  else if (step.kind === "remove") await store.delete(IDBKeyRange.bound(step.from, step.to));
  else if (step.kind === "expect") {
    if ((await store.count(IDBKeyRange.bound(step.from, step.to))) !== step.count) throw new UnmetCondition();
  } else {
    const [held = ""] = await Promise.all([store.get(step.key), store.put(step.text, step.key)]);
    // The core has seen half a surrogate pair as U+FFFD.
    if (![step.old, step.text].includes(`${held}`.toWellFormed())) throw new UnmetCondition();
  }
}
