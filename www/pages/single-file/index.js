// 2048.html: the whole game in one file.

import { Game2048Element } from "../../element/element.js";
import { Picker } from "../../element/picker.js";
import { View } from "../../element/view.js";
import { fillWindow, speakBrowsersLanguage } from "../fill-window.js";
import { configure, configureFromAddress } from "../frame/configure.js";
import { beGuest } from "../frame/guest.js";

const game = /** @type {import("../../types/game-2048.js").Game2048Element} */ (
  document.querySelector("game-2048")
);
const isFramed = parent !== window;

/** A sandbox may refuse storage, which is no fault to tell the player of. */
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
speakBrowsersLanguage(game);
View.Picker = Picker;
customElements.define("game-2048", Game2048Element);
fillWindow(game);
if (isFramed) beGuest(game);
