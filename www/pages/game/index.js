// The full page: the element, and the few things that a guest must not do.

import { controllerOf, Game2048Element } from "../../element/element.js";
import { html, setText } from "../../ui/dom.js";
import { fillWindow } from "../fill-window.js";
import { welcomeImports } from "./imports.js";
import { keepOffline } from "./offline.js";
import { askAtPause } from "./persistence.js";

customElements.define("game-2048", Game2048Element);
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
  const [, kind, save] = location.hash.match(/^#(game|analyse)=(.*)/) ?? [];
  // A reload should bring the visitor's own game. A link that fails stays, and the element says why.
  const forget = () => history.replaceState(null, "", location.pathname + location.search);
  if (kind === "game") game.replay(save).then(forget, () => {});
  else if (kind) controller.use("learn", (learn) => learn.analyse(save).then(forget));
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
