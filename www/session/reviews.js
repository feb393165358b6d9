// What is kept of a review: its answer, and its puzzles. Each can be worked out again, so a failure here is no news.

/** @import { Game } from "../platform/everything.js" */
/** @import { Review } from "../types/coach.js" */
/** @import { Storage } from "./collection.js" */
import { keepReview, noteHabit, noteMistake, openReview, reviewKey } from "../platform/everything.js";

/** @type {(content: any, stream: GenericTransformStream) => Response} */
const through = (content, stream) => new Response(new Blob([content]).stream().pipeThrough(stream));

/**
 * @param {Storage} storage
 * @param {Game} game
 * @returns {Promise<Review | undefined>}
 */
export async function readReview(storage, game) {
  const [found] = await storage.database.read([reviewKey(game)]).catch(() => []);
  const answer = found && openReview(found[1]);
  const inflated = answer && through(answer, new DecompressionStream("deflate"));
  /** @type {Review | undefined} */
  const review = await inflated?.json().catch(() => {});
  // A review that lacks this field was judged differently from today's hints, so it is made again.
  return review && "isCalibrated" in review ? review : undefined;
}

/**
 * @param {Storage} storage
 * @param {Game} game
 * @param {Review} review
 * @param {AbortSignal} signal Aborted once the game has been freed.
 */
export async function storeReview(storage, game, review, signal) {
  if (review.missingData) return;
  const answer = await through(JSON.stringify(review), new CompressionStream("deflate")).arrayBuffer();
  signal.throwIfAborted();
  storage.amend([keepReview(game, review.accuracy, new Uint8Array(answer))]).catch(() => {});
}

/**
 * Keeps those of the deciding moves that make puzzles. Each comes back only some time after a review has shown it.
 * @param {Storage} storage
 * @param {Game} game
 * @param {Review} review
 */
export function noteMistakes({ library }, game, { moments, moves, skipped }) {
  for (const number of moments) {
    const { moment } = moves[number - skipped - 1];
    if (moment?.isClear) library.mergeProgress(noteMistake(game, number, moment.good[0], Date.now()));
  }
}

/**
 * Notes what cost the player most, for Learn to suggest. Call it once for a game.
 * @param {Storage} storage
 * @param {Review} review
 */
export function keepHabit({ library }, { habit }) {
  if (habit) library.mergeProgress(noteHabit(habit.kind, Date.now()));
}
