// Reads what the card and the header show about other games. That needs more than the first wasm file,
// so most games do not load this module before they end.

/** @import { Host } from "../../element/host.js" */
import { dailyDate } from "../../platform/everything.js";
import { readCalendar, readDay, readStanding } from "../../session/collection.js";
import { readRival } from "../../session/rivals.js";
import { withGame } from "../../session/with-game.js";
import { Occasion } from "./occasion.js";

/**
 * @param {Host} host
 * @returns {Promise<Occasion>}
 */
export function readOccasion(host) {
  return withGame(host.save(), async (game) => {
    const date = dailyDate(game);
    const day = date ? await readDay(host.storage, date).catch(() => undefined) : undefined;
    return new Occasion(date, day, await readRival(host.storage, game, host.entry));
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
