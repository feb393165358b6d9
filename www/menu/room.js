// Holds an embedded game to its share of the host's storage.

/** @import { Controller } from "../element/controller.js" */
import { deleteGame, listGames } from "./collection.js";
import { wordsFor } from "./context.js";

/**
 * The first call only warns. Later ones remove the oldest earlier games until the rest fit.
 * Games in progress stay, and so does the one just left.
 * @param {Controller} controller
 */
export async function makeRoom(controller) {
  const { store, look } = controller;
  let hasRemoved = false;
  if (store.local.getItem("warned")) {
    const inProgress = new Set(store.local.entries("game:").values());
    const removable = (await listGames(store)).filter(({ text }) => !inProgress.has(text)).slice(1);
    for (const game of removable.reverse()) {
      if ((await store.size()) <= look.storageLimit) break;
      await deleteGame(store, game);
      hasRemoved = true;
    }
  }
  const text = wordsFor(controller).text(hasRemoved ? "removed" : "nearlyFull");
  controller.view.showNotice({ text, actions: [controller.exportAction] });
  store.local.setItem("warned", "1");
}
