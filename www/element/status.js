// What the card says about the game on the board while there is no other message.

/** @import { Snapshot } from "../platform/play.js" */
/** @import { Message } from "../ui/card.js" */
/** @import { Look } from "./look.js" */
/** @import { Kind } from "./messages.js" */
/** @import { Actions } from "./view.js" */
import { outcomeSlot } from "../ui/card.js";

/**
 * @param {Snapshot} snapshot
 * @param {Look} look
 * @param {Actions} actions
 * @returns {[Kind, Message] | undefined}
 */
export function statusOf(
  { state, rules, canRedo, canGoBack },
  { text, controls, keys, hasCardRoom },
  actions,
) {
  // The result card says more, once it has loaded.
  if (state.over) {
    const again = controls.includes("new")
      ? []
      : [{ label: text("tryAgain"), run: () => actions.run("new") }];
    return [
      "outcome",
      { title: text("over"), text: text("result", state), figure: outcomeSlot(state), actions: again },
    ];
  }
  if (!hasCardRoom) return undefined;
  if (canRedo && controls.includes("undo") && !controls.includes("redo")) {
    const redo = { label: text("redo"), run: () => actions.run("redo"), part: "redo" };
    return ["about", { text: text("undone"), actions: [redo] }];
  }
  if (canGoBack) {
    const goBack = { label: text("goBack"), run: actions.goBack };
    return ["about", { text: text(state.moves ? "keptEarlier" : "kept"), actions: [goBack] }];
  }
  if (state.score || state.best) return undefined;
  const byKeys = keys === "page" ? "moveByKeys" : "moveByClickAndKeys";
  const title = text(matchMedia("(pointer: coarse)").matches ? "moveBySwipe" : byKeys);
  return ["about intro", { title, text: text(`${rules.mode}About`, rules) }];
}
