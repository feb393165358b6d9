// Texts by key, in IndexedDB. A write is on disk when it answers, and no request goes unanswered.

/** @import { Step } from "./lean.js" */

const TEXTS = "texts";
/** A browser hands over this many texts without holding up the page. */
const PAGE = 500;
/** Patience is counted in ticks, so that time in which the page was busy does not use it up. */
const TICK_MS = 250;
/** A write waits for the disk, and nobody waits for it. */
const WRITE_FACTOR = 5;
const CONNECTION_ERRORS = ["InvalidStateError", "UnknownError"];

export class IndexedDbStore {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  /** In ticks. It doubles when it runs out, so that a slow device gets there in the end. */
  #patience = 7;
  #name;
  #onLost;

  /**
   * @param {string} name
   * @param {() => void} onLost Hears that the database has been deleted.
   */
  constructor(name, onLost) {
    this.#name = name;
    this.#onLost = onLost;
  }

  /** The connection stays open, since that is the only way to hear of a deletion. */
  open() {
    this.#connection ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name);
      request.onupgradeneeded = () => request.result.createObjectStore(TEXTS);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => {
          this.close();
          this.#onLost();
        };
        resolve(database);
      };
    });
    return this.#connection;
  }

  /** What has been asked for still runs. */
  close() {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = undefined;
  }

  /**
   * The keys that start with each of these in turn, with their texts, from one transaction.
   * @param {string[]} starts
   */
  async read(starts) {
    /** @type {[string, string][]} */
    const found = [];
    await this.#transact("readonly", (store, noteProgress) => {
      found.length = 0;
      /** @type {(index: number, after?: IDBValidKey) => void} */
      const readPage = (index, after) => {
        const range = IDBKeyRange.bound(after ?? starts[index], `${starts[index]}\uffff`, Boolean(after));
        const [keys, texts] = [store.getAllKeys(range, PAGE), store.getAll(range, PAGE)];
        texts.onsuccess = () => {
          noteProgress();
          for (const [at, key] of keys.result.entries()) found.push([`${key}`, `${texts.result[at]}`]);
          const last = keys.result[PAGE - 1];
          if (last) readPage(index, last);
          else if (starts[index + 1]) readPage(index + 1);
        };
      };
      readPage(0);
    });
    return found;
  }

  /**
   * Takes all of the steps or none. Gives `false` if one of them expected something else.
   * @param {Step[]} steps
   */
  write(steps) {
    let isMet = true;
    const done = this.#transact("readwrite", (store) => {
      /** @type {<Result>(request: IDBRequest<Result>, holds: (result: Result) => boolean) => void} */
      const expect = (request, holds) => {
        request.onsuccess = () => {
          isMet = holds(request.result);
          if (!isMet) store.transaction.abort();
        };
      };
      for (const step of steps) {
        if ("key" in step) {
          const { key, text, old } = step;
          // The core has seen half a surrogate pair as U+FFFD.
          if (old !== undefined)
            expect(store.get(key), (held = "") => [old, text].includes(`${held}`.toWellFormed()));
          store.put(text, key);
        } else if (step.count === undefined) store.delete(IDBKeyRange.bound(step.from, step.to));
        else expect(store.count(IDBKeyRange.bound(step.from, step.to)), (count) => count === step.count);
      }
    });
    return done.then(
      () => true,
      (error) => isMet && Promise.reject(error),
    );
  }

  /**
   * A browser may close the connection without an event, as iOS does in a background tab. So a request
   * that such a connection refuses is repeated on a new one.
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore, noteProgress: () => void) => void} work
   */
  #transact(mode, work) {
    return this.#attempt(mode, work).catch((error) =>
      CONNECTION_ERRORS.includes(error.name) ? this.#attempt(mode, work) : Promise.reject(error),
    );
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore, noteProgress: () => void) => void} work
   */
  #attempt(mode, work) {
    const patience = this.#patience;
    let ticks = 0;
    /** @type {ReturnType<typeof setInterval>} */
    let timer;
    return new Promise((resolve, reject) => {
      /** @param {unknown} error The connection may be to blame, so the next request gets another. */
      const fail = (error) => {
        this.close();
        reject(error);
      };
      timer = setInterval(() => {
        if (++ticks < patience * (mode === "readonly" ? 1 : WRITE_FACTOR)) return;
        this.#patience = patience * 2;
        fail(new Error("IndexedDB is not answering."));
      }, TICK_MS);
      /** @param {IDBDatabase} database */
      const start = (database) => {
        const transaction = database.transaction(TEXTS, mode, { durability: "strict" });
        transaction.oncomplete = resolve;
        // With no error, one of our own conditions did not hold.
        transaction.onabort = () =>
          transaction.error ? fail(transaction.error) : reject(new Error("IndexedDB gave up."));
        try {
          work(transaction.objectStore(TEXTS), () => {
            ticks = 0;
          });
        } catch (error) {
          // Left alone, it would commit the steps so far.
          transaction.abort();
          throw error;
        }
      };
      this.open().then(start).catch(fail);
    }).finally(() => clearInterval(timer));
  }
}
