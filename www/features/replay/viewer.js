// A dialog to replay, share and review one game. It never touches the player's own.

/** @import { Game, Times } from "../../platform/everything.js" */
/** @import { Host } from "../../element/host.js" */
/** @import { Words } from "../../i18n/words.js" */
import { nameOf } from "../../i18n/names.js";
import { dailyDate, Replay } from "../../platform/everything.js";
import { showBoardSheet } from "../../ui/board-sheet.js";
import { adopt, html, styleSheet } from "../../ui/dom.js";
import { timesList } from "../../ui/times.js";
import { Player } from "./player.js";
import styles from "./replay.css";
import { ReviewPanel } from "./review/index.js";
import reviewStyles from "./review/review.css";
import { sharePanel } from "./share.js";

/**
 * What the viewer's parts work with.
 * @typedef {object} Viewer
 * @property {Host} host
 * @property {Game} game
 * @property {Words} words
 * @property {boolean} isOwn Whether it is one of the player's own games.
 * @property {AbortSignal} signal Aborted when the viewer closes.
 */

const sheet = styleSheet(styles + reviewStyles);

/**
 * @param {Host} host
 * @param {Game} game The viewer frees it.
 * @param {{ reviews: boolean, origin: "retry" | "challenge", times: Times | null }} options Whether to
 * start the review at once, and what a game with these tiles would be.
 */
export function openViewer(host, game, { reviews, origin, times }) {
  if (!host.element.isConnected) return game.free();
  host.closeDialogs();
  adopt(host.element, sheet);

  const closing = new AbortController();
  const words = host.words;
  const { text, number } = words;
  const viewer = { host, game, words, isOwn: origin === "retry", signal: closing.signal };
  const replay = new Replay(game);
  const player = new Player(viewer, replay, () => review.follow());
  const review = new ReviewPanel(viewer, player);

  /** @param {() => unknown} start */
  const leaveFor = (start) => async () => {
    try {
      await start();
    } catch (error) {
      host.showError(error);
    }
    dialog.close();
    host.focus();
  };
  // Whoever has watched a daily game knows its tiles.
  const next = dailyDate(game) ? "retry" : origin;
  player.branch.onclick = leaveFor(() => host.start({ save: replay.branch() }, next));
  const again = html(
    "button",
    { click: leaveFor(() => host.start({ save: replay.restart() }, next)) },
    text("sameTiles"),
  );

  const title = `${text("replayTitle")} · ${nameOf(words, game.rules, dailyDate(game))}`;
  const note = text(game.verified ? "verified" : "unverified", { score: number(game.score) });
  const dialog = showBoardSheet(host, title, html("p", { class: "note" }, note), player.screen.node, [
    ...(replay.length ? [review.node] : []),
    ...player.details,
    ...timesList(times, words),
    html("div", { class: "choices" }, player.branch, again),
    sharePanel(viewer, replay),
  ]);
  dialog.addEventListener("keydown", (event) => {
    const isField = /** @type {Element} */ (event.target).matches("input, select, textarea");
    if (isField || event.altKey || event.ctrlKey || event.metaKey) return;
    if (review.handleKey(event) || player.handleKey(event)) event.preventDefault();
  });
  dialog.addEventListener("close", () => {
    closing.abort();
    replay.free();
    game.free();
  });
  player.seek(replay.length);
  player.focus();
  if (replay.length) review.open(reviews);
}
