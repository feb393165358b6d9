// 2048.html: the whole game in one file.

import "../../element/index.js";
import { fillWindow } from "../fill-window.js";

const game = /** @type {HTMLElement} */ (document.querySelector("game-2048"));
// A file has no address that others could open.
game.removeAttribute("share-url");
fillWindow(game);
