// Runs the coach's review of a game, and shows the results.

/** @import { Review } from "../../../types/coach.js" */
/** @import { Direction } from "../../../types/core.js" */
/** @import { Player } from "../player.js" */
/** @import { Viewer } from "../viewer.js" */
import { Coach } from "../../../platform/coach/index.js";
import { noteMistakes, readReview, storeReview } from "../../../session/reviews.js";
import { html, setText } from "../../../ui/dom.js";
import { Graph } from "./graph.js";
import { MomentCard } from "./moment-card.js";
import { reasonOf, storyOf, titleOf } from "./wording.js";

export class ReviewPanel {
  /** @type {AbortController | undefined} Set while the coach works. */
  #running;
  /** @type {{ card: MomentCard, graph: Graph, skipped: number } | undefined} */
  #shown;
  #status = html("p", { role: "status" });
  #progress;
  #button;
  #controls;
  #viewer;
  #player;

  /**
   * @param {Viewer} viewer
   * @param {Player} player
   */
  constructor(viewer, player) {
    const { text } = viewer.words;
    this.#viewer = viewer;
    this.#player = player;
    this.#progress = html("progress", { "aria-label": text("reviewing"), hidden: true });
    const click = () => (this.#running ? this.#running.abort() : this.start());
    this.#button = html("button", { click }, text("startReview"));
    this.#controls = html("div", { class: "choices" }, this.#progress, this.#button);
    this.node = html(
      "section",
      { role: "group", "aria-label": text("reviewTitle") },
      this.#controls,
      this.#status,
    );
    viewer.signal.addEventListener("abort", () => this.#running?.abort());
  }

  /** @param {boolean} isWanted Whether to run the review if there is no stored one. */
  async open(isWanted) {
    const { host, game, words, signal } = this.#viewer;
    if (isWanted) return this.start();
    const kept = await readReview(host.storage, game);
    if (!kept || signal.aborted || this.#running || this.#shown) return;
    this.#show(kept);
    this.#showProgress(storyOf(words, kept, game));
  }

  async start() {
    const { host, game, words, isOwn } = this.#viewer;
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#showProgress("");
    /** @param {number} share */
    const onProgress = (share) => {
      this.#progress.value = share;
    };
    /** @type {Coach | undefined} */
    let coach;
    let outcome;
    try {
      let review = await readReview(host.storage, game);
      if (!review) {
        coach = await Coach.create();
        signal.throwIfAborted();
        review = await coach.review(game, { signal, onProgress });
        if (isOwn) await storeReview(host.storage, game, review, signal);
      }
      signal.throwIfAborted();
      this.#show(review);
      outcome = storyOf(words, review, game);
    } catch (error) {
      const failure = words.text("coachFailed", { cause: words.explain(error) });
      outcome = signal.aborted ? words.text("partlyReviewed", { count: 0 }) : failure;
    }
    coach?.dispose();
    this.#running = undefined;
    this.#showProgress(outcome);
  }

  /** Shows what the review says of the move that the player has come to. */
  follow() {
    if (!this.#shown) return;
    const { card, graph, skipped } = this.#shown;
    graph.point(this.#player.replay.position - skipped);
    setText(this.#player.branch, this.#viewer.words.text(card.follow() ? "tryFromHere" : "playOn"));
  }

  /**
   * Says whether the key answered a question.
   * @param {KeyboardEvent} event
   */
  handleKey({ key }) {
    const direction = /** @type {Direction | undefined} */ (key.match(/^Arrow(.+)/)?.[1].toLowerCase());
    return Boolean(direction && this.#shown?.card.answer(direction));
  }

  /** @param {string} outcome */
  #showProgress(outcome) {
    this.#progress.hidden = !this.#running;
    this.#progress.value = 0;
    setText(this.#button, this.#viewer.words.text(this.#running ? "cancel" : "startReview"));
    setText(this.#status, outcome);
  }

  /** @param {Review} review */
  #show(review) {
    const { host, game, words, isOwn } = this.#viewer;
    const { text } = words;
    const count =
      isOwn && host.look.controls.includes("learn") ? noteMistakes(host.storage, game, review) : 0;
    const { moves, skipped, habit, accuracy, horizon } = review;
    const card = new MomentCard(words, this.#player, review);
    const lowest = moves.reduce((low, { chance }, index) => (chance < moves[low].chance ? index : low), 0);
    const peak = {
      danger: words.chance(1 - moves[lowest].chance),
      move: words.number(skipped + lowest + 1),
    };
    const graph = new Graph(moves, text("dangerGraph", peak), (index) => this.#player.seek(skipped + index));
    const units = [
      text("dangerNote", { moves: horizon }),
      moves.some(({ goal }) => goal) ? text("goalNote") : "",
    ];
    const key = html(
      "p",
      { class: "note key" },
      html("span", { class: "cost" }, text("costKey")),
      html("span", { class: "luck" }, text("luckKey")),
    );
    const advice =
      habit && html("p", { class: "habit" }, html("b", {}, text("habit")), " ", text(`${habit.kind}Habit`));
    const score = html("b", {}, text("accuracy", { accuracy: words.chance(accuracy) }));

    if (this.#button.matches(":focus")) this.#player.focus();
    this.#controls.remove();
    this.node.before(card.node);
    this.node.append(
      ...(advice ? [advice] : []),
      ...this.#moments(review, card),
      ...(count ? [html("p", { class: "note" }, text("puzzlesMade", { count }))] : []),
      graph.node,
      html("p", { class: "note" }, units.join(" ")),
      key,
      html("p", {}, score, " ", html("span", { class: "note" }, text("accuracyNote"))),
    );
    this.#shown = { card, graph, skipped };
    this.#player.refresh();
  }

  /**
   * @param {Review} review
   * @param {MomentCard} card
   */
  #moments({ moments, moves, skipped }, card) {
    const { words } = this.#viewer;
    /** @type {(number: number, isQuiz: boolean) => () => void} */
    const opener = (number, isQuiz) => () => {
      card.isQuiz = isQuiz;
      card.open(number);
      this.#player.focus();
    };
    const items = moments.map((number) => {
      const move = moves[number - skipped - 1];
      const title = html("b", {}, titleOf(words, number, move));
      const reason = html("span", {}, move.moment ? reasonOf(words, move.moment) : "");
      return html("li", {}, html("button", { click: opener(number, false) }, title, reason));
    });
    const list = html("ol", { class: "worst", "aria-label": words.text("costliest") }, ...items);
    const quiz = html("button", { click: opener(Math.min(...moments), true) }, words.text("quiz"));
    return items.length ? [list, html("div", { class: "choices" }, quiz)] : [];
  }
}
