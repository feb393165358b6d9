// How to play, and the keys.

/** @import { ListScreen } from "../../ui/list-screen.js" */
import { isOffered } from "../../board/keyboard.js";
import { html } from "../../ui/dom.js";
import { box, note, titledBox } from "../../ui/list-screen.js";
import { MODES } from "../../ui/rule-choices.js";
import { keyFor, keysAt, QWERTY, readLayout } from "./key-names.js";

/** @param {ListScreen} screen */
export async function helpBoxes({ host, words: { text } }) {
  const ownLayout = await readLayout();
  const layout = ownLayout ?? QWERTY;
  const [undo, hint, autoplay, newGame] = [..."UTPN"].map((letter) => keyFor(layout, letter));
  const [z, y] = [..."ZY"].map((letter) => keyFor(layout, letter, { ctrlKey: true }));
  const control = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
  /** @type {(name: string, ...content: (Node | string)[]) => HTMLElement} */
  const row = (name, ...content) =>
    html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, ...content));
  /** @param {string[]} names */
  const keys = (...names) => names.map((name) => html("kbd", {}, name));
  const { controls } = host.look;
  const { rules } = host.snapshot;
  const table = html(
    "table",
    {},
    row(
      text("moveKeys"),
      ...keys("← ↑ ↓ →", keysAt(layout, "WASD"), keysAt(layout, "HJKL")),
      note(text("swipe")),
    ),
    row(text("undo"), ...keys(undo, `${control}+${z}`)),
    row(text("redo"), ...keys(`Shift+${undo}`, `${control}+Shift+${z}`, `Ctrl+${y}`)),
    isOffered("new", controls) ? row(text("newGameKeys"), ...keys(newGame)) : "",
    isOffered("hint", controls) ? row(text("hint"), ...keys(hint), note(text("assistedNote"))) : "",
    isOffered("autoplay", controls)
      ? row(text("autoplayKeys"), ...keys(autoplay), note(text("escapeStops")))
      : "",
  );
  const modes = MODES.map((mode) =>
    html(
      "div",
      {},
      html("b", {}, text(mode)),
      note(text(mode === "classic" ? "classicRules" : `${mode}About`, rules)),
    ),
  );
  return [
    box(html("p", {}, text("howTo", rules)), html("p", {}, text("tip")), html("slot", { name: "help" })),
    titledBox(text("modes"), ...modes),
    titledBox(text("keyList"), table, ...(ownLayout ? [] : [note(text("qwertyKeys"))])),
    titledBox(text("gamepad"), html("p", {}, text("gamepadKeys"))),
  ];
}
