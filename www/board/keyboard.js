// Turns keys into commands, and leaves alone every key that something else wants.

/** @import { Direction } from "../platform/lean.js" */
/** @typedef {Direction | "undo" | "redo" | "hint" | "autoplay"} Command */

/** @type {Record<string, Direction | undefined>} Letters go by position, so any layout or input method works. */
const MOVES = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
  KeyH: "left",
  KeyL: "right",
  KeyK: "up",
  KeyJ: "down",
};

/** @type {Record<string, Command | undefined>} */
const COACHING = { t: "hint", p: "autoplay" };

const ROLES =
  "slider spinbutton listbox combobox textbox searchbox menu menubar tablist radiogroup radio tree";
const WANTS_KEYS = `input:not([type=button],[type=submit],[type=checkbox]),textarea,select:not([data-pointed]),audio,video,dialog,${ROLES.replace(/\w+/g, "[role=$&]").replaceAll(" ", ",")}`;

/**
 * @param {KeyboardEvent} event
 * @returns {Command | undefined}
 */
function commandOf({ key = "", code, altKey, ctrlKey, metaKey, shiftKey }) {
  if (altKey) return undefined;
  // Shortcuts go by the letter on the key, and by position where the layout has no Latin letters.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  const history = shiftKey ? "redo" : "undo";
  if (ctrlKey || metaKey) return letter === "z" ? history : letter === "y" && ctrlKey ? "redo" : undefined;
  return MOVES[key] ?? MOVES[code] ?? (letter === "u" ? history : COACHING[letter]);
}

/**
 * Whether the event began in something that has its own use for it.
 * @param {Event} event
 * @param {HTMLElement} host What surrounds the game, such as a host's dialog, has no say.
 * @param {string} selector
 */
export function isWantedElsewhere(event, host, selector) {
  for (const node of event.composedPath()) {
    if (node === host) break;
    if (!(node instanceof HTMLElement) || node.contains(host)) continue;
    if (node.isContentEditable || node.localName === host.localName || node.matches(selector)) return true;
  }
  return event.defaultPrevented;
}

/**
 * @param {HTMLElement | Window} target
 * @param {HTMLElement} host
 * @param {(command: Command) => void} run
 * @param {boolean} coaches Whether the coach's keys are in use.
 * @param {AbortSignal} signal Stops the listening.
 */
export function listenToKeys(target, host, run, coaches, signal) {
  const keydown = (/** @type {Event} */ event) => {
    const command = commandOf(/** @type {KeyboardEvent} */ (event));
    if (!command || isWantedElsewhere(event, host, WANTS_KEYS)) return;
    const isCoaching = command === "hint" || command === "autoplay";
    if (isCoaching && !coaches) return;
    event.preventDefault();
    if (!(isCoaching && /** @type {KeyboardEvent} */ (event).repeat)) run(command);
  };
  target.addEventListener("keydown", keydown, { signal });
}
