// Plays a lesson, or a set of puzzles. Each task goes on until its goal is met or lost.

/** @import { Host } from "../../element/host.js" */
/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { Exercise, Reply } from "../../platform/everything.js" */
/** @import { Verdict } from "../../types/coach.js" */
/** @import { Direction } from "../../types/core.js" */
import { playLine } from "../../board/line.js";
import { TaskScreen } from "../../board/task-screen.js";
import { Adviser } from "./adviser.js";
import { goalOf, lessonText, objectionOf } from "./exercise-words.js";
import { saveResult } from "./results.js";

/**
 * @typedef {object} Series
 * @property {Key} title
 * @property {string} [lesson] Its name, if it is one.
 * @property {string} sequel The address that follows it.
 */

export class ExerciseScreen extends TaskScreen {
  /** @override */
  kind = "exercise";
  #index = 0;
  #solved = 0;
  #isRecorded = false;
  #hasSlipped = false;
  /** @type {Verdict[] | undefined} The judge's, for the board on show, once they have come. */
  #grades;
  /** @type {(() => void)[]} Input that waits for them. */
  #waiting = [];
  /** @type {(() => void) | undefined} Set while the board shows what a wrong move leads to. */
  #stopLine;
  #adviser = new Adviser(this.signal);
  #exercises;
  #series;

  /**
   * @param {Host} host
   * @param {Exercise[]} exercises The screen frees them.
   * @param {Series} series
   */
  constructor(host, exercises, series) {
    super(host, exercises[0].state.rules, "learn");
    this.#exercises = exercises;
    this.#series = series;
    this.signal.addEventListener("abort", () => {
      this.#stopLine?.();
      for (const exercise of exercises) exercise.free();
    });
    this.#begin();
  }

