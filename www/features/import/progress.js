// Reads a game for an element, and shows beside the board how far a long one has got.

/** @import { Host } from "../../element/host.js" */
/** @import { Source } from "../../session/read-game.js" */
import { readGame } from "../../session/read-game.js";
import { adopt, html, styleSheet } from "../../ui/dom.js";
import styles from "./import.css";

export const sheet = styleSheet(styles);

/**
 * @param {Host} host
 * @param {Source} source
 */
export async function readWithProgress(host, source) {
  const text = host.words.text("importReading");
  /** @type {HTMLProgressElement | undefined} */
  let bar;
  try {
    return await readGame(source, (share) => {
      if (!bar) {
        bar = html("progress", { class: "reading", "aria-label": text });
        adopt(host.element, sheet);
        host.showNotice(text, [], true);
        host.root.querySelector('[part~="notice"] p')?.append(bar);
      }
      bar.value = share;
    });
  } finally {
    // Another notice may have taken its place.
    if (bar && host.root.contains(bar)) host.showNotice();
  }
}
