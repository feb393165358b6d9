// For tests that ask the coach, or agree to a hint or to autoplay.

import { Coach } from "../../../dist/coach.js";

/** Asks a coach in Node, so that a test need not pin what the judge thinks. */
export async function askCoach(question) {
  const coach = await Coach.create();
  return question(coach).finally(() => coach.dispose());
}

export const reviewOf = (game, options) => askCoach((coach) => coach.review(game, options));
export const adviceOn = (game) => askCoach((coach) => coach.analyse(game, { reasons: true }));

/** A second press agrees only after the player has had time to read what it costs. */
export const readTheCost = (page) => page.waitForTimeout(850);

/** Which cells have a ring, in reading order. */
export const ringed = (within) =>
  within
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.flatMap((cell, index) => (cell.dataset.ring ? [index] : [])));

/** The same for the coach's cells, on a board of four columns. */
export const indicesOf = (cells) =>
  cells.map(({ row, col }) => row * 4 + col).sort((one, other) => one - other);

/** Holds back the worker's answers until `release` is called. */
export async function holdAnswers(page) {
  await page.evaluate(() => {
    window.held = [];
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", (event) => {
          const { data, isTrusted } = event;
          if (!isTrusted || !data.value?.answer) return;
          event.stopImmediatePropagation();
          window.held.push(() => this.dispatchEvent(new MessageEvent("message", { data })));
        });
      }
    };
  });
  return {
    arrived: () => page.waitForFunction(() => window.held.length),
    release: () => page.evaluate(() => window.held.splice(0).map((deliver) => deliver()).length),
  };
}
