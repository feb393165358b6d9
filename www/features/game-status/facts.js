// Reads what the card and the header show about other games. That needs more than the first wasm file,
// so most games do not load this module before they end.

/** @import { Host } from "../../element/host.js" */
/** @import { Rival } from "../../session/rivals.js" */
/** @import { Day } from "../../platform/everything.js" */
import { dailyDate } from "../../platform/everything.js";
import { readCalendar, readDay, readStanding } from "../../session/collection.js";
import { readRivals } from "../../session/rivals.js";
import { withGame } from "../../session/with-game.js";

/**
 * What makes a game a daily game, or an answer to a challenge.
 * @typedef {object} Occasion
 * @property {string | undefined} date Of a daily game.
 * @property {Day | undefined} day That day's result, if it has one yet.
 * @property {Rival | undefined} rival
 */

/**
 * @param {Host} host
 * @returns {Promise<Occasion>}
 */
export function readOccasion(host) {
  return withGame(host.save(), async (game) => {
    const date = dailyDate(game);
    const day = date ? await readDay(host.storage, date).catch(() => undefined) : undefined;
    const [rival] = await readRivals(host.storage, game, host.entry);
    return { date, day, rival };
  });
}

/**
 * @param {Host} host
 * @param {boolean} isDaily
 */
export async function readComparison(host, isDaily) {
  const standing = await readStanding(host.storage, host.entry);
  return { ...standing, streak: isDaily ? (await readCalendar(host.storage)).streak : 0 };
}
