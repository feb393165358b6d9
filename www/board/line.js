// Plays a few turns on a board, one after another and slowly enough to follow.

/** @import { Turn } from "../types/core.js" */

/** @typedef {{ turn: Turn, board: number[][] }} Step */

const STEP_MS = 900;

/**
 * Calls `show` with each step, and then `end`. The first step comes at once.
 * @param {Step[]} line
 * @param {{ show(step: Step, index: number): void, end(): void }} player
 * @returns {() => void} Stops it, without calling `end`.
 */
export function playLine(line, { show, end }) {
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  /** @param {number} index */
  const play = (index) => {
    if (index === line.length) return end();
    show(line[index], index);
    // The move in question and the last board get a longer look.
    timer = setTimeout(play, index === 0 || index === line.length - 1 ? 2 * STEP_MS : STEP_MS, index + 1);
  };
  play(0);
  return () => clearTimeout(timer);
}
