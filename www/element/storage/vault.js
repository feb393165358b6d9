// What can wait a moment to be written: texts by key, in IndexedDB.

const TEXTS = "texts";

/** @param {string} start */
const startingWith = (start) => IDBKeyRange.bound(start, `${start}\uffff`);

export class Vault {
  /** @type {Promise<unknown>} Keeps transactions in the order asked for. */
  #last = Promise.resolve();
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @param {string} start */
  async entries(start) {
    const [keys, texts] = await this.#transact("readonly", (store) => [
      store.getAllKeys(startingWith(start)),
      store.getAll(startingWith(start)),
    ]);
    return new Map(keys.result.map((key, index) => [String(key), String(texts.result[index])]));
  }

  /** @param {Iterable<[string, string | null]>} changes All or none are made. `null` removes a text. */
  async write(changes) {
    await this.#transact("readwrite", (store) => {
      for (const [key, text] of changes) text === null ? store.delete(key) : store.put(text, key);
    });
  }

  /**
   * Holds the database open for one transaction only, so there is nothing to tear down.
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Result} work
   * @returns {Promise<Result>}
   */
  #transact(mode, work) {
    const run = async () => {
      /** @type {IDBDatabase} */
      const database = await new Promise((resolve, reject) => {
        const request = indexedDB.open(this.#name);
        request.onupgradeneeded = () => request.result.createObjectStore(TEXTS);
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
      return new Promise((resolve, reject) => {
        // localStorage is about to rely on this write, so it has to survive a power cut.
        const transaction = database.transaction(TEXTS, mode, { durability: "strict" });
        const result = work(transaction.objectStore(TEXTS));
        transaction.oncomplete = () => resolve(result);
        transaction.onabort = () => reject(transaction.error);
      }).finally(() => database.close());
    };
    const done = this.#last.then(run, run);
    this.#last = done;
    return done;
  }
}

/** The same, for an element that was not asked to store anything. */
export class MemoryVault {
  /** @type {Map<string, string>} */
  #texts = new Map();

  /** @param {string} start */
  async entries(start) {
    return new Map([...this.#texts].filter(([key]) => key.startsWith(start)));
  }

  /** @param {Iterable<[string, string | null]>} changes */
  async write(changes) {
    for (const [key, text] of changes) text === null ? this.#texts.delete(key) : this.#texts.set(key, text);
  }
}
