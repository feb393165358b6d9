// One element's part of localStorage. It never throws, and an empty text stands for none.

export class LocalStore {
  /** @type {Map<string, string>} What was last read or written. */
  texts = new Map();
  #count = 0;
  #prefix;

  /** @param {string} prefix Without one, everything stays in memory. */
  constructor(prefix) {
    this.#prefix = prefix;
    this.poll(true, () => {});
  }

  /**
   * Reports what others have changed. Events would not do: they come late, and never within a page.
   * @param {boolean} isThorough Whether to go through all of the host's keys even if their number is the same.
   * @param {(key: string, text: string) => void} hear
   */
  poll(isThorough, hear) {
    const prefix = this.#prefix;
    if (!prefix) return;
    try {
      const keys = [...this.texts.keys()];
      if (isThorough || localStorage.length !== this.#count) {
        for (const name of Object.keys(localStorage)) {
          if (name.startsWith(prefix)) keys.push(name.slice(prefix.length));
        }
      }
      this.#count = localStorage.length;
      for (const key of keys) {
        const text = localStorage.getItem(prefix + key) ?? "";
        if (text === (this.texts.get(key) ?? "")) continue;
        this.#note(key, text);
        hear(key, text);
      }
    } catch {
      // Storage that is refused holds nothing. The next write reports it.
    }
  }

  /**
   * Says whether it worked.
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    try {
      if (this.#prefix && text) localStorage.setItem(this.#prefix + key, text);
      else if (this.#prefix) localStorage.removeItem(this.#prefix + key);
      this.#note(key, text);
      return true;
    } catch {
      return false;
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #note(key, text) {
    if (text) this.texts.set(key, text);
    else this.texts.delete(key);
  }
}
