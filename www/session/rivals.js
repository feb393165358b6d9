// The challenges that a player has opened.

/** @import { Game } from "../platform/everything.js" */
/** @import { Storage } from "./collection.js" */
import { Challenge, Replay } from "../platform/everything.js";
import { withCatalogue } from "./catalogue.js";

/**
 * A challenge as plain values, with nothing to free.
 * @typedef {ReturnType<typeof rivalOf>} Rival
 */

/** @param {Challenge} challenge It is freed. */
function rivalOf(challenge) {
  const [game, { score, isChecked }] = [challenge.game(), challenge];
  const { board, moves, undos, assisted } = game;
  const [replay, save] = [new Replay(game), game.save()];
  const scores = replay.scores();
  replay.free();
  game.free();
  challenge.free();
  return { board, moves, undos, assisted, scores, save, score, isChecked };
}

/**
 * Every challenge that the player has opened with this game's tiles. The game answers the first.
 * @param {Storage} storage
 * @param {Game} game
 * @param {string} entry The game's.
 */
export const readRivals = (storage, game, entry) =>
  withCatalogue(storage, (all) => all.rivals(game, entry).map(rivalOf), {
    prefix: Challenge.key(game),
    mayBePartial: true,
  });
