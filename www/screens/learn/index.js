// Learn: the path of lessons and puzzles, the drills and the analysis board. None of them touches the game in Play.

/** @import { Host } from "../../element/host.js" */
/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { Rules } from "../../types/core.js" */
import { Exercise, Game, init, practiceSet } from "../../platform/everything.js";
import { adopt, styleSheet } from "../../ui/dom.js";
import { ListScreen } from "../../ui/list-screen.js";
import { AnalysisBoard } from "./analysis-board.js";
import { chapterBoxes, contentsBoxes, drillBoxes } from "./contents.js";
import { DrillScreen } from "./drill.js";
import { ExerciseScreen } from "./exercise.js";
import styles from "./learn.css";
import { addressAfter, readLearner, topicKey } from "./path.js";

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

  /** @param {string} address One that names nothing gives the contents. */
  async screen(address) {
    const host = this.#host;
    await init();
    const [, sent] = address.split(/^analyse=/);
    const [, part, name] = address.split("/");
    if (sent !== undefined) return new AnalysisBoard(host, Game.load(sent), "analysis").stage;
    if (part === "analysis") return new AnalysisBoard(host, new Game({ board: FIRST_POSITION })).stage;
    if (part === "drills") return new ListScreen(host, "drills", drillBoxes, "learn");
    return (name && (await this.#screenOnPath(part, name))) || new ListScreen(host, "learn", contentsBoxes);
  }

  /**
   * Opens a position in the analysis board.
   * @param {number[][]} board
   * @param {Rules} rules
   */
  async analyse(board, rules) {
    await init();
    const game = new Game({ ...rules, board, seed: "" });
    const save = game.save();
    game.free();
    await this.#host.router.go(`analyse=${save}`);
  }

  /**
   * @param {string} part
   * @param {string} name
   */
  async #screenOnPath(part, name) {
    const host = this.#host;
    const { orientation, overview } = await readLearner(host);
    if (part === "chapter" && overview.chapters.some((chapter) => chapter.name === name))
      return new ListScreen(
        host,
        /** @type {Key} */ (`${name}Chapter`),
        (screen) => chapterBoxes(screen, name),
        "learn",
      );
    if (part === "drill" && overview.drills.some(([drill]) => drill === name))
      return new DrillScreen(host, name);

    const lesson = part === "lesson" && Exercise.lesson(name, orientation);
    if (lesson) {
      const title = /** @type {Key} */ (`${name}Lesson`);
      return new ExerciseScreen(host, [lesson], {
        title,
        lesson: name,
        sequel: addressAfter(overview, name),
      });
    }
    const puzzles =
      part === "practice" ? practiceSet(name, host.storage.library.progress(), Date.now(), orientation) : [];
    return puzzles.length
      ? new ExerciseScreen(host, puzzles, { title: topicKey(name), sequel: "learn" })
      : undefined;
  }
}
