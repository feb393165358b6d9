// The full page: the element, and the few things that a guest must not do.

import { html, setText } from "../../ui/dom.js";
import "../../element/index.js";
import { controllerOf } from "../../element/element.js";
import { fillWindow } from "../fill-window.js";
import { welcomeImports } from "./imports.js";
import { keepOffline } from "./offline.js";
import { askAtPause } from "./persistence.js";

const game = /** @type {import("../../types/game-2048.js").Game2048Element} */ (
  document.querySelector("game-2048")
);
fillWindow(game);
const controller = controllerOf(game);
welcomeImports(controller);
askAtPause(controller);

const link = html("a", { slot: "menu", href: "embedding.html" });
const labelLink = () => setText(link, controller.look.text("embedLink"));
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

game.addEventListener("game-ready", keepOffline);

// A host with clean URLs may turn /folder/index.html into /folder, where no file is found.
game.ready.catch(async () => {
  const folder = `${location.pathname}/`;
  const found = folder.endsWith("//") ? undefined : await fetch(folder).catch(() => {});
  if (found?.ok && !found.redirected) location.replace(folder + location.search + location.hash);
});
