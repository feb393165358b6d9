// Turns keys into commands. It leaves alone every key that something else wants, and keeps from the host
// every key that the game or one of its controls uses.

/** @import { Direction } from "../platform/play.js" */
/** @typedef {Direction | "undo" | "redo" | "hint" | "autoplay" | "new" | "confirm"} Command */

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
const SHORTCUTS = { u: "undo", t: "hint", p: "autoplay", n: "new" };

const ROLES =
  "slider spinbutton listbox combobox textbox searchbox menu menubar tablist radiogroup radio tree";
const WANTS_KEYS = `input:not([type=button],[type=submit],[type=checkbox]),textarea,select,audio,video,dialog,[part~=screen],${ROLES.replace(/\w+/g, "[role=$&]").replaceAll(" ", ",")}`;
const FOCUSABLE = "a,button,input,summary,[tabindex]";

/**
 * @param {Partial<KeyboardEvent>} event
 * @returns {Command | undefined}
 */
export function commandOf({ key = "", code = "", altKey, ctrlKey, metaKey, shiftKey }) {
  if (altKey) return undefined;
  if (key === "Enter") return "confirm";
  const qwertyLetter = code.replace("Key", "").toLowerCase();
  // Where the layout has no Latin letters, a key goes by its position.
  const letter = /^[ -~]$/.test(key) ? key.toLowerCase() : qwertyLetter;
  const history = shiftKey ? "redo" : "undo";
  if (ctrlKey || metaKey) return letter === "z" ? history : letter === "y" && ctrlKey ? "redo" : undefined;
  // A shortcut's letter may lie on a move key, as T does on Dvorak, so its position always works too.
  const command = MOVES[key] ?? MOVES[code] ?? SHORTCUTS[qwertyLetter] ?? SHORTCUTS[letter];
  return command === "undo" ? history : command;
}

/**
 * Whether a command's key works. The keys for the coach and for a new game come with their buttons.
 * @param {Command} command
 * @param {string[]} controls
 */
export function isOffered(command, controls) {
  if (command === "autoplay" && controls.includes("hint")) return true;
  return controls.includes(command) || !["hint", "autoplay", "new"].includes(command);
}

/**
 * Whether the event began in something that has its own use for it.
 * @param {Event} event
 * @param {HTMLElement} host What surrounds the game, such as a host's dialog, has no say.
 * @param {string} selector
 */
export function isWantedElsewhere(event, host, selector) {
  for (const node of /** @type {HTMLElement[]} */ (event.composedPath())) {
    if (node === host) break;
    if (node.nodeType !== Node.ELEMENT_NODE || node.contains(host)) continue;
    if (node.isContentEditable || node.localName === host.localName || node.matches(selector)) return true;
  }
  return event.defaultPrevented;
}

/**
 * Whether a key is typed into a closed shadow root. That shows only its host, which takes no focus itself.
 * @param {Element} node
 */
const hidesFocus = (node) =>
  !node.shadowRoot && node.matches?.(":focus") && (node.localName.includes("-") || !node.matches(FOCUSABLE));

/**
 * @param {HTMLElement | Window} target
 * @param {HTMLElement} host
 * @param {(command: Command, isRepeat: boolean) => boolean} run Says whether the game has a use for it.
 * @param {AbortSignal} signal Stops the listening.
 */
export function listenToKeys(target, host, run, signal) {
  /** @type {Record<string, boolean>} Some slide decks turn their page when a key comes up. */
  const used = {};
  const hear = (/** @type {any} */ event) => {
    const [command, [node], { key, code }] = [commandOf(event), event.composedPath(), event];
    if (event.type === "keydown") {
      const wanted =
        command === "confirm" ? `${WANTS_KEYS},a,button,input,summary,[role=button]` : WANTS_KEYS;
      const isFree = command && !hidesFocus(node) && !isWantedElsewhere(event, host, wanted);
      if (isFree && run(command, event.repeat)) event.preventDefault();
      const control = / |Enter/.test(key)
        ? ",button,select"
        : /Arrow|Page|Home|End/.test(key)
          ? ",select,input"
          : "";
      used[code] =
        target === host && (event.defaultPrevented || node.closest(`.game :is(dialog,.screen${control})`));
    }
    if (used[code]) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"]) target.addEventListener(type, hear, { signal });
}
