// Sets up the element on behalf of a parent page, which may be anyone's.

import { RULE_ATTRIBUTES } from "../../element/attributes.js";
import { controllerOf } from "../../element/element.js";
import { LOOK_ATTRIBUTES } from "../../element/look.js";
import { html } from "../../ui/dom.js";

/** Not `wasm-src`: it would run a stranger's code in this origin. */
const ALLOWED = [...RULE_ATTRIBUTES, ...LOOK_ATTRIBUTES, "storage-key"];
/** The CSS properties that are no colour, with a property that takes the same values. */
const KINDS = new Map([
  ["--t48-font", "font-family"],
  ["--t48-max-size", "width"],
]);
/** The options that put words in the card of a win or a loss, with when each shows. */
const OUTCOMES = new Map([
  ["outcome", "any"],
  ["outcome-win", "win"],
  ["outcome-loss", "loss"],
]);

/**
 * Takes the query and then the fragment, which outlives any redirect.
 * Other parameters, such as those that sites add to every link, are passed over.
 * @param {HTMLElement} game
 */
export function configureFromAddress(game) {
  for (const part of [location.search, location.hash]) {
    for (const [name, value] of new URLSearchParams(part.slice(1))) configure(game, name, value);
  }
  // Only a host may have games deleted to save room, and never a link that a player follows.
  if (parent === window) game.removeAttribute("storage-limit");
  // A new fragment does not load the page again by itself.
  addEventListener("hashchange", () => location.reload());
}

/**
 * Says whether the name is one that a parent may set.
 * @param {HTMLElement} game
 * @param {string} name An attribute, or a CSS property.
 * @param {unknown} value `null` removes it.
 */
export function configure(game, name, value) {
  const text = String(value ?? "");
  if (/^--t48-/.test(name)) {
    const kind = KINDS.get(name) ?? "color";
    if (!text || CSS.supports(kind, text)) game.style.setProperty(name, text);
    else report(game, `${name} must be a CSS ${kind}`);
  } else if (OUTCOMES.has(name)) setOutcome(game, name, text);
  else if (name === "strict") game.toggleAttribute(name, !/^(false|0|null|undefined)$/.test(String(value)));
  else if (!ALLOWED.includes(name)) return false;
  else if (!text) game.removeAttribute(name);
  // The property also takes rows of numbers.
  else if (name === "board") Object.assign(game, { board: value });
  // The prefix keeps every frame away from the games that the player saved on the full page.
  else game.setAttribute(name, name === "storage-key" ? `embed/${text}` : text);
  if (name === "tile-images" && text.includes("{value}") && !/^[a-z]+:/i.test(text)) findPictures(game, text);
  return true;
}

/**
 * @param {HTMLElement} game
 * @param {string} name
 * @param {string} text It stays plain text, since anyone can write an address.
 */
function setOutcome(game, name, text) {
  const after = OUTCOMES.get(name);
  game.querySelector(`[data-after="${after}"]`)?.remove();
  if (text) game.append(html("p", { slot: "outcome", "data-after": after }, text));
}

/**
 * @param {HTMLElement} game
 * @param {string} problem
 */
async function report(game, problem) {
  await customElements.whenDefined("game-2048");
  const controller = controllerOf(game);
  await controller.ready.catch(() => {});
  controller.showError(problem, [], true);
}

/**
 * A relative address is tried from this file, and then from the parent page, as far as a browser names that.
 * @param {HTMLElement} game
 * @param {string} relative
 */
async function findPictures(game, relative) {
  const bases = [location.href, document.referrer].filter(Boolean);
  for (const base of bases) {
    try {
      const address = new URL(relative, base).href.replaceAll("%7Bvalue%7D", "{value}");
      await Object.assign(new Image(), { src: address.replaceAll("{value}", "2") }).decode();
      if (game.getAttribute("tile-images") === relative) game.setAttribute("tile-images", address);
      return;
    } catch {
      // The next base may have it.
    }
  }
  report(game, `tile-images: there is no picture of a 2 at ${relative}. In a frame, give its full address.`);
}
