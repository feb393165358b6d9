// Finds the parts of Learn, in any language.

import { phrase, textWith } from "./words.js";

export const learnTab = (game, key) => game.node.getByRole("tab", { name: phrase(key) });

/** The button that opens a lesson, a drill or the analysis board, by the key of its title. */
export const opener = (game, key) =>
  game.node.getByRole("tabpanel").getByRole("button", { name: textWith(key) });

export const puzzleOpener = (game, theme, level) =>
  game.node
    .getByRole("group", { name: phrase(`${theme}Puzzles`) })
    .getByRole("button", { name: textWith(`${level}Level`) });

export const mistakesOpener = (game) => game.node.getByRole("button", { name: /^Solve .* mistakes?$/ });

/** The dialog in which an exercise is played. */
export const stage = (game) => game.node.locator('dialog:has([part~="board"])');
export const remark = (game) => stage(game).getByRole("status").first();
