// Draws tiles from images. A tile keeps its digits until its image has loaded, and for good if that fails.

import { DOCUMENT_CHANGE } from "../ui/dom.js";
import { pictureOf } from "./garden.js";

export class Pictures {
  /** @type {CSSStyleSheet | undefined} */
  #sheet;
  #rules = "";
  /** @type {Set<number>} */
  #asked = new Set();
  #source = "";

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#addSheet(root);
    root.addEventListener(DOCUMENT_CHANGE, () => this.#addSheet(root));
  }

  /** @param {ShadowRoot} root */
  #addSheet({ ownerDocument: { defaultView }, adoptedStyleSheets }) {
    if (!defaultView) return;
    this.#sheet = new defaultView.CSSStyleSheet();
    this.#setRules(this.#rules);
    adoptedStyleSheets.push(this.#sheet);
  }

  /** @param {string} rules */
  #setRules(rules) {
    this.#rules = rules;
    this.#sheet?.replaceSync(rules);
  }

  /**
   * @param {number[][]} board
   * @param {string} source A URL with `{value}` in it, the built-in set's name, or "" for digits.
   */
  cover(board, source) {
    if (source !== this.#source) {
      this.#source = source;
      this.#asked.clear();
      this.#setRules("");
    }
    // The next value is fetched early, so that a merge shows no flash of digits.
    for (const value of [...board.flat(), ...board.flat().map((each) => each * 2)]) {
      if (source && value && !this.#asked.has(value)) this.#load(value, source).catch(() => {});
    }
  }

  /**
   * @param {number} value
   * @param {string} source
   */
  async #load(value, source) {
    this.#asked.add(value);
    const image = new Image();
    image.src = source === "garden" ? pictureOf(value) : source.replaceAll("{value}", String(value));
    await image.decode();
    if (source !== this.#source) return;
    const rule = `background-image:url("${CSS.escape(image.src)}");font-size:0`;
    this.#setRules(`${this.#rules}.tile[data-value="${value}"]{${rule}}`);
  }
}
