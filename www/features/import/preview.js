// Shows what an input was read as, before it replaces anything.

/** @import { Words } from "../../i18n/words.js" */
/** @import { Read } from "../../session/read-game.js" */
import { html } from "../../ui/dom.js";
import { timesList } from "../../ui/times.js";

/**
 * @param {Read} game
 * @param {Words} words
 */
export function summary(game, words) {
  const { text } = words;
  const lines = [
    html("p", {}, html("b", {}, words.rules(game.rules))),
    html("p", {}, text("gameSummary", game)),
    ...(game.verified ? [] : [html("p", { class: "note" }, text("unverifiedTag"))]),
  ];
  return [drawn(game.board, words), html("div", {}, ...lines, ...timesList(game.times, words))];
}

/**
 * The boards that the input could be, as buttons.
 * @param {number[][][]} readings
 * @param {Words} words
 * @param {(board: number[][]) => void} pick
 */
export function choices(readings, words, pick) {
  const label = readings.length > 1 ? "importPick" : "importMeant";
  const buttons = readings.map((board) => html("button", { click: () => pick(board) }, drawn(board, words)));
  return [
    html("p", { id: "import-pick" }, html("b", {}, words.text(label))),
    html("div", { class: "readings", role: "group", "aria-labelledby": "import-pick" }, ...buttons),
  ];
}

/**
 * @param {number[][]} board
 * @param {Words} words
 */
function drawn(board, { text }) {
  const cells = board.flat().map((value) => {
    const cell = html("i", {}, value ? String(value) : "");
    cell.style.setProperty("--digits", String(Math.max(3, String(value).length)));
    if (value) cell.style.setProperty("--fill", `var(--fill-${value}, var(--huge))`);
    return cell;
  });
  const label = board.map((row) => row.map((value) => value || text("empty")).join(", ")).join("; ");
  const node = html("div", { class: "drawn", translate: "no", role: "img", "aria-label": label }, ...cells);
  node.style.setProperty("--cols", String(board[0].length));
  return node;
}
