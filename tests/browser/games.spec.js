import { expect, stopClock, test } from "./support/index.js";
import {
  databaseItems,
  download,
  exportedSaves,
  listedGames,
  localItems,
  openTab,
  reload,
  upload,
} from "./support/storage.js";
import { expectNotice, importPreview, openYou } from "./support/you.js";

/** Opens the viewer of a game in the list. */
async function viewListed(game, index) {
  await listedGames(game).nth(index).getByRole("link").click();
  return game.expectScreen("Replay");
}

test("New game can be taken back with one tap, even after a second", async ({ game }) => {
  await game.play(12);
  const save = await game.call("save");
  await game.button("New").dblclick();
  await game.button("Go back").click();
  await expect.poll(() => game.call("save")).toBe(save);
});

test("earlier games are listed from IndexedDB, and reopen with their history", async ({ game, page }) => {
  await game.play(12);
  await game.call("undo");
  const save = await game.call("save");
  await game.call("newGame");
  await game.call("newGame");
  await game.play(4);
  await expect.poll(async () => Object.keys(await localItems(page)).join()).not.toContain("earlier");
  await reload(game);
  await openYou(game, "games");
  await expect(listedGames(game)).toHaveText([/In progress/, /^(?!.*In progress)/]);
  await expect(await viewListed(game, 0)).toContainText("Moves: 4 · Undos: 0");
  await game.button("Back").click();
  await expect(await viewListed(game, 1)).toContainText("Moves: 11 · Undos: 1");
  await game.button("Continue playing").click();
  await game.expectPlay();
  expect(await game.call("save")).toBe(save);
  await openYou(game, "games");
  await expect(listedGames(game)).toHaveText([/^(?!.*In progress)/, /In progress/]);
  await expect(await viewListed(game, 1)).toContainText("Moves: 11 · Undos: 1");
});

test("deleting a game and resetting records each ask first", async ({ game, page }) => {
  await game.call("newGame", { rows: 8, cols: 8 });
  await game.play(2500);
  const { best } = await game.state();
  const confirm = (name) => game.node.getByRole("alertdialog").getByRole("button", { name }).click();
  await openYou(game, "games");
  await viewListed(game, 0);
  await game.button("Delete").click();
  await confirm("Cancel");
  expect((await game.state()).moves).toBe(2500);
  await game.button("Delete").click();
  await confirm("Delete");
  await expectNotice(game, "has been deleted");
  await game.expectScreen("Your games");
  await expect(listedGames(game)).toHaveCount(0);
  expect(await game.state()).toMatchObject({ moves: 0, best });
  await expect.poll(async () => Object.keys(await databaseItems(page)).join()).not.toMatch(/earlier|piece/);

  await openYou(game, "statistics");
  await game.button("Reset records").click();
  await confirm("Reset records");
  await expect.poll(() => game.state()).toMatchObject({ best: 0 });
});

test("statistics show the totals, the best without undo, the times and a chart", async ({ game, page }) => {
  await stopClock(page);
  await game.call("newGame", { rows: 6, cols: 6, seed: "figures" });
  await game.play(10);
  await page.clock.fastForward(42_000);
  await game.play(90);
  const clean = (await game.state()).score;
  await game.call("undo");
  await game.play(21);
  const { score } = await game.state();
  await page.clock.resume();
  await openYou(game, "statistics");
  const figure = (name) => game.node.locator(`dt:text-is("${name}") + dd`);
  await expect(figure("Best score")).toHaveText(score.toLocaleString("en"));
  await expect(figure("Best without undo")).toHaveText(clean.toLocaleString("en"));
  await expect(figure("Moves")).toHaveText("120");
  await expect(figure("Time played")).toHaveText("0:42");
  await expect(figure("128")).toHaveText("0:42.00");
  await expect(
    game.node.getByRole("img", { name: `Your latest scores: ${score.toLocaleString("en")}` }),
  ).toBeVisible();
});

test("an export moves to another browser, merges, and never lowers a best", async ({
  game,
  page,
  browser,
  site,
}) => {
  await game.play(20);
  await game.call("newGame", { rows: 8, cols: 8 });
  await game.play(2500);
  const long = await game.call("save");
  await openYou(game, "backup");
  const file = await download(page, game.button("Export all games"));

  const other = await openTab(await browser.newContext(), site.url);
  await other.call("newGame", { seed: "higher" });
  await other.play(70);
  const own = await other.state();
  await openYou(other, "backup");
  await upload(other, file.slice(0, -40));
  await expect(importPreview(other)).toContainText("That file is damaged");
  for (const news of ["2 games were added", "You already have all the games"]) {
    await upload(other, file);
    await expectNotice(other, news);
  }
  await openYou(other, "games");
  await expect(listedGames(other)).toHaveCount(3);
  await other.backToPlay();
  expect(await other.state()).toEqual(own);
  await other.pick({ size: "8x8" });
  await expect.poll(() => other.call("save")).toBe(long);
  await other.page.context().close();
});

