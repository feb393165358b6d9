// Sets the element's attributes on behalf of a parent page, which may be anyone's.

import { RULE_ATTRIBUTES } from "../../element/attributes.js";
import { LOOK_ATTRIBUTES } from "../../element/look.js";

/** Not `wasm-src`: it would run a stranger's code in this origin. */
const ALLOWED = [...RULE_ATTRIBUTES, ...LOOK_ATTRIBUTES, "storage-key"];

/**
 * Says whether the attribute is one that a parent may set.
 * @param {HTMLElement} game
 * @param {string} name
 * @param {unknown} value `null` removes the attribute.
 */
export function configure(game, name, value) {
  if (!ALLOWED.includes(name)) return false;
  const text = String(value ?? "");
  if (!text) game.removeAttribute(name);
  // The property also takes rows of numbers.
  else if (name === "board") Object.assign(game, { board: value });
  // The prefix keeps every frame away from the games that the player saved on the full page.
  else game.setAttribute(name, name === "storage-key" ? `embed/${text}` : text);
  return true;
}
