// Modal dialogs within the element.

/** @import { Host } from "../element/host.js" */
import { windowOf } from "../platform/frames.js";
import styles from "./dialog.css";
import { adopt, html, icon, styleSheet } from "./dom.js";
import { CROSS } from "./icons.js";

const DOUBLE_TAP_MS = 500;
const sheet = styleSheet(styles);

/**
 * Shows a dialog, which removes itself when it closes.
 * @param {Host} host
 * @param {string} kind
 * @param {...Node} content
 */
export function showModal(host, kind, ...content) {
  const dialog = html("dialog", { class: kind, part: "dialog" }, html("div", {}, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("dragover", preventFileNavigation);
  dialog.addEventListener("drop", preventFileNavigation);
  ignoreSecondTap(host, dialog);
  host.pause();
  adopt(host.element, sheet);
  host.root.append(dialog);
  tint(host, dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Shows a small dialog with a heading and a button that closes it.
 * @param {Host} host
 * @param {string} kind
 * @param {string} title
 * @param {...Node} content
 */
export function showCard(host, kind, title, ...content) {
  const closer = html(
    "button",
    { "aria-label": host.words.text("close"), click: () => dialog.close() },
    icon(CROSS),
  );
  /** @type {HTMLDialogElement} */
  const dialog = showModal(
    host,
    `card ${kind}`,
    html("header", {}, html("h2", {}, title), closer),
    ...content,
  );
  dialog.ariaLabel = title;
  closeOnBackdrop(dialog);
  return dialog;
}

/** @param {DragEvent} event A browser leaves the page for a dropped file that nothing takes. */
function preventFileNavigation(event) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

/**
 * The second tap of a double tap on the button that opened the dialog must not press what now lies there.
 * @param {Host} host
 * @param {HTMLElement} dialog
 */
function ignoreSecondTap({ root }, dialog) {
  // A touch also leaves its button in the hover state.
  const box = root.querySelector("[aria-haspopup]:hover")?.getBoundingClientRect();
  const until = windowOf(root).performance.now() + DOUBLE_TAP_MS;
  /** @param {MouseEvent} event */
  const drop = (event) => {
    const { clientX: x, clientY: y, detail, timeStamp } = event;
    const isOnOpener = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    if (!detail || timeStamp > until || !isOnOpener) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  dialog.addEventListener("click", drop, { capture: true });
}

/** @param {Host} host A second press may come while the first is still loading its dialog. */
export const canShowDialog = ({ root }) => root.isConnected && !root.querySelector("dialog[open]");

/** @param {HTMLDialogElement} dialog */
export function closeOnBackdrop(dialog) {
  // A press that starts outside the dialog lands on its backdrop.
  dialog.addEventListener("pointerdown", ({ target }) => {
    dialog.onclick = target === dialog ? () => dialog.close() : null;
  });
}

/**
 * Light text around the game means a dark page, whatever the system says.
 * @param {Host} host
 * @param {HTMLElement} dialog
 */
export function tint(host, dialog) {
  const pixel = /** @type {CanvasRenderingContext2D} */ (
    html("canvas").getContext("2d", { willReadFrequently: true })
  );
  pixel.fillStyle = getComputedStyle(host.root).color;
  pixel.fillRect(0, 0, 1, 1);
  dialog.classList.toggle("dim", pixel.getImageData(0, 0, 1, 1).data[1] > 150);
}
