// A dialog whose board stays in view while the rest scrolls.

/** @import { Host } from "../element/host.js" */
import styles from "./board-sheet.css";
import { adopt, html, icon, styleSheet } from "./dom.js";
import { CROSS } from "./icons.js";
import { showModal } from "./modal.js";

const sheet = styleSheet(styles);

/**
 * @param {Host} host
 * @param {string} title
 * @param {Node} subtitle
 * @param {Node} screen
 * @param {Node[]} side
 */
export function showBoardSheet(host, title, subtitle, screen, side) {
  const heading = html("div", {}, html("h2", { id: "viewer" }, title), subtitle);
  const click = () => dialog.close();
  const closer = html("button", { "aria-label": host.words.text("close"), click }, icon(CROSS));
  const body = html("div", { class: "body" }, screen, html("div", { class: "side" }, ...side));
  /** @type {HTMLDialogElement} */
  const dialog = showModal(host, "sheet viewer", html("div", { class: "top" }, heading, closer), body);
  adopt(host.element, sheet);
  dialog.setAttribute("aria-labelledby", "viewer");
  return dialog;
}
