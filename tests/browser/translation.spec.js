// The browser's own page translation.

import { expect, test } from "./support/index.js";
import { openInLearn, stage } from "./support/learn.js";
import { openYou } from "./support/you.js";

/** Does to every text that it may what Chrome does: puts an element in its place. Gives the bare numbers among them. */
const translate = (scope) =>
  scope.evaluate((root) => {
    const texts = [...root.querySelectorAll("*")]
      .filter((node) => node.translate && !node.closest("select"))
      .flatMap((node) => [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE));
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
    return texts.map(({ data }) => data).filter((data) => /^\+?[\d,]+$/.test(data));
  });

test("it leaves the game's tiles and scores alone, and all goes on updating", async ({ game }) => {
  await game.play(20);
  await game.expectPainted();
  // This is the title, which a host may put into words.
  expect(await translate(game.part("game"))).toEqual(["2048"]);
  await game.call("newGame", { rows: 5, cols: 5 });
  await game.play(20);
  await game.expectPainted();
  await expect(game.part("score")).toHaveText((await game.state()).score.toLocaleString("en"));
  await expect(game.part("setup")).toHaveText("Classic 5×5");
});

test("it leaves the tiles and scores on other screens alone", async ({ game }) => {
  await game.play(20);
  const games = await openYou(game, "games");
  await expect(games.getByRole("listitem")).toHaveCount(1);
  expect(await translate(games)).toEqual([]);

  for (const open of [
    () => game.call("replay"),
    async () => {
      await openInLearn(game, "basicsChapter", "slideLesson");
    },
  ]) {
    await game.backToPlay();
    await open();
    await expect(stage(game).locator('[part~="tile"]').first()).toBeVisible();
    expect(await translate(stage(game))).toEqual([]);
  }
});
