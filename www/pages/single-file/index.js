// 2048.html: the whole game in one file.

import "../../element/index.js";
import { fillWindow } from "../fill-window.js";

fillWindow(/** @type {HTMLElement} */ (document.querySelector("game-2048")));