test("after an import into an empty browser, the player is on Play with their game in progress", async ({
  game,
  browser,
  site,
}) => {
  await game.play(10);
  await game.call("newGame");
  await game.play(20);
  const other = await openTab(await browser.newContext({ serviceWorkers: "block" }), site.url);
  await expect(await openYou(other, "backup")).toContainText("Choose a file that you exported");
  await upload(other, await game.call("exportAll"));
  await expectNotice(other, "2 games were added");
  await other.expectPlay();
  await expect(other.page).toHaveURL(site.url);
  expect(await other.state()).toEqual(await game.state());
  await other.expectPainted();
  await other.expectArrowsToPlay();
  await other.page.context().close();
});

test("the first loss brings a tip with a link to its lesson, and the second does not", async ({
  game,
  page,
}) => {
  await game.play(5000);
  await expect(game.part("outcome")).toContainText("keep your largest tile in one corner");
  await game.button("Show me how").click();
  await game.expectScreen("Choose a corner");
  await page.goBack();
  await game.button("Try again").click();
  await game.play(5000);
  // The comparison with other games comes when the tip would.
  await expect(game.part("outcome")).toContainText("best game");
  await expect(game.part("outcome")).not.toContainText("corner");
  await expect(game.button("Show me how")).toBeHidden();
});

test("a reload on a finished game shows its result, and Try again", async ({ game }) => {
  await game.play(5000);
  const { score } = await game.state();
  await reload(game);
  await expect(game.part("outcome")).toContainText(`No moves left You scored ${score.toLocaleString("en")}.`);
  await game.button("Try again").click();
  expect(await game.state()).toMatchObject({ moves: 0, over: false, best: score });
  await expect(game.part("outcome")).toBeHidden();
  await game.expectArrowsToPlay();
});

test("an embed keeps to its storage limit, and warns before anything goes", async ({ host, page }) => {
  const game = await (await host('<game-2048 storage-key="blog" storage-limit="3">')).ready();
  const shelf = () => databaseItems(page, "twenty48:blog:");
  let games = 0;
  const playOne = async () => {
    await game.play(8);
    await game.call("newGame");
    games++;
    await expect.poll(async () => Object.keys(await localItems(page)).join()).not.toContain("earlier");
  };
  while (!(await game.part("notice").isVisible()) && games < 30) {
    await playOne();
    if (JSON.stringify([await shelf(), await localItems(page)]).length > 2900)
      await game.part("notice").waitFor();
  }
  await expect(game.part("notice")).toContainText("will soon be removed");
  expect(await exportedSaves(game)).toHaveLength(games);

  // A later check that finds room enough goes back to the warning.
  const notices = await game.record('[part~="notice"]');
  for (let more = 0; more < 10; more++) await playOne();
  await expect.poll(notices).toContain("were removed");
  await expect
    .poll(
      async () =>
        Object.entries(await shelf())
          .flat()
          .join("").length,
    )
    .toBeLessThan(3000);
});

test("a viewer that another tab has outdated opens the game as it is now", async ({
  game,
  context,
  site,
}) => {
  await game.play(10);
  const other = await openTab(context, site.url);
  await openYou(other, "games");
  await expect(listedGames(other)).toHaveCount(1);
  await viewListed(other, 0);
  await game.play(30);
  const save = await game.call("save");
  await game.call("newGame");
  await expect.poll(async () => Object.keys(await databaseItems(other.page)).join()).toContain("earlier:");
  await other.button("Continue playing").click();
  await expect.poll(() => other.call("save")).toBe(save);
});

test("Go back leads to the game just left, in whichever mode", async ({ game }) => {
  await game.play(5);
  await game.pick({ mode: "Twos" });
  await game.play(5);
  const save = await game.call("save");
  await game.call("newGame", { mode: "classic" });
  await game.button("Go back").click();
  await expect.poll(() => game.call("save")).toBe(save);
});

test("an imported position is kept before any move, and after a hint too", async ({ game }) => {
  await game.call("load", "1024 512 256/0 0 64/0 0 2");
  const { board } = await game.state();
  await game.call("hint");
  await game.button("New").click();
  await game.button("Go back").click();
  await expect.poll(() => game.state()).toMatchObject({ board });
  await openYou(game, "games");
  await expect(listedGames(game)).toHaveCount(1);
});

test("Stats show how often tiles are reached, and say why records have no games", async ({ game }) => {
  await game.call("newGame", { seed: "review" });
  await game.play(5000);
  const panel = await openYou(game, "statistics");
  await expect(panel.getByRole("row").first()).toHaveText(/^\d+100%$/);
  await expect(panel).not.toContainText(/accura/i);
  await openYou(game, "games");
  await game.link(/points/).click();
  await game.button("Delete").click();
  await game.node.getByRole("alertdialog").getByRole("button", { name: "Delete" }).click();
  await expect(panel).toContainText("Your games will appear here");
  await expect(await openYou(game, "statistics")).toContainText(
    "These records come from games that you no longer have",
  );
});
