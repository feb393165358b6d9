// Reads a game for an element, and shows beside the board how far a long one has got.

/** @import { Controller } from "../element/controller.js" */
/** @import { Source } from "./index.js" */
import { adopt, html, styleSheet } from "../element/dom.js";
import styles from "./import.css";
import { readGame } from "./index.js";
import { importText } from "./words.js";

export const sheet = styleSheet(styles);

/**
 * @param {Controller} controller
 * @param {Source} source
 */
export async function readBeside(controller, source) {
  const { view, host } = controller;
  const text = importText(controller)("importReading");
  /** @type {HTMLProgressElement | undefined} */
  let bar;
  try {
    return await readGame(source, (share) => {
      if (!bar) {
        bar = html("progress", { class: "reading", "aria-label": text });
        adopt(host, sheet);
        view.showNotice({ text, actions: [] });
        view.node.querySelector(".notice p")?.append(bar);
      }
      bar.value = share;
    });
  } finally {
    // Another notice may have taken its place.
    if (bar && view.node.contains(bar)) view.showNotice(undefined);
  }
}
