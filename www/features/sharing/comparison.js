// The player's game beside every result with the same tiles that they have opened.

/** @import { Host } from "../../element/host.js" */
/** @import { Game } from "../../platform/everything.js" */
/** @import { Rival } from "../../session/rivals.js" */
import { html } from "../../ui/dom.js";
import { canShowDialog, showCard } from "../../ui/modal.js";
import { drawPicture } from "./picture.js";

/** @typedef {Omit<Rival, "scores" | "save">} Side */

/**
 * @param {Host} host
 * @param {Game} game
 * @param {Rival[]} rivals The first is the challenge that this game was started from.
 * @param {() => void} sendBack
 */
export function showComparison(host, game, rivals, sendBack) {
  if (!canShowDialog(host)) return;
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
    {},
    html("tr", {}, html("td"), ...heads),
    row(text("score"), scoreOf, true),
    row(text("bestTile"), ({ board }) => String(Math.max(...board.flat()))),
    row(text("moves"), ({ moves }) => number(moves)),
    row(text("undos"), ({ undos }) => number(undos)),
    row("", ({ board }) => drawPicture(host, board)),
  );
  const watch = html("button", { click: () => host.watch(rival.save).catch(() => {}) }, text("watchSender"));
  const back = html("button", { class: "main", click: sendBack }, text("sendBack"));
  showCard(host, "versus", text("compareTitle"), table, back, ...(rival.moves ? [watch] : []));
  back.focus({ preventScroll: true });
}
