/** @import { Host } from "../../element/host.js" */
/** @import { Game, Replay } from "../../platform/everything.js" */
/** @import { Source } from "./index.js" */
import { dailyDate } from "../../platform/everything.js";

/** @param {Replay} replay At either end of a finished game, what is left to try is the same tiles again. */
export const startsOver = (replay) => replay.position === 0 || replay.over;

/**
 * Starts a game in Play from the position that a replay has come to.
 * @param {Host} host
 * @param {Game} game
 * @param {Replay} replay
 * @param {Source} source
 */
export async function playFrom(host, game, replay, { isOwn }) {
  // Going on from an earlier move is an undo.
  if (host.isStrict && !startsOver(replay)) return host.showNotice(host.words.text("strictNoUndo"));
  // Whoever has watched a daily game knows its tiles.
  const origin = isOwn || dailyDate(game) ? "retry" : "challenge";
  await host.start({ save: startsOver(replay) ? replay.restart() : replay.branch() }, origin);
  await host.router.go("");
}
