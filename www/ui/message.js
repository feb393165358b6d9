// A few words with buttons: a failure to load, a notice, or the line about the mode.

import { html } from "./dom.js";

/**
 * @typedef {{ label: string, run: () => unknown }} Action
 * @typedef {{ text: string, actions: Action[] }} Content
 */

export class Message {
  #shown = "";

  /** @param {string} part */
  constructor(part) {
    this.node = html("div", { class: part, part, hidden: true });
  }

  /** @param {Content | undefined} content */
  show(content) {
    const summary = JSON.stringify(content) ?? "";
    if (summary === this.#shown) return;
    this.#shown = summary;
    this.node.hidden = !content;
    if (!content) return this.node.replaceChildren();
    const { text, actions } = content;
    const buttons = actions.map(({ label, run }) => html("button", { part: "button", click: run }, label));
    this.node.replaceChildren(
      html("div", {}, html("p", {}, text), html("div", { class: "actions" }, ...buttons)),
    );
  }
}
