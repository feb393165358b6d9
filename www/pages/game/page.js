// Start-up for the standalone page: addresses, paste and drop, and the service worker. Embeds skip all this.

import { controllerOf } from "../../element/element.js";
import { beforeReload } from "../../element/reload.js";
import { afterPaint } from "../../platform/frames.js";
import { html, setText } from "../../ui/dom.js";
import { fillWindow } from "../fill-window.js";
import { BrowserHistory } from "./history.js";
import { listenForImports } from "./imports.js";
import { installLatestRelease, registerServiceWorker } from "./offline.js";
import { requestPersistenceWhenIdle } from "./persistence.js";

/** @param {import("../../types/game-2048.js").Game2048Element} game */
export function runPage(game) {
  fillWindow(game);
  const controller = controllerOf(game);
  listenForImports(controller);
  requestPersistenceWhenIdle(controller);

  const link = html("a", { slot: "menu", href: "embedding.html" });
  const labelLink = () => setText(link, controller.look.text("embedLink"));
  game.append(link);
  game.addEventListener("game-look", labelLink);
  labelLink();

  const { router, view } = controller;
  router.history = new BrowserHistory(() => router.followHistory());
  view.tabs.applyLook(controller.look);
  if (location.hash) router.followHistory();

  const cacheForOffline = () => game.state && afterPaint(() => registerServiceWorker(controller.look.lang));
  game.addEventListener("game-ready", cacheForOffline);
  game.addEventListener("game-look", cacheForOffline);
  beforeReload.push(installLatestRelease);
}
