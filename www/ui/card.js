// The card that every message uses: a few words, and what the player can do about them.

import { html, icon, setAttribute, setChildren } from "./dom.js";
import { CROSS } from "./icons.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [isMain] Enter on the board presses it.
 * @property {string} [part]
 *
 * @typedef {object} Message
 * @property {string} [title]
 * @property {string} text
 * @property {Action[]} [actions]
 * @property {Action} [close] Shown as a cross.
 * @property {Node} [picture] Shown beside the words.
 * @property {Node} [figure] Shown under the words.
 * @property {Node} [control] Such as a slider, shown among the actions.
 */

/** @param {{ won: boolean }} state The figure that holds a host's own content, after a win or a loss. */
export const outcomeSlot = ({ won }) => html("slot", { name: "outcome", "data-won": won });

/** A message may gain details while the player is pressing one of its buttons, so the buttons are reused. */
export class Card {
  node = html("div", { class: "card", hidden: true });
  #words = html("div", { class: "words" });
  #buttons = html("div", { class: "actions" });
  #cross = html(
    "button",
    { class: "close", part: "button", click: () => this.#message?.close?.run() },
    icon(CROSS),
  );
  /** @type {Message | undefined} */
  #message;
  #shown = "";
  #moveFocus;

  /** @param {() => void} moveFocus Called when the button with the focus has gone, since the keys would go with it. */
  constructor(moveFocus) {
    this.#moveFocus = moveFocus;
  }

  get mainAction() {
    return this.#message?.actions?.find(({ isMain }) => isMain);
  }

  /**
   * Says whether the card has changed.
   * @param {Message | undefined} message
   */
  show(message) {
    const summary = `${JSON.stringify(message)} ${message?.figure?.textContent}`;
    // The same words may come with another action, as each "Next" does.
    this.#message = message;
    if (summary === this.#shown) return false;
    this.#shown = summary;
    const hadFocus = this.node.matches(":focus-within");
    this.node.hidden = !message;
    if (message) this.#paint(message);
    else this.node.replaceChildren();
    if (hadFocus && !this.node.matches(":focus-within")) this.#moveFocus();
    return true;
  }

  /** @param {Message} message */
  #paint({ title, text, actions = [], close, picture, figure, control }) {
    const heading = title ? [html("strong", {}, title), new Text(" ")] : [];
    const spare = new Set(this.#buttons.children);
    setChildren(this.#buttons, [...actions.map((action) => this.#buttonFor(action, spare)), control]);
    setChildren(this.#words, [...heading, html("p", {}, text), figure ?? new Text(" "), this.#buttons]);
    setChildren(this.node, [picture, this.#words, close && this.#cross]);
    setAttribute(this.#cross, "aria-label", close?.label);
  }

  /**
   * @param {Action} action
   * @param {Set<Element>} spare The last message's buttons. One with the same label is taken from them.
   */
  #buttonFor({ label, isMain, part = "" }, spare) {
    const button =
      [...spare].find(({ textContent }) => textContent === label) ??
      html("button", { click: ({ currentTarget }) => this.#press(currentTarget) }, label);
    spare.delete(button);
    button.className = isMain ? "main" : "link";
    setAttribute(button, "part", `button ${part}`.trim());
    return button;
  }

  /** @param {Element} button */
  #press(button) {
    this.#message?.actions?.[[...this.#buttons.children].indexOf(button)].run();
  }
}
