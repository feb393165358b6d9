// Plays an endgame drill. The coach rates each position while the player thinks.

/** @import { Host } from "../../element/host.js" */
/** @import { Analysis } from "../../types/coach.js" */
/** @import { Direction } from "../../types/core.js" */
import { Drill } from "../../platform/everything.js";
import { setText } from "../../ui/dom.js";
import { Adviser } from "./adviser.js";
import { isGood, objectionTo, saveResult } from "./results.js";
import { Stage } from "./stage.js";

export class DrillView {
  /** @type {Drill | undefined} */
  #drill;
  /** @type {Analysis | undefined} The coach's analysis of the current board, once it has arrived. */
  #analysis;
  /** @type {Direction[]} Moves that wait for the analysis. */
  #waiting = [];
  #host;
  #name;
  #title;
  #adviser;

  /**
   * @param {Host} host
   * @param {string} name
   * @param {string} title
   */
  constructor(host, name, title) {
    this.#host = host;
    this.#name = name;
    this.#title = title;
    this.stage = new Stage(host, {
      kind: "drill",
      move: (way) => this.#move(way),
      leave: () => this.#adviser.rest(),
    });
    this.#adviser = new Adviser(this.stage.signal);
    this.stage.signal.addEventListener("abort", () => this.#drill?.free());
    this.#start();
  }

  async #start() {
    const { text } = this.#host.words;
    this.#drill?.free();
    const drill = /** @type {Drill} */ (Drill.start(this.#name, String(Math.random())));
    this.#drill = drill;
    this.#waiting = [];
    this.stage.show(drill.state);
    this.stage.say(text("thinking"));
    await this.#rate(drill, ({ missingData }) => text(missingData ? "drillNoData" : "drillAsk", drill.state));
  }

  /**
   * @param {Drill} drill
   * @param {(analysis: Analysis) => string} [opening] Said once the coach has answered.
   */
  async #rate(drill, opening) {
    const { text, percent, chance } = this.#host.words;
    const { state } = drill;
    const step = text("stepOf", { step: state.moves + 1, steps: state.length });
    const score = state.score === null ? [] : [text("drillScore", { score: percent(state.score) })];
    this.stage.name(this.#title, [step, ...score].join(" · "));
    this.#analysis = undefined;
    const analysis = await this.#adviser.ask(state).catch((error) => {
      const retry = { label: text("retry"), run: () => this.#start(), isMain: true };
      this.stage.say(text("coachFailed", { cause: this.#host.words.explain(error) }), [retry], "wrong");
    });
    if (!analysis) return;
    this.#analysis = analysis;
    const { goal, moves } = analysis;
    const odds = goal ? text("hintChance", { tile: goal, chance: chance(moves[0].chance ?? 0) }) : "";
    setText(this.stage.caption, odds);
    if (opening) this.stage.say(opening(analysis));
    for (const direction of this.#waiting.splice(0)) this.#move(direction);
  }

  /** @param {Direction} direction */
  #move(direction) {
    const [drill, { words }] = [/** @type {Drill} */ (this.#drill), this.#host];
    if (drill.state.isDone) return;
    if (!this.#analysis) return void this.#waiting.push(direction);
    const [best] = this.#analysis.moves;
    const played = this.#analysis.moves.find((each) => each.direction === direction);
    const turn = played && drill.play(direction, played.chance, best.chance);
    if (!turn) return this.stage.showBlocked(direction);
    this.stage.show(drill.state, turn);
    if (drill.state.isDone) return this.#end(drill);
    const rate = (/** @type {typeof best} */ { direction: way, grade, chance }) =>
      words.text("verdict", {
        direction: words.text(way),
        grade: chance === null ? words.text(`${grade}Move`) : words.percent(chance),
      });
    const verdict =
      played === best
        ? words.text("drillRight", { direction: words.text(direction) })
        : `${rate(played)} · ${rate(best)}. ${objectionTo(words, played, best)}`;
    this.stage.say(verdict, [], isGood(played) ? "right" : "wrong");
    this.#rate(drill);
  }

  /** @param {Drill} drill */
  #end(drill) {
    const { text, percent } = this.#host.words;
    const { isPassed, score } = drill.state;
    const result = text(!isPassed ? "drillLost" : score === null ? "drillUnscored" : "drillPassed", {
      score: percent(score ?? 0),
    });
    const cause = saveResult(this.#host, drill);
    setText(this.stage.caption, "");
    this.stage.name(this.#title, "");
    this.stage.say(cause ? `${result} ${cause}` : result, [
      { label: text("tryAgain"), run: () => this.#start(), isMain: true },
    ]);
  }
}
