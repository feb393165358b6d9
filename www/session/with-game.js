import { Game, init } from "../platform/everything.js";

/**
 * Opens one of our saves for as long as `use` runs.
 * @template Result
 * @param {string} save
 * @param {(game: Game) => Result | Promise<Result>} use
 */
export async function withGame(save, use) {
  await init();
  const game = Game.load(save);
  try {
    return await use(game);
  } finally {
    game.free();
  }
}
