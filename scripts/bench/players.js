// The games that the benchmarks and some browser tests work on.

import { Game } from "./package.js";

const DAY_MS = 86_400_000;
/** Making 20,000 different games would take minutes, so a collection repeats this many. */
const DIFFERENT_GAMES = 500;
/** A player with many games has played this many days of the daily game. */
const DAILY_GAMES = 365;

/**
 * A classic game in which the player keeps to one corner, and loses after about 200 moves.
 * @param {string} seed
 */
export function lostGame(seed) {
  const game = new Game({ seed });
  while (["left", "down", "right", "up"].some((direction) => game.move(direction)));
  return game;
}

/**
 * Moves in a circle, which lasts for millions of moves on 8×8.
 * @param {number} moves
 */
export function longGame(moves) {
  const game = new Game({ rows: 8, cols: 8, seed: "long" });
  for (let turn = 0; game.moves < moves; turn++) game.move(["left", "up", "right", "down"][turn % 4]);
  return game;
}

/**
 * An export file with these saves.
 * @param {string[]} saves
 * @param {(index: number) => number} [dateOf] By default the first was played yesterday, and each other a day earlier.
 */
export function exportFile(saves, dateOf = (index) => Math.max(Date.now() - (index + 1) * DAY_MS, 0)) {
  const games = saves.map((save, index) => {
    const date = dateOf(index);
    const times = { started: date, updated: date, playedMs: 60_000, reachedMs: [] };
    return { id: `game${index}`, inProgress: false, imported: false, ...times, save };
  });
  return JSON.stringify({
    format: "twenty48-export",
    version: 1,
    games,
    bests: [],
    settings: {},
    damaged: [],
  });
}

/** @param {number} count */
export function lostGames(count) {
  const ordinary = Array.from({ length: DIFFERENT_GAMES }, (_, index) => lostGame(`waits-${index}`).save());
  /** @param {number} daysAgo */
  const daily = (daysAgo) => `daily-${new Date(Date.now() - daysAgo * DAY_MS).toISOString().slice(0, 10)}`;
  return Array.from({ length: count }, (_, index) =>
    index < DAILY_GAMES ? lostGame(daily(index + 1)).save() : ordinary[index % DIFFERENT_GAMES],
  );
}
