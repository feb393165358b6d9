// One move that decided a game. It asks for a better move first, and then shows what both moves lead to.

/** @import { Branch, Moment, MoveReview } from "../../../types/coach.js" */
/** @import { Direction } from "../../../types/core.js" */
/** @import { ReviewScreen } from "./index.js" */
import { playLine } from "../../../board/line.js";
import { faultOf } from "../../../i18n/reasons.js";
import { html } from "../../../ui/dom.js";
import { smallBoard } from "../../../ui/small-board.js";

/** @typedef {"played" | "better"} Side */

const LEAST_GAP = 0.02;

/** @param {Branch} branch */
const directionOf = (branch) => branch.line[0].turn.direction;

export class MomentView {
  /** @type {string | undefined} The card's title, once the question is settled. */
  #verdict;
  #isSolved = false;
  /** Ends the line that is being played on the board. */
  stop = () => {};
  #screen;
  #number;
  #move;
  #moment;
  #isFirst;

  /**
   * @param {ReviewScreen} screen
   * @param {number} number The move's, from 1.
   * @param {MoveReview} move
   * @param {boolean} isFirst
   */
  constructor(screen, number, move, isFirst) {
    this.#screen = screen;
    this.#number = number;
    this.#move = move;
    this.#moment = /** @type {Moment} */ (move.moment);
    this.#isFirst = isFirst;
  }

  show() {
    const { replay, area } = this.#screen;
    this.stop();
    replay.seek(this.#number - 1);
    area.show(replay.board);
    if (this.#verdict) this.#explain(this.#verdict);
    else this.#ask();
  }

  /** @param {Direction} direction */
  answer(direction) {
    const screen = this.#screen;
    const { text } = screen.words;
    if (this.#verdict) return;
    if (this.#moment.good.includes(direction)) {
      this.#isSolved = true;
      const isBest = direction === directionOf(this.#moment.better);
      this.#verdict = text(isBest ? "betterFound" : "otherFound", { way: this.#wayOf("better") });
      return this.show();
    }
    screen.area.showBlocked(direction);
    const isSame = direction === this.#move.played;
    const why = isSame ? text("sameMove") : text("quizWrong", { direction: text(direction) });
    screen.say({ title: this.#question, text: why });
  }

  get #question() {
    const { words, game } = this.#screen;
    const key =
      this.#isFirst && game.over ? "turnedHere" : this.#move.mark === "blunder" ? "blunderAt" : "mistakeAt";
    return words.text(key, { move: this.#number });
  }

  /** @param {Side} side Its direction, as it reads within a sentence. */
  #wayOf(side) {
    return this.#screen.words.text(`${directionOf(this.#moment[side])}Way`);
  }

  #ask() {
    const screen = this.#screen;
    const { text } = screen.words;
    const values = { way: this.#wayOf("played"), direction: text(this.#move.played) };
    const how = matchMedia("(pointer: coarse)").matches ? "answerBySwipe" : "answerByKey";
    screen.say({
      title: this.#question,
      text: `${text(screen.isOwnPlay ? "youMoved" : "quizAsk", values)} ${text(how)}`,
    });
    const reveal = () => {
      this.#verdict = text("betterWas", { way: this.#wayOf("better") });
      this.show();
    };
    screen.offerBetweenSteps({ label: text("showAnswer"), run: reveal });
  }

  /** @param {string} title */
  #explain(title) {
    const screen = this.#screen;
    const { words, area } = screen;
    const { reason, played, better, cells } = this.#moment;
    area.marks.show([{ direction: directionOf(better), grade: "best" }]);
    area.marks.ring(cells, "better");
    const message = {
      title,
      text: faultOf(words, reason, [directionOf(played), directionOf(better)]),
      figure: this.#results(),
      actions: this.#actions(),
    };
    screen.say(message, this.#isSolved ? "right" : "");
    screen.offerBetweenSteps({ label: words.text("playOn"), run: screen.playOn, isMain: true });
  }

  #actions() {
    const { host, words, replay, game } = this.#screen;
    const { text } = words;
    const analyse = () => {
      replay.seek(this.#number - 1);
      const { board } = replay;
      const { rules } = game;
      host.use("learn", (learn) => learn.analyse(board, rules));
    };
    /** @param {Side} side */
    const see = (side) => ({
      label: text("seeWay", { way: this.#wayOf(side) }),
      run: () => this.#play(side),
    });
    return [see("played"), see("better"), { label: text("analyseIt"), run: analyse }];
  }

  /**
   * What a move is worth, as a figure and as a sentence. There is none where it could not be trusted.
   * @param {Side} side
   */
  #worthOf(side) {
    const { words, review } = this.#screen;
    const { text } = words;
    const { points } = this.#moment[side];
    const [moves, chance] = [review?.horizon, words.chance(this.#moment[side].chance)];
    if (points !== null) {
      const figure = words.number(Math.round(points));
      return { figure, unit: text("pointsUnit"), sentence: text("pointsAhead", { points: figure }) };
    }
    // Where play-outs cannot tell the moves apart, equal figures would seem to deny the verdict.
    if (this.#moment.better.chance - this.#moment.played.chance < LEAST_GAP) return undefined;
    if (!review?.isCalibrated) return undefined;
    return {
      figure: chance,
      unit: text("dangerNote", { moves }),
      sentence: text("lastingChance", { moves, chance }),
    };
  }

  /** Both moves' boards side by side, for a window that has room. */
  #results() {
    const { host, words } = this.#screen;
    const figures = /** @type {Side[]} */ (["played", "better"]).map((side) => {
      const { line, cells } = this.#moment[side];
      const name = words.text(`${side}Result`, { way: this.#wayOf(side) });
      const caption = html("figcaption", {}, name, " ", html("b", {}, this.#worthOf(side)?.figure ?? ""));
      return html("figure", { class: side }, smallBoard(host, line[0].board, cells), caption);
    });
    const unit = html("span", { class: "note" }, this.#worthOf("played")?.unit ?? "");
    return html("div", { class: "results" }, ...figures, unit);
  }

  /** @param {Side} side */
  #play(side) {
    const screen = this.#screen;
    const { area, replay, words } = screen;
    const { line, cells } = this.#moment[side];
    this.stop();
    area.show(replay.board);
    const title = words.text(`${side}Line`, { move: this.#number });
    screen.say({
      title,
      text: this.#worthOf(side)?.sentence ?? "",
      figure: this.#results(),
      actions: this.#actions(),
    });
    this.stop = playLine(line, {
      show({ board, turn }, index) {
        area.show(board, turn);
        area.marks.show([{ direction: turn.direction, grade: side === "played" ? "played" : "best" }]);
        if (index === 0) area.marks.ring(cells, side);
        screen.announce(turn);
      },
      end: () => this.show(),
    });
  }
}
