// Has the coach grade every move, and shows the results as they come.

import { Connection } from "../../platform/coach/connection.js";
/** @import { Direction } from "../../types/core.js" */
/** @import { Viewer } from "./viewer.js" */
/** @import { Player } from "./player.js" */
import { Replay } from "../../platform/full.js";
import { html, setAttribute, setText } from "../../ui/dom.js";
import { Graph } from "./graph.js";

/**
 * One move's review from src/web/coach.rs, with the game's figures so far.
 * @typedef {object} Answer
 * @property {Direction} best
 * @property {"forced" | "sound" | "mistake" | "blunder"} mark
 * @property {{ kind: "risk" | "points" | "corner" | "room" | "order", figures: number[] } | null} reason
 * @property {number} danger
 * @property {number} dangerMoves
 * @property {number} accuracy
 * @property {number[]} worst
 *
 * @typedef {Answer & { played: Direction }} Marked
 */

export class ReviewPanel {
  /** @type {Map<number, Marked>} Mistakes and blunders, by the position that they were played from. */
  #marked = new Map();
  /** @type {Answer | undefined} */
  #latest;
  #count = 0;
  /** @type {AbortController | undefined} Set while the coach works. */
  #running;
  #status = html("p", { role: "status" });
  #accuracy = html("b");
  #worst = html("ol", { class: "worst" });
  #dangerNote = html("p", { class: "note" });
  #listed = "";
  #progress;
  #button;
  #results;
  #graph;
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
    this.#graph = new Graph(player.replay.length, (position) => player.seek(position));
    this.#progress = html("progress", {
      max: player.replay.length,
      "aria-label": text("reviewing"),
      hidden: true,
    });
    this.#button = html(
      "button",
      { click: () => (this.#running ? this.#running.abort() : this.start()) },
      text("startReview"),
    );
    this.#results = html(
      "div",
      { hidden: true },
      html("p", {}, this.#accuracy, " ", html("span", { class: "note" }, text("accuracyNote"))),
      this.#graph.node,
      this.#dangerNote,
      this.#worst,
    );
    this.#worst.setAttribute("aria-label", text("costliest"));
    const controls = html("div", { class: "choices" }, this.#progress, this.#button);
    this.node = html(
      "section",
      {},
      html("h2", {}, text("reviewTitle")),
      controls,
      this.#results,
      this.#status,
    );
    viewer.signal.addEventListener("abort", () => this.#running?.abort());
  }

  async start() {
    const { game, words, signal } = this.#viewer;
    const running = new AbortController();
    const cursor = new Replay(game);
    const { rules } = game;
    this.#running = running;
    this.#marked.clear();
    this.#graph.clear();
    this.#count = 0;
    this.#showProgress("");
    /** @type {Connection | undefined} */
    let coach;
    let outcome = "";
    try {
      coach = await Connection.open();
      for (cursor.seek(0); cursor.next; cursor.seek(++this.#count)) {
        const played = cursor.next;
        const answer = await coach.ask({ board: cursor.board, rules }, { played }, running.signal);
        this.#latest = /** @type {Answer} */ (answer);
        if (this.#latest.reason) this.#marked.set(this.#count, { ...this.#latest, played });
        this.#graph.add(this.#count, this.#latest);
        this.#player.refresh();
      }
      outcome = this.#marked.size ? this.#accuracyText : words.text("noMistakes");
    } catch (error) {
      const failure = words.text("coachFailed", { cause: /** @type {Error} */ (error).message });
      outcome = running.signal.aborted ? words.text("partlyReviewed", { count: this.#count }) : failure;
    }
    coach?.close();
    cursor.free();
    this.#running = undefined;
    if (!signal.aborted) this.#showProgress(outcome);
  }

  /** Paints the results so far, and what they say of the move that the player has come to. */
  follow() {
    const { words, game } = this.#viewer;
    const { text } = words;
    const player = this.#player;
    const marked = this.#marked.get(player.replay.position);
    const marks = marked && [
      { direction: marked.played, grade: "played", label: text("playedMark") },
      { direction: marked.best, grade: "best", label: text("betterMark") },
    ];
    player.marks.show(marks ?? [], game.rules.rows);
    setText(player.remark, marked ? this.#explain(marked) : "");
    setText(player.branch, text(marked ? "tryFromHere" : "playOn"));
    if (!this.#latest) return;

    this.#results.hidden = false;
    this.#progress.value = this.#count;
    setText(this.#accuracy, this.#accuracyText);
    setText(this.#dangerNote, text("dangerNote", { moves: this.#latest.dangerMoves }));
    const peak = this.#graph.paint(player.replay.position);
    setAttribute(
      this.#graph.node,
      "aria-label",
      text("dangerGraph", { danger: words.percent(peak.danger), move: peak.move }),
    );
    // Buttons that are made anew lose the focus, so only a changed list is.
    if (this.#listed === `${this.#latest.worst}`) return;
    this.#listed = `${this.#latest.worst}`;
    this.#worst.replaceChildren(...this.#latest.worst.flatMap((position) => this.#item(position)));
  }

  get #accuracyText() {
    const { text, percent } = this.#viewer.words;
    return text("accuracy", { accuracy: percent(this.#latest?.accuracy ?? 1) });
  }

  /** @param {string} outcome */
  #showProgress(outcome) {
    const isDone = this.#count === this.#player.replay.length;
    if (isDone && this.#button.matches(":focus")) this.#player.focus();
    this.#progress.hidden = !this.#running;
    this.#button.hidden = isDone;
    setText(this.#button, this.#viewer.words.text(this.#running ? "cancel" : "startReview"));
    // The accuracy is on show already, and only a screen reader needs it again.
    this.#status.className = isDone && this.#marked.size ? "spoken" : "";
    setText(this.#status, outcome);
    this.#player.refresh();
  }

  /** @param {number} position */
  #item(position) {
    const marked = this.#marked.get(position);
    if (!marked) return [];
    const { text, number } = this.#viewer.words;
    const mark = text(marked.mark === "blunder" ? "blunder" : "mistake");
    const open = () => {
      this.#player.seek(position);
      this.follow();
      this.#player.remark.scrollIntoView({ block: "nearest" });
    };
    const title = html("b", {}, text("markedMove", { move: number(position + 1), mark }));
    return [html("li", {}, html("button", { click: open }, title, html("span", {}, this.#explain(marked))))];
  }

  /** @param {Marked} marked */
  #explain({ played, best, reason }) {
    const { text, percent, number } = this.#viewer.words;
    const kind = reason?.kind ?? "order";
    const figures = reason?.figures.map((figure) =>
      kind === "risk" ? percent(figure) : number(Math.round(figure * 10) / 10),
    );
    const why = text(`${kind}Reason`, { played: figures?.[0], best: figures?.[1] });
    return `${text("comparison", { played: text(played), best: text(best) })} ${why}`;
  }
}
