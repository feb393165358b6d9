// Remembers the choices. An owner who comes back to change a colour needs the same storage name and rules,
// or the new snippet would hide every visitor's game.

/** @import { Choices } from "./choices.js" */
import { usualChoices } from "./choices.js";

const ITEM = "twenty48-embed-choices";

/** @returns {Choices} This tab's own, after Back or a reload, or else the last that were made in this browser. */
export function readDraft() {
  try {
    // A draft from before there were purposes has `setsBoard`.
    const { setsBoard, ...draft } = history.state ?? JSON.parse(localStorage.getItem(ITEM) ?? "{}");
    return { ...usualChoices(), ...(setsBoard && { purpose: "position" }), ...draft };
  } catch {
    return usualChoices();
  }
}

/** @param {Choices} choices */
export function saveDraft(choices) {
  history.replaceState(choices, "");
  try {
    localStorage.setItem(ITEM, JSON.stringify(choices));
  } catch {
    // The form says how to carry the name over by hand.
  }
}
