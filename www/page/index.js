// The full page: the element, and the few things that a guest must not do.

import { html, setText } from "../element/dom.js";
import "../element/index.js";
import { welcomeImports } from "./imports.js";
import { keepOffline } from "./offline.js";
import { fillWindow } from "./window.js";

/** From here on, a game is worth asking the browser to keep. */
const WORTHY_MOVES = 100;
/** @type {Record<string, string>} */
const EMBED = { en: "Put this game on your page", "zh-Hans": "把游戏嵌入你的网页" };

const game = /** @type {import("../types/game-2048.js").Game2048Element} */ (
  document.querySelector("game-2048")
);
fillWindow(game);
welcomeImports(game);

game.addEventListener("game-move", function askToPersist(event) {
  if (/** @type {CustomEvent} */ (event).detail.moves < WORTHY_MOVES) return;
  game.removeEventListener("game-move", askToPersist);
  navigator.storage?.persist?.().catch(() => {});
});

const link = html("a", { slot: "menu", href: "embedding.html" });
const labelLink = () => setText(link, EMBED[document.documentElement.lang]);
game.append(link);
game.addEventListener("game-look", labelLink);
labelLink();

function openLink() {
  const [, save] = location.hash.match(/^#game=(.*)/) ?? [];
  if (save === undefined) return;
  // A reload should bring the visitor's own game. A link that fails stays, and the element says why.
  game.replay(save).then(
    () => history.replaceState(null, "", location.pathname + location.search),
    () => {},
  );
}
addEventListener("hashchange", openLink);
openLink();

game.ready.then(keepOffline, () => {});
