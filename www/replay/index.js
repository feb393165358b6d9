// The viewer's entry: a dialog to replay, share and review one game. It never touches the player's own.

/** @import { Game } from "../../pkg/full/twenty48.js" */
/** @import { Controller } from "../element/controller.js" */
/** @import { Words } from "../menu/context.js" */
/** @import { ReplayKey } from "./strings.js" */
import { Replay, resume } from "../../pkg/full/twenty48.js";
import { init } from "../core.js";
import { adopt, html, icon, styleSheet } from "../element/dom.js";
import { readBeside } from "../import/load.js";
import { wordsFor } from "../menu/context.js";
import { CROSS, showModal } from "../menu/modal.js";
import { Player } from "./player.js";
import styles from "./replay.css";
import { ReviewPanel } from "./review.js";
import { sameTiles, sharePanel } from "./share.js";
import { REPLAY_STRINGS } from "./strings.js";

/**
 * What the viewer's parts work with.
 * @typedef {object} Viewer
 * @property {Controller} controller
 * @property {Game} game
 * @property {Words<ReplayKey>} words
 * @property {AbortSignal} signal Aborted when the viewer closes.
 */

const sheet = styleSheet(styles);

/**
 * @param {Controller} controller
 * @param {string | Uint8Array | ArrayBuffer} source
 * @param {boolean} reviews Whether to start the review at once.
 */
export async function openViewer(controller, source, reviews) {
  const [{ save, checkpoints }] = await Promise.all([readBeside(controller, source), init()]);
  const game = resume(save, checkpoints);
  if (!controller.host.isConnected) return game.free();
  controller.view.closeDialogs();
  adopt(controller.host, sheet);

  const closing = new AbortController();
  const words = wordsFor(controller, REPLAY_STRINGS);
  const { text, number } = words;
  const viewer = { controller, game, words, signal: closing.signal };
  const replay = new Replay(game);
  const player = new Player(viewer, replay, () => review.follow());
  const review = new ReviewPanel(viewer, player);

  /** @param {() => unknown} start */
  const leaveFor = (start) => async () => {
    try {
      await start();
    } catch (error) {
      controller.complain(error);
    }
    dialog.close();
    controller.view.focus();
  };
  player.branch.onclick = leaveFor(() => controller.load(replay.branch()));
  const again = html(
    "button",
    { click: leaveFor(() => controller.table.start(sameTiles(game))) },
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
    ...player.details,
    choices,
    ...(replay.length ? [review.node] : []),
    sharePanel(viewer),
  );
  const body = html("div", { class: "body" }, player.node, side);
  /** @type {HTMLDialogElement} */
  const dialog = showModal(controller, "sheet viewer", html("div", { class: "top" }, heading, closer), body);
  dialog.setAttribute("aria-labelledby", "viewer");
  dialog.addEventListener("keydown", (event) => player.hear(event));
  dialog.addEventListener("close", () => {
    closing.abort();
    replay.free();
    game.free();
  });
  player.seek(replay.length);
  player.focus();
  if (reviews && replay.length) review.start();
}
