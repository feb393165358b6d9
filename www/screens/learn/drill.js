// Plays an endgame drill. The coach rates each position while the player thinks.

/** @import { Host } from "../../element/host.js" */
/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { Analysis, Verdict } from "../../types/coach.js" */
/** @import { Direction } from "../../types/core.js" */
import { TaskScreen } from "../../board/task-screen.js";
import { Drill } from "../../platform/everything.js";
import { Adviser } from "./adviser.js";
import { isGood, objectionTo, saveResult } from "./results.js";

/** @typedef {{ text: string, tone?: "right" | "wrong" }} Remark */

export class DrillScreen extends TaskScreen {
  /** @override */
  kind = "drill";
  /** @type {Analysis | undefined} The coach's analysis of the board on show, once it has come. */
  #analysis;
  /** @type {Direction[]} Moves that wait for it. */
  #waiting = [];
  #adviser = new Adviser(this.signal);
  #drill;
  #name;

  /**
   * @param {Host} host
   * @param {string} name
   */
  constructor(host, name) {
    super(host, { rows: 4, cols: 4 }, "learn/drills");
    this.#name = name;
    this.#drill = this.#deal();
    this.signal.addEventListener("abort", () => this.#drill.free());
    this.#begin();
  }

  /**
   * @override
   * @param {Direction} direction
   */
  move(direction) {
    const drill = this.#drill;
    if (drill.state.isDone) return;
    if (!this.#analysis) return void this.#waiting.push(direction);
    const { moves, missingData } = this.#analysis;
    const played = moves.find((each) => each.direction === direction);
    const turn = played && drill.play(direction, missingData ? null : played.cost);
    if (!turn) return this.showBlocked(direction);
    this.area.show(drill.state.board, turn);
    this.announce(turn);
    if (drill.state.isDone) this.#end();
    else this.#rate(this.#remarkOn(played, moves[0]));
  }

  /** @override */
  leave() {
    this.#adviser.rest();
    super.leave();
  }

  #deal() {
    return /** @type {Drill} */ (Drill.start(this.#name, String(Math.random())));
  }

  #restart() {
    this.#drill.free();
    this.#drill = this.#deal();
    this.#begin();
  }

  #begin() {
    const { text } = this.words;
    this.#waiting = [];
    this.area.show(this.#drill.state.board);
    this.offer([{ label: text("startOver"), run: () => this.#restart() }]);
    this.#rate();
  }

  /** @param {string} [subtitle] */
  #nameWith(subtitle) {
    this.name(this.words.text(/** @type {Key} */ (`${this.#name}Drill`)), subtitle);
  }

  /** @param {Remark} [remark] On the move that led here. */
  async #rate(remark) {
    const { text, percent, chance, explain } = this.words;
    const { state } = this.#drill;
    const title =
      state.score === null || !state.moves ? "" : text("drillScore", { score: percent(state.score) });
    this.#nameWith(text("stepOf", { step: state.moves + 1, steps: state.length }));
    this.say({ title, text: remark?.text ?? text("thinking") }, remark?.tone);
    this.#analysis = undefined;
    /** @param {number} share */
    const onProgress = (share) => this.say({ title, text: text("solving", { share: chance(share) }) });
    const analysis = await this.#adviser.ask(state, onProgress).catch((error) => {
      this.say({ text: text("coachFailed", { cause: explain(error) }) }, "wrong");
      this.offer([{ label: text("retry"), run: () => this.#restart(), isMain: true }]);
    });
    if (!analysis) return;
    this.#analysis = analysis;
    const { goal, moves, missingData } = analysis;
    const best = moves[0].chance;
    const sentences = [
      remark?.text ?? text(missingData ? "drillNoData" : "drillAsk", state),
      best !== null && text("hintChance", { tile: goal, chance: chance(best) }),
    ];
    this.say({ title, text: sentences.filter(Boolean).join(" ") }, remark?.tone);
    for (const direction of this.#waiting.splice(0)) this.move(direction);
  }

  /**
   * @param {Verdict} played
   * @param {Verdict} best
   * @returns {Remark}
   */
  #remarkOn(played, best) {
    const { words } = this;
    const direction = words.text(played.direction);
    if (!isGood(played)) return { text: objectionTo(words, played, best), tone: "wrong" };
    return { text: words.text(played === best ? "drillRight" : "drillClose", { direction }), tone: "right" };
  }

  #end() {
    const { text, percent } = this.words;
    const { isPassed, score } = this.#drill.state;
    const key = !isPassed ? "drillLost" : score === null ? "drillUnscored" : "drillPassed";
    const cause = saveResult(this.host, (progress) => this.#drill.record(progress));
    this.#nameWith();
    this.say({ text: `${text(key, { score: percent(score ?? 0) })} ${cause}`.trim() });
    this.offer([{ label: text("tryAgain"), run: () => this.#restart(), isMain: true }]);
  }
}
