// Reads and changes an element's storage as a whole. The core's catalogue decides what the texts mean.

/** @import { Catalogue, Day, Listing, Rules } from "../platform/everything.js" */
/** @import { GameSession } from "./game-session.js" */
import { today } from "../platform/calendar.js";
import { pause } from "../platform/pause.js";
import { amend, isRefused, withCatalogue } from "./catalogue.js";

/** @typedef {Pick<GameSession, "library" | "database" | "amend" | "settled" | "catalogueCache">} Storage */

/** @param {string} [id] All of the database that one game needs, or without it any game. */
const piecesOf = (id) => ({ prefix: id ? `piece:${id}:` : "piece:", mayBePartial: true });

/** @type {(one: Rules, other: Rules) => boolean} Whether their games are counted together. */
export const shareRecords = (one, other) =>
  /** @type {const} */ (["rows", "cols", "merge", "fourChance"]).every((name) => one[name] === other[name]);

/**
 * The games that were last played. Afterwards it clears away what no game needs.
 * @param {Storage} storage
 * @param {number} count
 * @returns {Promise<{ games: Listing[], isWhole: boolean }>}
 */
export function listGames(storage, count) {
  return new Promise((resolve, reject) => {
    /** @param {Catalogue} all @param {boolean} isWhole */
    const listAndTidy = async (all, isWhole) => {
      resolve({ games: all.page(0, count), isWhole });
      await pause();
      if (isWhole) await amend(storage, all.tidy());
    };
    withCatalogue(storage, listAndTidy, { mayBePartial: true }).catch(reject);
  });
}

/**
 * @param {Storage} storage
 * @param {number} latest How many games to list.
 */
export function readOverview(storage, latest) {
  /** @param {Catalogue} all @param {boolean} isWhole */
  const read = (all, isWhole) => ({
    games: all.page(0, latest),
    count: all.count(),
    isWorthBackingUp: all.isWorthBackingUp(),
    records: all.statistics(),
    isWhole,
  });
  return withCatalogue(storage, read, { mayBePartial: true });
}

/** @type {(storage: Storage, id: string) => Promise<Listing | undefined>} */
export const findGame = (storage, id) =>
  withCatalogue(storage, (all) => all.find(id), { mayBePartial: true });

/** @param {Storage} storage */
export const readStatistics = (storage) => withCatalogue(storage, (all) => all.statistics());

/** @param {Storage} storage Quicker than `readStatistics`, but right only in its records. */
export const readRecords = (storage) =>
  withCatalogue(storage, (all) => all.statistics(), { prefix: "backup:", mayBePartial: true });

/** @type {(storage: Storage, game: { id?: string, text: string }) => Promise<string>} */
export const readSave = (storage, { id, text }) =>
  withCatalogue(storage, (all) => all.save(text), piecesOf(id));

/**
 * @param {Storage} storage
 * @param {string} entry
 */
export const readStanding = (storage, entry) => withCatalogue(storage, (all) => all.standing(entry));

/** @param {Storage} storage */
export const readCalendar = (storage) => withCatalogue(storage, (all) => all.calendar(today()));

/** @type {(storage: Storage, date: string) => Promise<Day | undefined>} */
export const readDay = async (storage, date) =>
  (await readCalendar(storage)).days.find((day) => day.date === date);

/**
 * Makes ready for a new game with that date's tiles, and gives its origin.
 * @param {Storage} storage
 * @param {string} date
 */
export const prepareDaily = (storage, date) =>
  withCatalogue(storage, async (all) => {
    await amend(storage, all.setGoal(date, today()));
    return all.dailyOrigin(date, today());
  });

/**
 * @param {Storage} storage
 * @param {Listing} game
 */
export async function deleteGame(storage, { id, text }) {
  await withCatalogue(storage, (all) => amend(storage, all.keepResult(text)), piecesOf(id));
  storage.library.discard(text);
  await withCatalogue(storage, (all) => amend(storage, all.delete(text))).catch((error) => {
    if (!isRefused(error)) throw error;
  });
}

/** @param {Storage} storage */
export const resetRecords = (storage) =>
  withCatalogue(storage, (all) => amend(storage, all.resetRecords(Date.now())), { mayBePartial: true });

/**
 * Keeps to a limit in characters, and says whether games went for that.
 * @type {(storage: Storage, limit: number) => Promise<boolean>}
 */
export const makeRoom = (storage, limit) =>
  withCatalogue(storage, async (all) => {
    const { removesGames, amendments } = all.makeRoom(limit);
    await amend(storage, amendments);
    return removesGames;
  });
