// A dialog to replay, share and review one game. It never touches the player's own.

/** @import { Game, Times } from "../../platform/full.js" */
/** @import { Host } from "../../element/host.js" */
/** @import { Words } from "../../i18n/words.js" */
import { Replay } from "../../platform/full.js";
import { adopt, html, icon, styleSheet } from "../../ui/dom.js";
import { CROSS, showModal } from "../../ui/modal.js";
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
  const viewer = { host, game, words, signal: closing.signal };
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
  player.branch.onclick = leaveFor(() => host.start({ save: replay.branch() }, origin));
  const again = html(
    "button",
    { click: leaveFor(() => host.start({ save: replay.restart() }, origin)) },
    text("sameTiles"),
  );

  const heading = html(
    "div",
    {},
    html("h2", { id: "viewer" }, `${text("replayTitle")} · ${words.game(game)}`),
    html(
      "p",
      { class: "note" },
      text(game.verified ? "verified" : "unverified", { score: number(game.score) }),
    ),
  );
  const closer = html("button", { "aria-label": text("close"), click: () => dialog.close() }, icon(CROSS));
  const choices = html("div", { class: "choices" }, player.branch, again);
  const side = html(
    "div",
    { class: "side" },
    ...(replay.length ? [review.node] : []),
    ...player.details,
    ...timesList(times, words),
    choices,
    sharePanel(viewer, replay),
  );
  const body = html("div", { class: "body" }, player.node, side);
  /** @type {HTMLDialogElement} */
  const dialog = showModal(host, "sheet viewer", html("div", { class: "top" }, heading, closer), body);
  dialog.setAttribute("aria-labelledby", "viewer");
  dialog.addEventListener("keydown", (event) => review.hear(event) || player.hear(event));
  dialog.addEventListener("close", () => {
    closing.abort();
    replay.free();
    game.free();
  });
  player.seek(replay.length);
  player.focus();
  if (reviews && replay.length) review.start();
}
