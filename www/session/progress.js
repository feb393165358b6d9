// The player's progress in Learn. The core reads and changes its text.

/** @import { Game } from "../platform/extras.js" */
/** @import { Review } from "../types/coach.js" */
/** @import { Storage } from "./collection.js" */
import { noteMistake } from "../platform/extras.js";

/** @param {Storage} storage */
export const readProgress = (storage) => storage.give("get", "progress");

/**
 * It reads and writes in one turn, so that no other tab comes between.
 * @param {Storage} storage
 * @param {(progress: string) => string} change Gives amendments. It throws if a later release owns the text.
 */
export function changeProgress(storage, change) {
  for (const { key, text } of JSON.parse(change(readProgress(storage)))) storage.give("set", key, text);
}

/**
 * Keeps those of a game's deciding moves that make puzzles, and says how many they are.
 * @param {Storage} storage
 * @param {Game} game
 * @param {Review} review
 */
export function noteMistakes(storage, game, { moments, moves, skipped }) {
  const clear = moments.flatMap((number) => {
    const { moment } = moves[number - skipped - 1];
    return moment?.isClear ? [{ number, better: moment.good[0] }] : [];
  });
  try {
    for (const { number, better } of clear)
      changeProgress(storage, (progress) => noteMistake(progress, game, number, better, Date.now()));
    return clear.length;
  } catch {
    // The review is still worth showing.
    return 0;
  }
}
