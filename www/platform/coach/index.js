// The entry `twenty48/coach`.

/** @import { Analysis, AnalyseOptions, Review, ReviewOptions, TableSources } from "../../types/coach.js" */
/** @import { Direction, Game } from "../../types/core.js" */
/** @import { WasmSource } from "../wasm.js" */
/** @import { Position, Progress } from "./connection.js" */
import { Connection } from "./connection.js";

/** How much of the progress a table's download counts for. After it, an analysis takes no time to speak of. */
const DOWNLOAD_SHARE = { analysis: 1, review: 0.3 };

export class Coach {
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    if (!(connection instanceof Connection)) throw new Error("Get a coach from `await Coach.create()`.");
    this.#connection = connection;
  }

  /** @param {{ wasm?: WasmSource, tables?: TableSources }} [options] */
  static async create({ wasm, tables } = {}) {
    return new Coach(await Connection.open(wasm, tables));
  }

  /**
   * @param {Position} game
   * @param {AnalyseOptions} [options]
   * @returns {Promise<Analysis>}
   */
  async analyse(game, { effort = "normal", reasons = false, signal, onProgress } = {}) {
    const { tiles, rules } = readPosition(game, "analyse");
    const task = { ...tiles, effort: String(effort), reasons: Boolean(reasons) };
    const answer = this.#connection.ask(
      task,
      rules,
      signal,
      progressListener({ onProgress }, DOWNLOAD_SHARE.analysis),
    );
    return /** @type {Promise<Analysis>} */ (answer);
  }

  /**
   * @param {Position} game
   * @param {Direction} direction
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {Promise<Analysis | null>}
   */
  async check(game, direction, { signal } = {}) {
    const { tiles, rules } = readPosition(game, "check");
    const task = { ...tiles, direction: String(direction) };
    return /** @type {Promise<Analysis | null>} */ (this.#connection.ask(task, rules, signal));
  }

  /**
   * @param {Pick<Game, "rules" | "transcript">} game
   * @param {ReviewOptions} [options]
   * @returns {Promise<Review>}
   */
  async review(game, { signal, onProgress, onFirstMoment } = {}) {
    if (typeof game?.transcript !== "function") throw new Error("review needs a Game from twenty48/core.");
    const task = { transcript: game.transcript() };
    const listener = progressListener({ onProgress, onFirstMoment }, DOWNLOAD_SHARE.review);
    const review = await this.#connection.ask(task, game.rules, signal, listener);
    onProgress?.(1);
    return /** @type {Review} */ (review);
  }

  dispose() {
    this.#connection.close();
  }
}

/**
 * @param {Position} game
 * @param {string} method
 */
function readPosition(game, method) {
  const { board, rules } = game ?? {};
  if (!Array.isArray(board?.[0]) || !rules)
    throw new Error(`${method} needs a Game, or its board and rules.`);
  return { tiles: { values: board.flat(), cols: board[0].length }, rules };
}

/**
 * Joins a table's download and the work after it into one share that only grows.
 * @param {ReviewOptions} listeners
 * @param {number} downloadShare What a whole download counts for.
 * @returns {(progress: Progress) => void}
 */
function progressListener({ onProgress, onFirstMoment }, downloadShare) {
  let start = 0;
  return (progress) => {
    if (typeof progress === "number") onProgress?.(start + (1 - start) * progress);
    else if ("downloaded" in progress) {
      start = downloadShare * progress.downloaded;
      onProgress?.(start);
    } else onFirstMoment?.(progress.number, progress.move);
  };
}
