// Shows what an input was read as, before it replaces anything.

/** @import { Host } from "../../element/host.js" */
/** @import { Read } from "../../session/read-game.js" */
import { html } from "../../ui/dom.js";
import { smallBoard } from "../../ui/small-board.js";
import { timesList } from "../../ui/times.js";

/**
 * @param {Read} game
 * @param {Host} host
 */
export function summary(game, host) {
  const { words } = host;
  const { text } = words;
  const lines = [
    html("p", {}, html("b", {}, words.rules(game.rules))),
    html("p", {}, text("gameSummary", game)),
    ...(game.isScoreWhole ? [] : [html("p", { class: "note" }, text("unverifiedTag"))]),
  ];
  return [smallBoard(host, game.board), html("div", {}, ...lines, ...timesList(game.times, words))];
}

/**
 * The boards that the input could be, as buttons.
 * @param {number[][][]} readings
 * @param {Host} host
 * @param {(board: number[][]) => void} pick
 */
export function choices(readings, host, pick) {
  const { words } = host;
  const label = readings.length > 1 ? "importPick" : "importMeant";
  const buttons = readings.map((board) =>
    html("button", { click: () => pick(board) }, smallBoard(host, board)),
  );
  return [
    html("p", { id: "import-pick" }, html("b", {}, words.text(label))),
    html("div", { class: "readings", role: "group", "aria-labelledby": "import-pick" }, ...buttons),
  ];
}
