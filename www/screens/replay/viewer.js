// The screen that replays one game. Watching never touches the game in Play.

/** @import { Host } from "../../element/host.js" */
/** @import { Game, Listing } from "../../platform/everything.js" */
/** @import { Source } from "./index.js" */
import { MarkedBoard } from "../../board/marked-board.js";
import { nameOf } from "../../i18n/names.js";
import { dailyDate, isScoreWhole, Replay } from "../../platform/everything.js";
import { deleteGame } from "../../session/collection.js";
import { BoardScreen } from "../../ui/board-screen.js";
import { adopt, html, setText, styleSheet } from "../../ui/dom.js";
import { note } from "../../ui/list-screen.js";
import { confirm } from "../../ui/sheet.js";
import { timesList } from "../../ui/times.js";
import { playFrom, startsOver } from "./play-from.js";
import { Player } from "./player.js";
import styles from "./replay.css";
import { showShareSheet } from "./share.js";

const sheet = styleSheet(styles);

/** @param {...(Node | false | undefined)} buttons */
const row = (...buttons) =>
  html("div", { class: "choices one-row" }, ...buttons.flatMap((button) => button || []));

export class Viewer extends BoardScreen {
  /** @override */
  kind = "viewer";
  #player;

  /**
   * @param {Host} host
   * @param {Game} game The viewer frees it.
   * @param {Source} source
   */
  constructor(host, game, source) {
    super(host, new MarkedBoard(host, game.rules), source.parent);
    adopt(host.element, sheet);
    this.game = game;
    this.source = source;
    const { words } = this;
    const { text } = words;
    const { listing } = source;
    const replay = new Replay(game);
    const retry = html("button", { click: this.guard(() => playFrom(host, game, replay, source)) });
    const player = new Player(this, replay, () =>
      setText(retry, text(startsOver(replay) ? "sameTiles" : "playOn")),
    );
    this.#player = player;

    const canContinue = listing && !game.over;
    const review = { class: !canContinue && "main" };
    const analyse = () => {
      const [{ board }, { rules }] = [replay, game];
      host.use("learn", (learn) => learn.analyse(board, rules));
    };
    this.name(text("replayTitle"), nameOf(words, game.rules, dailyDate(game)));
    this.scroller.append(
      ...player.controls,
      row(
        canContinue && html("button", { class: "main", click: this.#reopener(listing) }, text("continue")),
        replay.length > 0 && host.router.link(`${source.address}/review`, review, text("startReview")),
      ),
      row(
        retry,
        html("button", { click: analyse }, text("analyseIt")),
        html("button", { click: () => showShareSheet(this, replay) }, text("share")),
      ),
      player.jumps,
      note(text(isScoreWhole(game) ? "verified" : "unverified", { score: game.score })),
      note(text("gameLine", { moves: game.moves, undos: game.undos })),
      ...timesList(source.times, words),
      row(
        listing && game.over && html("button", { click: this.#reopener(listing) }, text("open")),
        listing && html("button", { click: this.guard(() => this.#delete(listing)) }, text("delete")),
      ),
    );
    this.node.addEventListener("keydown", (event) => {
      const isField = /** @type {Element} */ (event.target).matches("input, select, textarea");
      if (isField || event.altKey || event.ctrlKey || event.metaKey) return;
      if (player.handleKey(event)) event.preventDefault();
    });
    this.signal.addEventListener("abort", () => {
      replay.free();
      game.free();
    });
    player.seek(replay.length);
  }

  /** @override */
  isOutdated() {
    return super.isOutdated() || this.source.hasChanged();
  }

  /** @override */
  leave() {
    this.#player.pause();
    super.leave();
  }

  /** @param {Listing} listing */
  #reopener({ text }) {
    return this.guard(async () => {
      await this.host.reopen(text);
      await this.host.router.go("");
    });
  }

  /** @param {Listing} listing */
  async #delete(listing) {
    const { host } = this;
    const { text } = this.words;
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
  }
}
