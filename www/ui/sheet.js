// The one kind of dialog, for a short question. It removes itself when it closes.

/** @import { Host } from "../element/host.js" */
import { adopt, html, icon, styleSheet } from "./dom.js";
import { formStyles } from "./forms.js";
import { CROSS } from "./icons.js";
import styles from "./sheet.css";
import { matchSurfaces } from "./surfaces.js";

const sheet = styleSheet(styles);

/**
 * @param {Host} host
 * @param {string} title
 * @param {...Node} content
 */
export function showSheet(host, title, ...content) {
  const close = () => dialog.close();
  const cross = html(
    "button",
    { class: "close", "aria-label": host.words.text("close"), click: close },
    icon(CROSS),
  );
  const header = html("header", {}, html("h2", {}, title), cross);
  /** @type {HTMLDialogElement} */
  const dialog = html("dialog", { part: "dialog", "aria-label": title }, html("div", {}, header, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  // A press that starts outside the dialog lands on its backdrop.
  dialog.addEventListener("pointerdown", ({ target }) => {
    dialog.onclick = target === dialog ? close : null;
  });
  // A browser leaves the page for a dropped file that nothing takes.
  for (const type of ["dragover", "drop"]) dialog.addEventListener(type, (event) => event.preventDefault());
  host.pause();
  host.router.noteSheet(dialog);
  adopt(host.element, formStyles);
  adopt(host.element, sheet);
  matchSurfaces(host.root);
  host.root.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {Host} host
 * @param {{ question: string, consequence: string, verb: string }} words
 * @returns {Promise<boolean>}
 */
export function confirm(host, { question, consequence, verb }) {
  const cancel = html("button", { click: () => dialog.close() }, host.words.text("cancel"));
  const accept = html("button", { class: "danger", click: () => dialog.close("yes") }, verb);
  /** @type {HTMLDialogElement} */
  const dialog = showSheet(
    host,
    question,
    html("p", {}, consequence),
    html("div", { class: "choices" }, cancel, accept),
  );
  dialog.setAttribute("role", "alertdialog");
  cancel.focus();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
