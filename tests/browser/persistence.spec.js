// The advice that a player gets when the browser will not promise to keep their games.

import { expect, test } from "./support/index.js";
import { openYou } from "./support/you.js";

const WARNING = "This browser may clear your games if you stay away for a while. A backup keeps them safe.";
const IMPORT = "If you add the game to your home screen, it starts empty. Import your backup there";

const setPersisted = (page, isPersisted) =>
  page.evaluate((answer) => {
    navigator.storage.persisted = async () => answer;
  }, isPersisted);

async function playGames(game, count) {
  for (let played = 0; played < count; played++) {
    await game.call("newGame");
    await game.play(6);
  }
}

test("You suggests a backup from ten games, and only if storage is not persisted", async ({ game, page }) => {
  const expectAdvice = async (games, isGiven) => {
    const you = await openYou(game);
    await expect(you).toContainText(`${games} games`);
    await expect(you.getByText(WARNING)).toBeVisible({ visible: isGiven });
    await expect(game.link("Back up your games")).toBeVisible({ visible: isGiven });
  };
  await setPersisted(page, false);
  await playGames(game, 9);
  await expectAdvice(9, false);
  await game.backToPlay();
  await playGames(game, 1);
  await expect(game.part("notice")).toBeHidden();
  await expectAdvice(10, true);
  await game.link("Back up your games").click();
  await game.expectScreen("Back up or import");
  await setPersisted(page, true);
  await expectAdvice(10, false);
});

for (const [browser, standalone] of [
  ["Safari", false],
  ["another browser", undefined],
]) {
  test(`in ${browser}, the advice is to export, and promises nothing of installing`, async ({
    game,
    page,
  }) => {
    await page.evaluate((given) => {
      navigator.standalone = given;
    }, standalone);
    const backup = await openYou(game, "backup");
    await expect(backup).toContainText("Export them to a file to keep them safe");
    await expect(backup.getByText(IMPORT)).toBeVisible({ visible: browser === "Safari" });
    await expect(game.button("Export all games")).toBeVisible();
  });
}
