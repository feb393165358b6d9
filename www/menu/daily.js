// The daily game: one seed for everyone, by the player's own calendar.

/** @import { Listing } from "./collection.js" */
/** @import { Controller } from "../element/controller.js" */

/** Swedish writes the local date as YYYY-MM-DD. */
export const today = () => new Date().toLocaleDateString("sv");

/**
 * The date of a daily game's seed.
 * @param {string} seed
 */
export const dayOf = (seed) => seed.match(/^daily-(\d{4}-\d\d-\d\d)$/)?.[1];

/**
 * Goes back to today's game, or starts it.
 * @param {Controller} controller
 * @param {Listing[]} games
 * @param {(game: Listing) => Promise<{ seed: string }>} read
 */
export async function playDaily({ table }, games, read) {
  const seed = `daily-${today()}`;
  const midnight = new Date().setHours(0, 0, 0, 0);
  for (const game of games) {
    const { mode, rows, cols } = game.rules;
    const isCandidate =
      game.updated >= midnight && `${mode}${rows}${cols}` === "classic44" && !game.tags.includes("imported");
    if (isCandidate && (await read(game)).seed === seed) return table.reopen(game.text);
  }
  return table.start({ seed });
}
