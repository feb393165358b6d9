import { html } from "../../ui/dom.js";

/**
 * A button whose content does not say what it does.
 * @param {string} name
 * @param {Node | string} content
 * @param {() => void} click
 */
export const namedButton = (name, content, click) =>
  html("button", { "aria-label": name, title: name, click }, content);
