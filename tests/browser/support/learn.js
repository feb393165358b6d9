// Finds the parts of Learn, in any language.

import { phrase, textWith } from "./words.js";

export async function openLearn(game) {
  await game.part("learn").click();
  return game.expectScreen(phrase("learn"));
}

/** The way to a lesson, a drill or the analysis board, by the key of its title. */
export const opener = (game, key) => game.link(textWith(key));

export const puzzleOpener = (game, theme, level) =>
  game.link(textWith(`${level}Level`), game.node.getByRole("group", { name: phrase(`${theme}Puzzles`) }));

export const mistakesOpener = (game) => game.link(/^Fix .* of your mistakes/);

/** The screen on which an exercise is played. */
export const stage = (game) => game.screen().filter({ has: game.page.getByRole("grid") });
export const remark = (game) => game.screen().locator('[part~="card"]');
