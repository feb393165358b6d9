// The checks on the choices that have to download something.

/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { GameOptions } from "../../platform/play.js" */
import { Game, init } from "../../platform/everything.js";

/**
 * @param {GameOptions} options With a board.
 * @returns {Promise<Key | undefined>}
 */
export async function checkPosition(options) {
  await init();
  const game = new Game(options);
  const { over, won } = game;
  game.free();
  if (over) return "badPosition";
  return won ? "wonPosition" : undefined;
}

/**
 * @param {string} address With `{value}` in it.
 * @returns {Promise<Key | undefined>}
 */
export function checkPictures(address) {
  const image = Object.assign(new Image(), { src: address.replaceAll("{value}", "2") });
  return image.decode().then(
    () => undefined,
    () => "noPicture",
  );
}
