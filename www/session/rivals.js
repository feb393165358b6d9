// The challenge that a game answers.

/** @import { Game } from "../platform/extras.js" */
/** @import { Storage } from "./collection.js" */
import { Challenge, Replay } from "../platform/extras.js";

/**
 * A challenge as plain values, with nothing to free.
 * @typedef {ReturnType<typeof rivalOf>} Rival
 */

/** @param {Challenge} challenge With the score after each of its moves. */
function rivalOf(challenge) {
  const [game, { score, isChecked }] = [challenge.game(), challenge];
  const { board, moves, undos, assisted } = game;
  const [replay, save] = [new Replay(game), game.save()];
  const scores = replay.scores();
  replay.free();
  game.free();
  return { board, moves, undos, assisted, scores, save, score, isChecked };
}

/**
 * @param {Storage} storage
 * @param {Game} game
 */
export async function readRival(storage, game) {
  try {
    const [[, text]] = await storage.database.read([Challenge.key(game)]);
    const challenge = new Challenge(text);
    const rival = challenge.isFor(game) ? rivalOf(challenge) : undefined;
    challenge.free();
    return rival;
  } catch {
    // There is none, or none that can be read. The game goes on as any other.
    return undefined;
  }
}
