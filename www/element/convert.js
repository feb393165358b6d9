// Reads whatever `Game.load` can, with the core's full build. It loads on demand.

import { Game, init } from "../core.js";

/** @param {string | Uint8Array | ArrayBuffer} source */
export async function toSave(source) {
  await init();
  const game = Game.load(source);
  const save = game.save();
  game.free();
  return save;
}
