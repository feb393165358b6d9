// Reviews that are kept with their games. Each can be worked out again, so a failure here is no news.

/** @import { Game } from "../platform/extras.js" */
/** @import { Review } from "../types/coach.js" */
/** @import { Storage } from "./collection.js" */
import { keepReview, openReview, reachesEndgame, reviewKey } from "../platform/extras.js";

/** @type {(content: any, stream: GenericTransformStream) => Response} */
const through = (content, stream) => new Response(new Blob([content]).stream().pipeThrough(stream));

/**
 * @param {Storage} storage
 * @param {Game} game
 * @returns {Promise<Review | undefined>}
 */
export async function readReview(storage, game) {
  const isEndgame = reachesEndgame(game);
  const [found] = await storage.database.read([reviewKey(game)]).catch(() => []);
  const answer = found && openReview(found[1]);
  const inflated = answer && through(answer, new DecompressionStream("deflate"));
  /** @type {Review | undefined} */
  const review = await inflated?.json().catch(() => {});
  // A review from storage of version 2 does not say whether it had the endgame table, but only that gives goals.
  const mayLackTable =
    review && !("missingData" in review) && !(/** @type {Review} */ (review).moves.some(({ goal }) => goal));
  return mayLackTable && isEndgame ? undefined : review;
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
  const step = JSON.parse(keepReview(game, review.accuracy, new Uint8Array(answer)));
  storage.database.write([step]).catch(() => {});
}
