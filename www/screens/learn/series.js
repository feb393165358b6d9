// Where the next lesson or puzzle comes from, and what is said around it.

/** @import { Host } from "../../element/host.js" */
/** @import { Key } from "../../i18n/locales/en.js" */
import { Exercise } from "../../platform/everything.js";

/**
 * @typedef {object} Round
 * @property {Exercise} exercise
 * @property {string} title
 * @property {(task: number) => string} prompt
 * @property {(isSolved: boolean) => string} ending
 * @typedef {() => Round | undefined} Series
 */

/** @type {(host: Host, lesson: string) => Series} A series of one, since each lesson has its own address. */
export function oneLesson({ words: { text } }, lesson) {
  const rest = [lesson];
  return () => {
    const name = rest.shift();
    const exercise = name ? Exercise.lesson(name) : undefined;
    /** @param {string} part */
    const say = (part) => text(/** @type {Key} */ (name + part));
    return (
      exercise && {
        exercise,
        title: say("Lesson"),
        prompt: (task) => say(`Task${task + 1}`),
        ending: () => say("Moral"),
      }
    );
  };
}

/** @type {(host: Host, theme: string, level: string) => Series} */
export const puzzlesOf = (host, theme, level) => () => {
  const { text } = host.words;
  const exercise = Exercise.puzzle(theme, level, host.storage.library.progress());
  const title = [`${theme}Puzzles`, `${level}Level`].map((key) => text(/** @type {Key} */ (key))).join(" · ");
  return exercise && { exercise, title, prompt: () => text("puzzleAsk"), ending: () => "" };
};

/** @type {(host: Host) => Series} */
export const ownMistakes = (host) => () => {
  const { text } = host.words;
  const exercise = Exercise.mistake(host.storage.library.progress());
  /** @param {boolean} isSolved */
  const ending = (isSolved) => (isSolved ? "" : text("comesBack"));
  return exercise && { exercise, title: text("ownMistakes"), prompt: () => text("mistakeAsk"), ending };
};
