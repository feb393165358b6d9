// Modal dialogs within the element.

/** @import { Controller } from "../element/controller.js" */
import { adopt, html, styleSheet } from "../element/dom.js";
import styles from "./menu.css";

export const CROSS = "M6 6l12 12M18 6 6 18";
const sheet = styleSheet(styles);

/**
 * Shows a dialog, which removes itself when it closes.
 * @param {Controller} controller
 * @param {string} kind
 * @param {...Node} content
 */
export function showModal(controller, kind, ...content) {
  const dialog = html("dialog", { class: kind, part: "dialog" }, html("div", {}, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  adopt(controller.host, sheet);
  controller.view.node.append(dialog);
  tint(controller, dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Light text around the game means a dark page, whatever the system says.
 * @param {Controller} controller
 * @param {HTMLElement} dialog
 */
export function tint(controller, dialog) {
  const pixel = /** @type {CanvasRenderingContext2D} */ (
    html("canvas").getContext("2d", { willReadFrequently: true })
  );
  pixel.fillStyle = getComputedStyle(controller.view.node).color;
  pixel.fillRect(0, 0, 1, 1);
  dialog.classList.toggle("dim", pixel.getImageData(0, 0, 1, 1).data[1] > 150);
}
