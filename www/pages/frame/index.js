// The page for iframes: the game alone, set up by its address.

import "../../element/index.js";
import { controllerOf } from "../../element/element.js";
import { fillWindow, useBrowserLanguage } from "../fill-window.js";
import { configureFromAddress } from "./configure.js";
import { connectToParent } from "./framed.js";

const game = /** @type {import("../../types/game-2048.js").Game2048Element} */ (
  document.querySelector("game-2048")
);
configureFromAddress(game);
useBrowserLanguage(game);
fillWindow(game);
if (parent !== window) connectToParent(game);
else game.setAttribute("keys", "page");

/** A server with clean URLs redirects embed.html, and some drop its query on the way. */
async function checkQuery() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!visit?.redirectCount || location.search || location.hash) return;
  const { url } = await fetch("embed.html?kept", { method: "HEAD" });
  const advice =
    'This server drops what follows "?" in embed.html\'s address. Put the options after "#" instead.';
  if (!url.endsWith("?kept")) controllerOf(game).showError(advice, [], true);
}
game.ready.then(checkQuery).catch(() => {});
