// The card that every message uses: a few words, and what the player can do about them.

import { html, icon } from "./dom.js";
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

export class Card {
  node = html("div", { class: "card", hidden: true });
  /** @type {Action[]} */
  #actions = [];
  #shown = "";

  get mainAction() {
    return this.#actions.find(({ isMain }) => isMain);
  }

  /**
   * Says whether the card has changed.
   * @param {Message | undefined} message
   */
  show(message) {
    const summary = `${JSON.stringify(message)} ${message?.figure?.textContent}`;
    // The same words may come with another action, as each "Next" does.
    this.#actions = message?.actions ?? [];
    if (summary === this.#shown) return false;
    this.#shown = summary;
    this.node.hidden = !message;
    this.node.replaceChildren(...(message ? nodesOf(message, (index) => this.#actions[index].run()) : []));
    return true;
  }
}

/**
 * @param {Message} message
 * @param {(index: number) => unknown} press
 */
function nodesOf({ title, text, actions = [], close, picture, figure, control }, press) {
  const buttons = actions.map(({ label, isMain, part = "" }, index) =>
    html(
      "button",
      { class: isMain ? "main" : "link", part: `button ${part}`.trim(), click: () => press(index) },
      label,
    ),
  );
  const words = html(
    "div",
    { class: "words" },
    ...(title ? [html("strong", {}, title), " "] : []),
    html("p", {}, text),
    figure ?? " ",
    html("div", { class: "actions" }, ...buttons, ...(control ? [control] : [])),
  );
  const cross =
    close &&
    html(
      "button",
      { class: "close", part: "button", "aria-label": close.label, click: close.run },
      icon(CROSS),
    );
  return [picture, words, cross].filter((node) => node !== undefined);
}
