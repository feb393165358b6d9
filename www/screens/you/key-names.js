// What the game's letter keys are called on the player's keyboard layout.

import { commandOf } from "../../board/keyboard.js";

/** @typedef {ReadonlyMap<string, string>} Layout What each key types, by its `code`. */

/** @type {Layout} */
export const QWERTY = new Map([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => [`Key${letter}`, letter]));

/**
 * Gives `undefined` where the browser does not report the layout: only Chromium does, and not in every frame.
 * @returns {Promise<Layout | undefined>}
 */
export async function readLayout() {
  /** @type {Layout | undefined} */
  const layout = await /** @type {any} */ (navigator).keyboard?.getLayoutMap?.().catch(() => {});
  if (!layout || ![...QWERTY.keys()].every((code) => layout.get(code))) return undefined;
  // A layout with a dotless ı has İ on its i key.
  const locale = [...layout.values()].includes("ı") ? "tr" : "en";
  return new Map([...layout].map(([code, key]) => [code, key.toLocaleUpperCase(locale)]));
}

/**
 * The keys in the places that these letters have on QWERTY.
 * @param {Layout} layout
 * @param {string} letters
 */
export const keysAt = (layout, letters) => [...letters].map((letter) => layout.get(`Key${letter}`)).join(" ");

/**
 * The key that does what this letter does on QWERTY: the same letter if that works, or else the key in its place.
 * @param {Layout} layout
 * @param {string} letter
 * @param {{ ctrlKey?: boolean }} [modifiers]
 */
export function keyFor(layout, letter, modifiers) {
  const command = commandOf({ key: letter, code: `Key${letter}`, ...modifiers });
  const works = [...layout].some(
    ([code, key]) => key === letter && commandOf({ key, code, ...modifiers }) === command,
  );
  return works ? letter : keysAt(layout, letter);
}
