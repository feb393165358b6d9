// The advice that a player gets when the browser will not promise to keep their games.

import { expect, stopClock, test } from "./support/index.js";

const EXPORT = "This browser may clear your games if you stay away. Export them to keep a copy.";
const IMPORT = "If you install the game as an app, it starts with no games, so import that copy there.";

for (const [browser, standalone, advice] of [
  ["Safari", false, `${EXPORT} ${IMPORT}`],
  ["another browser", undefined, EXPORT],
]) {
  test(`in ${browser}, the advice is to export, and promises nothing of installing`, async ({
    game,
    page,
  }) => {
    await page.evaluate((given) => {
      navigator.standalone = given;
      navigator.storage.persist = async () => false;
    }, standalone);
    await stopClock(page);
    await game.call("newGame", { rows: 6, cols: 6 });
    await game.play(200);
    await page.clock.fastForward(6000);
    await page.clock.resume();
    await expect(game.part("notice").getByText(advice, { exact: true })).toBeVisible();
    await expect(game.part("notice").getByRole("button", { name: "Export" })).toBeVisible();
  });
}
