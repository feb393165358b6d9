// The page for iframes: the game alone, set up by the query string.

import "../../element/index.js";
import { fillWindow } from "../fill-window.js";
import { configure } from "./configure.js";
import { serveParent } from "./messages.js";

const game = /** @type {import("../../types/game-2048.js").Game2048Element} */ (
  document.querySelector("game-2048")
);
// Other parameters, such as those that sites add to every link, are passed over.
for (const [name, value] of new URLSearchParams(location.search)) configure(game, name, value);
fillWindow(game);
if (parent !== window) serveParent(game);
else game.setAttribute("keys", "page");

addEventListener("focus", () => document.activeElement === document.body && game.focus());
