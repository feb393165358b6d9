// The screen that replays, reviews and shares one game. Watching never touches the game in Play.

/** @import { Host } from "../../element/host.js" */
/** @import { Game, Listing, Times } from "../../platform/everything.js" */
import { MarkedBoard } from "../../board/marked-board.js";
import { nameOf } from "../../i18n/names.js";
import { dailyDate, Replay } from "../../platform/everything.js";
import { deleteGame } from "../../session/collection.js";
import { BoardScreen } from "../../ui/board-screen.js";
import { adopt, html, styleSheet } from "../../ui/dom.js";
import { note } from "../../ui/list-screen.js";
import { confirm } from "../../ui/sheet.js";
import { timesList } from "../../ui/times.js";
import { Player } from "./player.js";
import styles from "./replay.css";
import { ReviewPanel } from "./review/index.js";
import reviewStyles from "./review/review.css";
import { sharePanel } from "./share.js";

/**
 * @typedef {object} ViewerOptions
 * @property {string} parent The address that Back leads to, if this screen was the first.
 * @property {boolean} isOwn Whether it is one of the player's own games.
 * @property {boolean} [reviews] Whether to start the review at once.
 * @property {Times | null | undefined} times
 * @property {Listing | undefined} [listing] With it, the game can be continued or deleted.
 */

const sheet = styleSheet(styles + reviewStyles);

export class Viewer extends BoardScreen {
  /** @override */
  kind = "viewer";
  /** The game in Play when this screen was made. If that changes, one of the player's own may have too. */
  #saveInPlay;
  #player;

  /**
   * @param {Host} host
   * @param {Game} game The viewer frees it.
   * @param {ViewerOptions} options
   */
  constructor(host, game, { parent, isOwn, reviews = false, times, listing }) {
    super(host, new MarkedBoard(host, game.rules), parent);
    adopt(host.element, sheet);
    this.game = game;
    this.isOwn = isOwn;
    this.#saveInPlay = host.save();
    const { words } = this;
    const { text } = words;
    const replay = new Replay(game);
    const player = new Player(this, replay, () => review.follow());
    const review = new ReviewPanel(this, player);
    this.#player = player;

    // Whoever has watched a daily game knows its tiles.
    const origin = isOwn || dailyDate(game) ? "retry" : "challenge";
    player.branch.onclick = this.#thenPlay(() => host.start({ save: replay.branch() }, origin));
    const restart = this.#thenPlay(() => host.start({ save: replay.restart() }, origin));

    this.name(text(reviews ? "reviewTitle" : "replayTitle"), nameOf(words, game.rules, dailyDate(game)));
    this.scroller.append(
      ...(listing ? [this.#ownActions(listing)] : []),
      ...(replay.length ? [review.node] : []),
      ...player.details,
      html("div", { class: "choices" }, player.branch, html("button", { click: restart }, text("sameTiles"))),
      sharePanel(this, replay),
      note(text(game.verified ? "verified" : "unverified", { score: game.score })),
      note(text("gameLine", { moves: game.moves, undos: game.undos })),
      ...timesList(times, words),
    );
    this.node.addEventListener("keydown", (event) => {
      const isField = /** @type {Element} */ (event.target).matches("input, select, textarea");
      if (isField || event.altKey || event.ctrlKey || event.metaKey) return;
      if (review.handleKey(event) || player.handleKey(event)) event.preventDefault();
    });
    this.signal.addEventListener("abort", () => {
      replay.free();
      game.free();
    });
    player.seek(replay.length);
    if (replay.length) review.open(reviews);
  }

  /** @override */
  isOutdated() {
    return super.isOutdated() || (this.isOwn && this.#saveInPlay !== this.host.save());
  }

  /** @override */
  leave() {
    this.#player.pause();
    super.leave();
  }

  /** @param {() => unknown} start Makes a handler that puts a game on the board, and goes to it. */
  #thenPlay(start) {
    return this.guard(async () => {
      await start();
      await this.host.router.go("");
    });
  }

  /** @param {Listing} listing */
  #ownActions(listing) {
    const { host } = this;
    const { text } = this.words;
    const remove = async () => {
      const question = {
        question: text("confirmDelete"),
        consequence: text("deleteAbout"),
        verb: text("delete"),
      };
      if (!(await confirm(host, question))) return;
      await deleteGame(host.storage, listing);
      await this.goBack();
      this.dispose();
      host.showNotice(text("deleted"));
    };
    const { over } = this.game;
    const reopen = this.#thenPlay(() => host.reopen(listing.text));
    return html(
      "div",
      { class: "choices" },
      html("button", { class: !over && "main", click: reopen }, text(over ? "open" : "continue")),
      html("button", { click: this.guard(remove) }, text("delete")),
    );
  }
}
