// The game page's script.

import { Game2048Element } from "../../element/element.js";
import { useBrowserLanguage } from "../fill-window.js";
import { runPage } from "./page.js";

const game = /** @type {import("../../types/game-2048.js").Game2048Element} */ (
  document.querySelector("game-2048")
);
useBrowserLanguage(game);
customElements.define("game-2048", Game2048Element);
runPage(game);
