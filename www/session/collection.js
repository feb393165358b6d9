// Reads and changes an element's storage as a whole. The core's catalogue decides what the texts mean.

/** @import { Origin, Rules } from "../platform/lean.js" */
/** @import { Catalogue } from "../platform/extras.js" */
/** @import { GameSession } from "./game-session.js" */
import { today } from "../platform/calendar.js";
import { pause } from "../platform/pause.js";
import { amend, consult } from "./catalogue.js";

/**
 * @typedef {Pick<GameSession, "local" | "database" | "give" | "settled" | "settings">} Storage
 *
 * @typedef {object} Listing
 * @property {string} id
 * @property {string} text Its entry.
 * @property {Rules} rules
 * @property {number[][]} board
 * @property {number} score
 * @property {number} moves
 * @property {number} undos
 * @property {number} updated
 * @property {number} playedMs
 * @property {string | null} date
 * @property {("current" | "won" | "over" | "daily" | "late" | "challenge" | "retry" | "custom" | "imported"
 *   | "assisted" | "unverified")[]} tags
 *
 * @typedef {object} Statistics
 * @property {Rules} rules
 * @property {number} games
 * @property {number} wins
 * @property {number} moves
 * @property {number} playedMs
 * @property {number} bestScore
 * @property {number} bestWithoutUndo
 * @property {number} bestTile
 * @property {[number, number][]} fastestMs
 * @property {number[]} recent
 * @property {[tile: number, games: number][]} reached
 * @property {[date: number, score: number][]} trend
 * @property {[date: number, thousandths: number][]} accuracies
 *
 * @typedef {{ date: string, score: number, isOnTime: boolean, isOver: boolean, entry: string | null }} Day
 * @typedef {{ days: Day[], streak: number, longest: number }} Calendar
 */

/** @param {string} [id] All of the database that one game needs, or without it any game. */
const piecesOf = (id) => ({ start: id ? `piece:${id}:` : "piece:", mayBePartial: true });

/** @type {(one: Rules, other: Rules) => boolean} Whether their games are counted together. */
export const shareRecords = (one, other) =>
  /** @type {const} */ (["rows", "cols", "merge", "fourChance"]).every((name) => one[name] === other[name]);

/**
 * Some of the games, the last played first. It also clears away what no game needs.
 * @param {Storage} storage
 * @param {number} first
 * @param {number} count
 * @returns {Promise<{ games: Listing[], isWhole: boolean }>}
 */
export function listGames(storage, first, count) {
  /** @type {(catalogue: Catalogue, isWhole: boolean) => Promise<{ games: Listing[], isWhole: boolean }>} */
  const list = async (catalogue, isWhole) => {
    const games = JSON.parse(catalogue.page(first, count));
    await pause();
    if (isWhole && !first) await amend(storage, JSON.parse(catalogue.tidy())).catch(() => {});
    return { games, isWhole };
  };
  return consult(storage, list, { mayBePartial: true });
}

/** @type {(storage: Storage) => Promise<Statistics[]>} */
export const readStatistics = (storage) => consult(storage, (all) => JSON.parse(all.statistics()));

/** @type {(storage: Storage, game: { id?: string, text: string }) => Promise<string>} */
export const readSave = (storage, { id, text }) => consult(storage, (all) => all.save(text), piecesOf(id));

/** @type {(storage: Storage) => Promise<Statistics[]>} Quick, and right only in its records. */
export const readRecords = (storage) =>
  consult(storage, (all) => JSON.parse(all.statistics()), { start: "backup:", mayBePartial: true });

/** @type {(storage: Storage, entry: string) => Promise<{ place: number, games: number, wins: number }>} */
export const readStanding = (storage, entry) => consult(storage, (all) => JSON.parse(all.standing(entry)));

/** @type {(storage: Storage) => Promise<Calendar>} */
export const readCalendar = (storage) => consult(storage, (all) => JSON.parse(all.calendar(today())));

/** @type {(storage: Storage, date: string) => Promise<Day | undefined>} */
export const readDay = async (storage, date) =>
  (await readCalendar(storage)).days.find((day) => day.date === date);

/** @type {(storage: Storage, date: string) => Promise<Origin>} For a new game with that date's tiles. */
export const readDailyOrigin = (storage, date) =>
  consult(storage, (all) => JSON.parse(all.dailyOrigin(date, today())));

/**
 * @param {Storage} storage
 * @param {Listing} game
 */
export async function deleteGame(storage, { id, text }) {
  await consult(storage, (all) => amend(storage, JSON.parse(all.keepResult(text))), piecesOf(id));
  storage.give("discard", text);
  return consult(storage, (all, isWhole) => amend(storage, isWhole ? JSON.parse(all.delete(text)) : []));
}

/** @param {Storage} storage */
export const resetRecords = (storage) =>
  consult(storage, (all) => amend(storage, JSON.parse(all.resetRecords(Date.now()))), { mayBePartial: true });

/**
 * Keeps to a limit in characters, and says whether games went for that.
 * @type {(storage: Storage, limit: number) => Promise<boolean>}
 */
export const makeRoom = (storage, limit) =>
  consult(storage, async (all) => {
    const [removesGames, amendments] = JSON.parse(all.makeRoom(limit));
    await amend(storage, amendments);
    return removesGames;
  });
