// Learn: lessons, puzzles, drills and the analysis board. None of them touches the game in Play.

/** @import { Host } from "../../element/host.js" */
/** @import { Key } from "../../i18n/locales/en.js" */
import { Game, init, overview } from "../../platform/everything.js";
import { adopt, styleSheet } from "../../ui/dom.js";
import { ListScreen } from "../../ui/list-screen.js";
import { AnalysisBoard } from "./analysis-board.js";
import { contentsBoxes } from "./contents.js";
import { DrillView } from "./drill-view.js";
import { ExerciseView } from "./exercise-view.js";
import styles from "./learn.css";
import { oneLesson, ownMistakes, puzzlesOf } from "./series.js";

/** The analysis board never starts from the player's game: that would be a hint that does not mark the game as assisted. */
const FIRST_POSITION = [
  [512, 256, 64, 8],
  [16, 32, 16, 2],
  [4, 2, 0, 0],
  [2, 0, 0, 0],
];

const sheet = styleSheet(styles);

export default class Learn {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    adopt(host.element, sheet);
  }

  /** @param {string} address One that names no exercise gives the contents. */
  async screen(address) {
    await init();
    return this.#exerciseAt(address)?.stage ?? new ListScreen(this.#host, "learn", contentsBoxes);
  }

  /**
   * Opens a position in the analysis board.
   * @param {number[][]} board
   * @param {import("../../types/core.js").Rules} rules
   */
  async analyse(board, rules) {
    await init();
    const game = new Game({ ...rules, board, seed: "" });
    const save = game.save();
    game.free();
    await this.#host.router.go(`analyse=${save}`);
  }

  /** @param {string} address */
  #exerciseAt(address) {
    const host = this.#host;
    const [, sent] = address.split(/^analyse=/);
    if (sent !== undefined) return new AnalysisBoard(host, Game.load(sent));
    const [, part, name, level] = address.split("/");
    const { lessons, puzzles, levels, drills, mistakes } = overview(host.storage.library.progress());
    /** @param {[string, unknown][]} items */
    const isAmong = (items) => items.some(([each]) => each === name);
    if (part === "analysis") return new AnalysisBoard(host, new Game({ board: FIRST_POSITION }));
    if (part === "mistakes" && mistakes) return new ExerciseView(host, ownMistakes(host));
    if (part === "drill" && isAmong(drills))
      return new DrillView(host, name, host.words.text(/** @type {Key} */ (`${name}Drill`)));
    if (part === "puzzles" && isAmong(puzzles) && levels.includes(level))
      return new ExerciseView(host, puzzlesOf(host, name, level));
    if (part !== "lesson" || !isAmong(lessons)) return undefined;
    const [next] = lessons[lessons.findIndex(([each]) => each === name) + 1] ?? [];
    return new ExerciseView(host, oneLesson(host, name), next && `learn/lesson/${next}`);
  }
}
