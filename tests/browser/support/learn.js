// Finds the parts of Learn, in any language.

import { phrase, textWith } from "./words.js";

export async function openLearn(game) {
  await game.part("learn").click();
  return game.expectScreen(phrase("learn"));
}

/** The way to a chapter, a lesson, a drill or the analysis board, by the key of its title. */
export const opener = (game, key) => game.link(textWith(key));

/** The button that starts what is up next, or a chapter. */
export const starter = (game) => game.link(phrase("start")).or(game.link(phrase("carryOn")));

/** Shows Learn, and follows the links with these keys. */
export async function openInLearn(game, ...keys) {
  await openLearn(game);
  for (const key of keys) await opener(game, key).click();
}

/** The screen on which an exercise is played. */
export const stage = (game) => game.screen().filter({ has: game.page.getByRole("grid") });
export const remark = (game) => game.screen().locator('[part~="card"]');
