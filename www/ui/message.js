// A few words with buttons: the outcome over the board, or a notice below it.

import { html } from "./dom.js";

/**
 * @typedef {{ label: string, run: () => unknown }} Action
 * @typedef {{ title?: string, text: string, actions: Action[] }} Content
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
    const { title, text, actions } = content;
    const buttons = actions.map(({ label, run }) => html("button", { part: "button", click: run }, label));
    const heading = title ? [html("strong", {}, title)] : [];
    this.node.replaceChildren(
      html("div", {}, ...heading, html("p", {}, text), html("div", { class: "actions" }, ...buttons)),
    );
  }
}