  get #exercise() {
    return this.#exercises[this.#index];
  }

  /**
   * @override
   * @param {Direction} direction
   */
  move(direction) {
    this.#withGrades((grades) => {
      this.#takeBack();
      const reply = this.#exercise.answer(direction, grades);
      if (!reply) this.showBlocked(direction);
      else if (reply.isAccepted) this.#accept(reply);
      else this.#refuse(reply);
    });
  }

  /** @override */
  leave() {
    // A wrong answer counts even if the player never comes back.
    if (!this.signal.aborted && this.host.element.isConnected && this.#hasSlipped) this.#record();
    this.#adviser.rest();
    super.leave();
  }

  /** @override A series that is finished starts afresh on the next visit. */
  isOutdated() {
    return super.isOutdated() || (this.#index === this.#exercises.length - 1 && this.#exercise.state.isDone);
  }

  /** @param {(grades: Verdict[]) => void} act Runs if the task is still being played by the time that they come. */
  #withGrades(act) {
    if (this.signal.aborted || this.#exercise.state.outcome !== "playing") return;
    if (this.#grades) act(this.#grades);
    else this.#waiting.push(() => this.#withGrades(act));
  }

  async #askJudge() {
    const { text, explain } = this.words;
    this.#grades = undefined;
    try {
      const analysis = await this.#adviser.ask(this.#exercise.state);
      if (!analysis) return;
      this.#grades = analysis.moves;
      for (const act of this.#waiting.splice(0)) act();
    } catch (error) {
      this.say({ text: text("coachFailed", { cause: explain(error) }) }, "wrong");
      this.offer([{ label: text("retry"), run: () => this.#begin(), isMain: true }]);
    }
  }

  #begin() {
    const { text } = this.words;
    const { state } = this.#exercise;
    const [step, steps] = this.#series.lesson
      ? [state.task + 1, state.tasks]
      : [this.#index + 1, this.#exercises.length];
    this.#takeBack();
    this.#waiting = [];
    this.name(text(this.#series.title), steps > 1 ? text("stepOf", { step, steps }) : "");
    this.area.show(state.board);
    this.#prompt();
    this.#askJudge();
  }

  get #hasMoved() {
    const { movesLeft, goal } = this.#exercise.state;
    return movesLeft < goal.moves;
  }

  /** What a lesson says of its current task. A puzzle has nothing. */
  get #instruction() {
    const { state } = this.#exercise;
    const { lesson } = this.#series;
    return lesson && lessonText(this.words, state, `${lesson}Task${state.task + 1}`);
  }

  /**
   * Puts sentences under the goal. Once its count of moves is out of date, they end with the moves left.
   * @param {(string | undefined)[]} sentences
   * @param {"wrong"} [tone]
   */
  #sayUnderGoal(sentences, tone) {
    const { words } = this;
    const { state } = this.#exercise;
    const left = this.#hasMoved && words.text("movesLeft", { count: state.movesLeft });
    this.say({ title: goalOf(words, state), text: [...sentences, left].filter(Boolean).join(" ") }, tone);
  }

  #prompt() {
    const { text } = this.words;
    const ask = this.#exercise.state.isOwnMistake ? "mistakeAsk" : "puzzleAsk";
    this.#sayUnderGoal([this.#instruction ?? text(this.#hasMoved ? "goOn" : ask)]);
    this.offer([
      { label: text("startOver"), run: () => this.#restart(), isDisabled: !this.#hasMoved },
      { label: text("quizReveal"), run: () => this.#reveal() },
    ]);
  }

  #reveal() {
    this.#withGrades((grades) => {
      const { words } = this;
      const direction = this.#exercise.reveal(grades);
      if (!direction) return;
      this.#hasSlipped = true;
      this.#takeBack();
      this.area.marks.show([{ direction, grade: "best" }]);
      const text = words.text("revealed", {
        direction: words.text(direction),
        way: words.text(`${direction}Way`),
      });
      this.#sayUnderGoal([this.#instruction, text]);
    });
  }

  #restart() {
    this.#exercise.restart();
    this.#begin();
  }

  /** @param {Reply} reply */
  #accept({ line: [{ board, turn }] }) {
    const { outcome } = this.#exercise.state;
    this.area.show(board, turn);
    this.announce(turn);
    if (outcome === "met") return this.#showSuccess();
    if (outcome === "lost") return this.#showLoss();
    this.#prompt();
    this.#askJudge();
  }

  /** @param {Reply} reply */
  #refuse(reply) {
    const { words, area } = this;
    this.#hasSlipped = true;
    const { state } = this.#exercise;
    this.#sayUnderGoal([objectionOf(words, state, reply), words.text("tryAnother")], "wrong");
    this.#stopLine = playLine(reply.line, {
      show({ board, turn }, index) {
        area.show(board, turn);
        if (index > 0) return;
        area.marks.show([{ direction: turn.direction, grade: "played" }]);
        area.marks.ring(reply.cells, "played");
      },
      end: () => this.#takeBack(),
    });
  }

  /** Puts the task's own board back, after a wrong move has been shown. */
  #takeBack() {
    if (!this.#stopLine) return;
    this.#stopLine();
    this.#stopLine = undefined;
    this.area.show(this.#exercise.state.board);
  }

  #showSuccess() {
    const { words } = this;
    const { text } = words;
    const { state } = this.#exercise;
    const { lesson } = this.#series;
    const isLastPuzzle = !lesson && this.#index === this.#exercises.length - 1;
    if (state.isSolved) this.#solved++;
    const sentences = [
      lesson && state.isDone && lessonText(words, state, `${lesson}Moral`),
      !lesson && !state.isSolved && text(state.isOwnMistake ? "comesBack" : "notFirstTry"),
      isLastPuzzle && text("setResult", { solved: this.#solved, steps: this.#exercises.length }),
      state.isDone && this.#record(),
    ];
    this.say(
      { title: text(`${state.goal.kind}Met`, state.goal), text: sentences.filter(Boolean).join(" ") },
      "right",
    );
    this.offer([{ label: text(isLastPuzzle ? "finish" : "next"), run: () => this.#next(), isMain: true }]);
  }

  #showLoss() {
    const { words } = this;
    const { text } = words;
    this.say({ title: goalOf(words, this.#exercise.state), text: text("goalLost") }, "wrong");
    this.offer([
      ...(this.#series.lesson ? [] : [{ label: text("skip"), run: () => this.#next() }]),
      { label: text("tryAgain"), run: () => this.#restart(), isMain: true },
    ]);
  }

  #next() {
    if (this.#exercise.goOn()) return this.#begin();
    this.#record();
    if (this.#index === this.#exercises.length - 1) {
      this.dispose();
      return this.host.router.go(this.#series.sequel, { replaces: true });
    }
    this.#index++;
    this.#isRecorded = this.#hasSlipped = false;
    return this.#begin();
  }

  /** A puzzle counts once. Gives a message if the result could not be saved. */
  #record() {
    if (this.#isRecorded && !this.#series.lesson) return "";
    this.#isRecorded = true;
    return saveResult(this.host, (progress) => this.#exercise.record(progress, Date.now()));
  }
}
