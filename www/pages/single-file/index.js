// 2048.html: the whole game in one file.

import { Game2048Element } from "../../element/hosted.js";
import { fillWindow, useBrowserLanguage } from "../fill-window.js";
import { configure, configureFromAddress } from "../frame/configure.js";
import { connectToParent } from "../frame/framed.js";

const game = /** @type {import("../../types/game-2048.js").Game2048Element} */ (
  document.querySelector("game-2048")
);
const isFramed = parent !== window;

/** A sandbox may refuse storage, which is not worth a warning to the player. */
function canStore() {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}

// A file has no address that others could open.
game.removeAttribute("share-url");
// All this comes before the element starts, and so before it can open the full page's games.
if (isFramed) {
  for (const name of ["controls", "keys"]) game.removeAttribute(name);
  configure(game, "storage-key", canStore() ? "2048.html" : null);
}
configureFromAddress(game);
useBrowserLanguage(game);
customElements.define("game-2048", Game2048Element);
fillWindow(game);
if (isFramed) connectToParent(game);
