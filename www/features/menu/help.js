// How to play, and the keys.

/** @import { TabbedDialog } from "../../ui/tabbed-dialog.js" */
import { isOffered } from "../../board/keyboard.js";
import { html } from "../../ui/dom.js";
import { MODES } from "../../ui/rule-choices.js";
import { keyFor, keysAt, QWERTY, readLayout } from "./key-names.js";

/** @param {TabbedDialog} menu */
export async function helpPanel({ host, words: { text } }) {
  const ownLayout = await readLayout();
  const layout = ownLayout ?? QWERTY;
  const [undo, hint, autoplay] = [..."UTP"].map((letter) => keyFor(layout, letter));
  const [z, y] = [..."ZY"].map((letter) => keyFor(layout, letter, { ctrlKey: true }));
  const control = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
  /** @type {(name: string, ...content: (Node | string)[]) => HTMLElement} */
  const row = (name, ...content) =>
    html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, ...content));
  /** @param {string[]} names */
  const keys = (...names) => names.map((name) => html("kbd", {}, name));
  /** @param {string} words */
  const note = (words) => html("p", { class: "note" }, words);
  const { controls } = host.look;
  const { rules } = host.snapshot;
  return [
    html("p", {}, text("howTo", rules)),
    html("p", {}, text("tip")),
    html("h2", {}, text("keyList")),
    ...(ownLayout ? [] : [note(text("qwertyKeys"))]),
    html(
      "table",
      {},
      row(
        text("moveKeys"),
        ...keys("← ↑ ↓ →", keysAt(layout, "WASD"), keysAt(layout, "HJKL")),
        note(text("swipe")),
      ),
      row(text("undo"), ...keys(undo, `${control}+${z}`)),
      row(text("redo"), ...keys(`Shift+${undo}`, `${control}+Shift+${z}`, `Ctrl+${y}`)),
      isOffered("hint", controls) ? row(text("hint"), ...keys(hint), note(text("assistedNote"))) : "",
      isOffered("autoplay", controls)
        ? row(text("autoplayKeys"), ...keys(autoplay), note(text("escapeStops")))
        : "",
      row(text("gamepad"), note(text("gamepadKeys"))),
    ),
    html("h2", {}, text("mode")),
    html("table", {}, ...MODES.map((mode) => row(text(mode), text(`${mode}About`, rules)))),
    html("slot", { name: "help" }),
  ];
}
