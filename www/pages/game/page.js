// The few things that the full page does, and a guest must not.

import { controllerOf } from "../../element/element.js";
import { beforeReload } from "../../element/reload.js";
import { afterPaint } from "../../platform/frames.js";
import { html, setText } from "../../ui/dom.js";
import { fillWindow } from "../fill-window.js";
import { welcomeImports } from "./imports.js";
import { installLatestRelease, keepOffline } from "./offline.js";
import { askAtPause } from "./persistence.js";

/** @param {import("../../types/game-2048.js").Game2048Element} game */
export function runPage(game) {
  fillWindow(game);
  const controller = controllerOf(game);
  welcomeImports(controller);
  askAtPause(controller);

  const link = html("a", { slot: "help", href: "embedding.html" });
  const labelLink = () => setText(link, controller.look.text("embedLink"));
  game.append(link);
  game.addEventListener("game-look", labelLink);
  labelLink();

  const openLink = () => {
    const { hash, pathname, search } = location;
    // Until then a reload brings the link back. One that fails stays, and the element says why.
    const forget = () => location.hash === hash && history.replaceState(null, "", pathname + search);
    if (/^#(game|challenge|analyse)=/.test(hash))
      controller.features.use("sharing", (sharing) => sharing.follow(hash, forget));
  };
  addEventListener("hashchange", openLink);
  openLink();

  const keepInLanguage = () => game.state && afterPaint(() => keepOffline(controller.look.lang));
  game.addEventListener("game-ready", keepInLanguage);
  game.addEventListener("game-look", keepInLanguage);
  beforeReload.push(installLatestRelease);
}
