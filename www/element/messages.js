// Decides what the one card beside the board says. The latest message hides the others until it is withdrawn.

/** @import { Card, Message } from "../ui/card.js" */
import { setAttribute } from "../ui/dom.js";

/** @typedef {"notice" | "coach" | "outcome" | "about" | "about intro"} Kind The card's part while it shows one. */

export class Messages {
  /** @type {Map<Kind, Message>} The latest last. */
  #messages = new Map();
  /** @type {[Kind, Message] | undefined} Shown while there is nothing else to say. */
  #status;
  #showsOnlyNotices = false;
  #changed;

  /**
   * @param {Card} card
   * @param {(kind: Kind | undefined) => void} changed
   */
  constructor(card, changed) {
    this.card = card;
    this.#changed = changed;
  }

  /** @param {Kind} kind */
  get(kind) {
    return this.#messages.get(kind);
  }

  /**
   * @param {Kind} kind
   * @param {Message} [message] Without it, the message of that kind is withdrawn.
   */
  show(kind, message) {
    if (!message && !this.#messages.has(kind)) return;
    // A result gains its details late, and must not come back over what has been said since.
    if (!message || kind !== "outcome") this.#messages.delete(kind);
    if (message) this.#messages.set(kind, message);
    this.#paint();
  }

  /** @param {[Kind, Message] | undefined} status */
  showStatus(status) {
    this.#status = status;
    this.#paint();
  }

  /** @param {boolean} value The other messages are about the board, and wait while another screen covers it. */
  set showsOnlyNotices(value) {
    this.#showsOnlyNotices = value;
    this.#paint();
  }

  #paint() {
    const candidates = [this.#status, ...this.#messages];
    const [kind, message] =
      candidates.findLast((each) => each && (each[0] === "notice" || !this.#showsOnlyNotices)) ?? [];
    setAttribute(this.card.node, "part", `card ${kind ?? ""}`);
    setAttribute(this.card.node, "role", kind === "notice" && "alert");
    if (this.card.show(message)) this.#changed(kind);
  }
}
