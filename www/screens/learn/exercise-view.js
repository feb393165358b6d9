// Plays lessons or puzzles, one after another.

/** @import { Host } from "../../element/host.js" */
/** @import { Reply } from "../../platform/everything.js" */
/** @import { Direction } from "../../types/core.js" */
/** @import { Round, Series } from "./series.js" */
import { faultOf, meritOf } from "../../i18n/reasons.js";
import { saveResult } from "./results.js";
import { Stage } from "./stage.js";

export class ExerciseView {
  /** @type {Round | undefined} */
  #round;
  /** Whether the board shows a wrong move, which the next input takes back. */
  #showsWrongMove = false;
  #isRecorded = false;
  #host;
  #series;
  #sequel;

  /**
   * @param {Host} host
   * @param {Series} series
   * @param {string} [sequel] The address that follows the series. Without it, the player goes back.
   */
  constructor(host, series, sequel) {
    this.#host = host;
    this.#series = series;
    this.#sequel = sequel;
    this.stage = new Stage(host, {
      kind: "exercise",
      leave: () => this.#recordUnfinished(),
      move: (way) => this.#move(way),
      travel: () => this.#showsWrongMove && this.#ask(),
    });
    this.stage.signal.addEventListener("abort", () => this.#round?.exercise.free());
    this.#next();
  }

  #next() {
    this.#round?.exercise.free();
    this.#round = this.#series();
    this.#isRecorded = false;
    if (this.#round) return this.#ask();
    this.stage.dispose();
    if (this.#sequel) this.#host.router.go(this.#sequel, { replaces: true });
    else this.stage.goBack();
  }

  /** A wrong answer counts even if the player never comes back. */
  #recordUnfinished() {
    const exercise = this.#round?.exercise;
    if (!exercise || this.stage.signal.aborted || this.#isRecorded || exercise.state.isDone) return;
    if (this.#host.element.isConnected) saveResult(this.#host, exercise);
    this.#isRecorded = true;
  }

  #ask() {
    const { exercise, title, prompt } = /** @type {Round} */ (this.#round);
    const { state } = exercise;
    const { text } = this.#host.words;
    this.#showsWrongMove = false;
    this.stage.name(
      title,
      state.tasks > 1 ? text("stepOf", { step: state.task + 1, steps: state.tasks }) : "",
    );
    this.stage.show(state);
    this.#prompt(prompt(state.task));
  }

  /** @param {string} words */
  #prompt(words) {
    const { exercise } = /** @type {Round} */ (this.#round);
    const { text } = this.#host.words;
    const run = () => {
      const direction = /** @type {Direction} */ (exercise.reveal());
      this.stage.area.marks.show([{ direction, grade: "best" }]);
      this.stage.say(text("revealed", { direction: text(direction) }));
    };
    this.stage.say(words, [{ label: text("quizReveal"), run }]);
  }

  /** @param {Direction} direction */
  #move(direction) {
    if (!this.#round || this.#round.exercise.state.isTaskDone) return;
    if (this.#showsWrongMove) return this.#ask();
    const { exercise } = this.#round;
    const reply = exercise.answer(direction);
    if (!reply) return this.stage.showBlocked(direction);
    this.stage.show({ ...exercise.state, board: reply.board }, reply.turn);
    this.stage.area.marks.ring(reply.cells, reply.isRight ? "better" : "played");
    if (reply.isRight) this.#showSuccess(this.#round, reply);
    else this.#correct(reply);
  }

  /** @param {Reply} reply */
  #correct({ reason, turn }) {
    const { words } = this.#host;
    const why = reason && reason[0].kind !== "order" ? faultOf(words, ...reason) : "";
    const again = { label: words.text("tryAgain"), run: () => this.#ask(), isMain: true };
    this.#showsWrongMove = true;
    this.stage.say(
      why || words.text("quizWrong", { direction: words.text(turn.direction) }),
      [again],
      "wrong",
    );
  }

  /**
   * @param {Round} round
   * @param {Reply} reply
   */
  #showSuccess({ exercise, prompt, ending }, { reason, turn }) {
    const { words } = this.#host;
    const { task, isTaskDone, isDone, isSolved } = exercise.state;
    if (!isTaskDone) return this.#prompt(`${prompt(task)} ${words.text("goOn")}`);
    const sentences = [words.text("quizRight"), reason && meritOf(words, turn.direction, reason[0])];
    if (isDone) sentences.push(ending(isSolved), saveResult(this.#host, exercise));
    const run = () => (exercise.goOn() ? this.#ask() : this.#next());
    this.stage.say(
      sentences.filter(Boolean).join(" "),
      [{ label: words.text("next"), run, isMain: true }],
      "right",
    );
  }
}
