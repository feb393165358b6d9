// What must be written at once. It never throws: what localStorage refuses is kept in memory.

export class Local {
  /** @type {Map<string, string | null>} Writes that are not in localStorage; `null` is a removal. */
  #memory = new Map();
  /** @type {Set<string>} */
  #spared = new Set();
  #prefix;
  #fail;

  /**
   * @param {string | undefined} prefix Without one, everything stays in memory.
   * @param {() => void} fail Hears of each refusal.
   */
  constructor(prefix, fail) {
    this.#prefix = prefix;
    this.#fail = fail;
  }

  /** @param {string} key */
  getItem(key) {
    const unwritten = this.#memory.get(key);
    return unwritten !== undefined
      ? unwritten
      : (this.#try((name) => localStorage.getItem(name), key) ?? null);
  }

  /**
   * @param {string} key
   * @param {string | null} value `null` removes the item.
   */
  setItem(key, value) {
    this.#memory.set(key, value);
    if (!this.#prefix) return;
    // Earlier refusals are tried again, so storage recovers once there is room.
    for (const [each, text] of this.#memory) {
      if (this.#spared.has(each)) continue;
      this.#try((name) => {
        if (text === null) localStorage.removeItem(name);
        else localStorage.setItem(name, text);
        this.#memory.delete(each);
      }, each);
    }
  }

  /**
   * Leaves the stored item alone from now on, and acts as if there were none.
   * @param {string} key
   */
  spare(key) {
    this.#spared.add(key);
    this.#memory.set(key, null);
  }

  /**
   * The items whose keys start so.
   * @param {string} start
   */
  entries(start) {
    const prefix = this.#prefix ?? "";
    const names =
      this.#try(() => Object.keys(localStorage).filter((name) => name.startsWith(prefix)), "") ?? [];
    /** @type {Map<string, string>} */
    const found = new Map();
    for (const key of [...names.map((name) => name.slice(prefix.length)), ...this.#memory.keys()]) {
      const text = key.startsWith(start) ? this.getItem(key) : null;
      if (text !== null) found.set(key, text);
    }
    return found;
  }

  /**
   * @template Result
   * @param {(name: string) => Result} access
   * @param {string} key
   */
  #try(access, key) {
    try {
      return this.#prefix ? access(this.#prefix + key) : undefined;
    } catch {
      this.#fail();
      return undefined;
    }
  }
}
