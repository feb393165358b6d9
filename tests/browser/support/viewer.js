import { Game } from "../../../dist/core.js";
import { expect } from "./index.js";
import { textWith } from "./words.js";

export const viewer = (game) =>
  game.node.getByRole("region", { name: textWith("replayTitle", "reviewTitle") }).and(game.screen());
export const press = (game, name) => viewer(game).getByRole("button", { name, exact: true }).click();
export const position = (game) => viewer(game).getByText(/^Move [\d,]+ of /);

/** The card in which a review asks and explains. */
export const reviewCard = (game) => viewer(game).locator('[part~="card"]');

/** Waits until the whole review is there, and shows its first moment. */
export const reviewed = (game) => expect(viewer(game)).toContainText(/Moment 1 of \d/);

/** Opens the viewer's sheet of ways to share. */
export async function openShare(game) {
  await press(game, "Share");
  await game.button("Challenge a friend").waitFor();
}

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
