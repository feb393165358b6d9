// The review of one game. It asks about each move that decided the game, and ends with one thing to work on.

/** @import { Host } from "../../../element/host.js" */
/** @import { Game } from "../../../platform/everything.js" */
/** @import { MoveReview, Review } from "../../../types/coach.js" */
/** @import { Direction } from "../../../types/core.js" */
/** @import { Tool } from "../../../board/task-screen.js" */
/** @import { Source } from "../index.js" */
import { TaskScreen } from "../../../board/task-screen.js";
import { Coach } from "../../../platform/coach/index.js";
import { Replay } from "../../../platform/everything.js";
import { keepHabit, noteMistakes, readReview, storeReview } from "../../../session/reviews.js";
import { adopt, html, styleSheet } from "../../../ui/dom.js";
import { NEXT, PREVIOUS } from "../../../ui/icons.js";
import { playFrom } from "../play-from.js";
import { Graph } from "./graph.js";
import { MomentView } from "./moment.js";
import styles from "./review.css";
import { summaryOf } from "./summary.js";

const sheet = styleSheet(styles);

export class ReviewScreen extends TaskScreen {
  /** @override */
  kind = "review";
  /** @type {Review | undefined} */
  review;
  /** @type {MomentView[]} In the review's order. The first may be here before the review is. */
  #moments = [];
  /** Which moment shows. One past the last is the summary. */
  #index = 0;
  /** @type {Graph | undefined} */
  #graph;

  /**
   * @param {Host} host
   * @param {Game} game The screen frees it.
   * @param {Source} source
   */
  constructor(host, game, source) {
    super(host, game.rules, source.parent);
    adopt(host.element, sheet);
    this.game = game;
    this.source = source;
    this.replay = new Replay(game);
    /** The coach may have made any move of an assisted game. */
    this.isOwnPlay = source.isOwn && !source.isImported && !game.assisted;
    this.node.classList.add("review");
    this.signal.addEventListener("abort", () => {
      this.#moment?.stop();
      this.replay.free();
      game.free();
    });
    this.#load();
  }

  get #moment() {
    return this.#moments.at(this.#index);
  }

  /** @override */
  isOutdated() {
    return super.isOutdated() || this.source.hasChanged();
  }

  /**
   * @override
   * @param {Direction} direction
   */
  move(direction) {
    this.#moment?.answer(direction);
  }

  /** @param {Tool} main Puts it between the buttons that lead to the other moments. */
  offerBetweenSteps(main) {
    const { text } = this.words;
    const [index, last] = [this.#index, this.review ? this.#moments.length : 0];
    this.offer([
      {
        label: text("lastMistake"),
        icon: PREVIOUS,
        isDisabled: index === 0,
        run: () => this.#show(index - 1),
      },
      main,
      {
        label: text("nextMistake"),
        icon: NEXT,
        isDisabled: index === last,
        run: () => this.#show(index + 1),
      },
    ]);
  }

  /** Starts a game from the position that the review has come to. */
  playOn = this.guard(() => playFrom(this.host, this.game, this.replay, this.source));

  async #load() {
    const { host, game, signal, words } = this;
    const { text } = words;
    const progress = html("progress", { "aria-label": text("reviewing"), value: 0 });
    this.name(text("reviewTitle"));
    this.area.show(game.board);
    this.say({ title: text("reviewing"), text: "", control: progress });
    this.offer([{ label: text("cancel"), run: () => this.goBack().then(() => this.dispose()) }]);
    try {
      const review = (await readReview(host.storage, game)) ?? (await this.#ask(progress));
      if (!signal.aborted) this.#take(review);
    } catch (error) {
      if (signal.aborted) return;
      this.#moments = [];
      this.say({ text: text("coachFailed", { cause: words.explain(error) }) });
      this.offer([{ label: text("retry"), run: () => this.#load(), isMain: true }]);
    }
  }

  /** @param {HTMLProgressElement} progress */
  async #ask(progress) {
    const { host, game, signal } = this;
    const coach = await Coach.create();
    try {
      signal.throwIfAborted();
      const review = await coach.review(game, {
        signal,
        onProgress: (share) => progress.setAttribute("value", String(share)),
        onFirstMoment: (number, move) => this.#takeFirstMoment(number, move),
      });
      if (this.isOwnPlay) keepHabit(host.storage, review);
      if (this.source.isOwn) await storeReview(host.storage, game, review, signal);
      return review;
    } finally {
      coach.dispose();
    }
  }

  /**
   * @param {number} number
   * @param {MoveReview} move
   */
  #takeFirstMoment(number, move) {
    if (this.signal.aborted) return;
    this.#moments = [new MomentView(this, number, move, true)];
    this.#show(0);
  }

  /** @param {Review} review */
  #take(review) {
    const { moments, moves, skipped } = review;
    const [early] = this.#moments;
    this.review = review;
    this.#moments = moments.map(
      (number, index) =>
        (index === 0 && early) || new MomentView(this, number, moves[number - skipped - 1], index === 0),
    );
    if (this.isOwnPlay) noteMistakes(this.host.storage, this.game, review);
    if (moves.length > 1) {
      this.#graph = new Graph(this.words, review, this.isOwnPlay, (index) => this.#show(index));
      this.layout.append(this.#graph.node);
    }
    this.#show(0);
  }

  /** @param {number} index */
  #show(index) {
    const { text } = this.words;
    this.#moment?.stop();
    this.#index = index;
    const moment = this.#moment;
    const place =
      this.review && moment ? text("momentOf", { step: index + 1, steps: this.#moments.length }) : "";
    this.name(text("reviewTitle"), place);
    this.#graph?.point(index);
    this.node.classList.toggle("summary", !moment && Boolean(this.#graph));
    if (moment) return moment.show();
    this.replay.seek(this.replay.length);
    this.area.show(this.game.board);
    const { message, main } = summaryOf(this, /** @type {Review} */ (this.review));
    this.say(message);
    this.offerBetweenSteps(main);
  }
}
