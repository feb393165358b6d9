// The player's game beside every result with the same tiles that they have opened.

/** @import { Game } from "../../platform/everything.js" */
/** @import { Rival } from "../../session/rivals.js" */
/** @import { ListScreen } from "../../ui/list-screen.js" */
import { html } from "../../ui/dom.js";
import { box } from "../../ui/list-screen.js";
import { drawPicture } from "./picture.js";

/** @typedef {Omit<Rival, "scores" | "save">} Side */

/**
 * @param {ListScreen} screen
 * @param {Game} game
 * @param {Rival[]} rivals The first is the challenge that this game was started from.
 * @param {() => void} sendBack
 */
export function comparisonBox(screen, game, rivals, sendBack) {
  const { host } = screen;
  const { text, number } = host.words;
  const [rival] = rivals;
  const { board, moves, undos, assisted, score } = game;
  const sides = [{ board, moves, undos, assisted, score, isChecked: true }, ...rivals];
  /** @type {(name: string, figure: (side: Side) => string | Node, isClaimed?: boolean) => HTMLElement} */
  const row = (name, figure, isClaimed = false) => {
    // A claim has a score and nothing else.
    const cells = sides.map((side) => html("td", {}, side.moves || isClaimed ? figure(side) : "–"));
    return html("tr", {}, name ? html("th", { scope: "row" }, name) : html("td"), ...cells);
  };
  /** @param {Side} side */
  const scoreOf = ({ score, isChecked, assisted }) =>
    [number(score), !isChecked && text("claimedTag"), assisted && text("assistedTag")]
      .filter(Boolean)
      .join(" · ");
  const heads = sides.map((_, index) => html("th", { scope: "col" }, text(index ? "sender" : "you")));
  const table = html(
    "table",
    { class: "versus" },
    html("tr", {}, html("td"), ...heads),
    row(text("score"), scoreOf, true),
    row(text("bestTile"), ({ board }) => String(Math.max(...board.flat()))),
    row(text("moves"), ({ moves }) => number(moves)),
    row(text("undos"), ({ undos }) => number(undos)),
    row("", ({ board }) => drawPicture(host, board)),
  );
  const open = screen.guard(async () => (await host.feature("replay")).open(rival.save));
  const watch = html("button", { id: "watch", click: open }, text("watchSender"));
  const back = html("button", { class: "main", id: "send", click: sendBack }, text("sendBack"));
  return box(table, back, ...(rival.moves ? [watch] : []));
}
