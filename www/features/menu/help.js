// How to play, and the keys.

/** @import { TabbedDialog } from "../../ui/tabbed-dialog.js" */
import { html } from "../../ui/dom.js";
import { MODES } from "../../ui/rule-choices.js";

/** @param {TabbedDialog} menu */
export function helpPanel({ host, words: { text } }) {
  const control = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
  /** @type {(name: string, ...content: (Node | string)[]) => HTMLElement} */
  const row = (name, ...content) =>
    html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, ...content));
  /** @param {string[]} names */
  const keys = (...names) => names.map((name) => html("kbd", {}, name));
  const { rules } = host.snapshot;
  return [
    html("p", {}, text("howTo", rules)),
    html("p", {}, text("tip")),
    html("h2", {}, text("keyList")),
    html(
      "table",
      {},
      row(
        text("moveKeys"),
        ...keys("← ↑ ↓ →", "W A S D", "H J K L"),
        html("p", { class: "note" }, text("swipe")),
      ),
      row(text("undo"), ...keys("U", `${control}+Z`)),
      row(text("redo"), ...keys("Shift+U", `${control}+Shift+Z`, "Ctrl+Y")),
      row(text("hint"), ...keys("T"), html("p", { class: "note" }, text("assistedNote"))),
      row(text("autoplayKeys"), ...keys("P"), html("p", { class: "note" }, text("escapeStops"))),
      row(text("gamepad"), html("p", { class: "note" }, text("gamepadKeys"))),
    ),
    html("h2", {}, text("mode")),
    html("table", {}, ...MODES.map((mode) => row(text(mode), text(`${mode}About`, rules)))),
    html("slot", { name: "help" }),
  ];
}
