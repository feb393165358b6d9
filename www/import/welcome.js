// What the full page does with a paste, a drop, or a game that the original left. It loads on demand.

/** @import { Controller } from "../element/controller.js" */
import { wordsFor } from "../menu/context.js";
import { readGame } from "./index.js";
import { readBeside } from "./load.js";
import { receive, seat } from "./receive.js";
import { explain, importText } from "./words.js";

/**
 * @param {Controller} controller
 * @param {string | File[]} input
 */
export async function take(controller, input) {
  const { view } = controller;
  // A dialog would hide both the progress and the result.
  view.closeDialogs();
  try {
    const { message } = await receive(controller, input, (source) => readBeside(controller, source));
    view.showNotice({ text: message, actions: [] });
  } catch (error) {
    controller.complain(explain(controller, error));
  }
}

/**
 * @param {Controller} controller
 * @param {string} state What the original game stored.
 */
export async function offer(controller, state) {
  const { view, store } = controller;
  // Other programs use that name too, so what the core refuses is not ours to mention.
  const game = await readGame(state).catch((error) => {
    if (!error.cause?.kind) throw error;
  });
  store.local.setItem("offered", "1");
  if (!game || !state.includes('"grid"')) return;
  const text = importText(controller);
  const run = () =>
    seat(controller, game).then(
      (message) => view.showNotice({ text: message, actions: [] }),
      (error) => controller.complain(error),
    );
  view.showNotice({
    text: text("importOffer", { score: wordsFor(controller).number(game.score) }),
    actions: [{ label: text("importAccept"), run }],
  });
}
