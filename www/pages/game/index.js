// The game page's script. The Embed page borrows it, so that the offline copy has the element only once.

import { Game2048Element } from "../../element/element.js";
import { speakBrowsersLanguage } from "../fill-window.js";
import { runPage } from "./page.js";

export { readSize } from "../../element/attributes.js";
export { controllerOf } from "../../element/element.js";
export { View } from "../../element/view.js";
export { init, rulesOf } from "../../platform/lean.js";
export { GameSession } from "../../session/game-session.js";

const game = document.querySelector("game-2048");
if (game) speakBrowsersLanguage(game);
customElements.define("game-2048", Game2048Element);
if (game) runPage(game);
