// The results that friends have sent.

/** @import { Game } from "../platform/everything.js" */
/** @import { Storage } from "./collection.js" */
import { today } from "../platform/calendar.js";
import { Challenge } from "../platform/everything.js";
import { amend, withCatalogue } from "./catalogue.js";

/**
 * The result that this game answers, if any.
 * @param {Storage} storage
 * @param {Game} game
 * @param {string} entry The game's.
 */
export const readRival = (storage, game, entry) =>
  withCatalogue(storage, (all) => all.rival(game, entry), {
    prefix: Challenge.key(game),
    mayBePartial: true,
  });

/**
 * Everyone's result with this game's tiles.
 * @param {Storage} storage
 * @param {Game} tiles
 * @param {string | null} [link] The text of the challenge to compare with.
 */
export const readResults = (storage, tiles, link) =>
  withCatalogue(storage, (all) => all.comparison(tiles, link), { mayBePartial: true });

/**
 * All that Daily shows, from one read: the calendar, and everyone's result with this game's tiles.
 * @param {Storage} storage
 * @param {Game} tiles
 */
export const readCalendarAndResults = (storage, tiles) =>
  withCatalogue(storage, (all) => ({ calendar: all.calendar(today()), results: all.comparison(tiles) }));

/** @type {(storage: Storage, challenge: string) => Promise<void>} */
export const removeRival = (storage, challenge) =>
  withCatalogue(storage, (all) => amend(storage, [all.removeRival(challenge)]), { prefix: "rival:" });
