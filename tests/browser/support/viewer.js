import { Game } from "../../../dist/core.js";
import { expect } from "./index.js";
import { phrase, textWith } from "./words.js";

export const viewer = (game) =>
  game.node.getByRole("region", { name: textWith("replayTitle", "reviewTitle") }).and(game.screen());
export const press = (game, name) => viewer(game).getByRole("button", { name, exact: true }).click();
export const position = (game) => viewer(game).getByText(/^(Move [\d,]+ of |How it )/);

/** A review's list of the moves that decided the game. */
export const worstMoves = (game) => viewer(game).getByRole("list", { name: phrase("costliest") });

/** The viewer's board, as a screen reader finds it. */
export const expectShown = (game, board) =>
  expect(viewer(game).getByRole("gridcell")).toHaveText(
    board.flat().map((value) => String(value || "empty")),
  );

/** The game in a save, taken back to a move. */
export function rewound(save, moves) {
  const game = Game.load(save);
  while (game.moves > moves) game.undo();
  return game;
}
