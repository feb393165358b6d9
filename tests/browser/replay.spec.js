import { readFileSync } from "node:fs";
import { Game, init } from "../../dist/core.js";
import { copiedBy, expect, LONG, test } from "./support/index.js";
import { Model } from "./support/model.js";
import { download, localItems, longSave, openTab } from "./support/storage.js";
import { expectShown, openShare, position, press, rewound, viewer } from "./support/viewer.js";
import { openYou } from "./support/you.js";

async function copied(game, name) {
  const text = await copiedBy(game.page, () => game.button(name).click());
  await expect(game.part("dialog")).toContainText("Copied.");
  return text;
}

test.beforeAll(() => init());
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the viewer steps, scrubs, jumps and plays through an earlier game", async ({ game, page }) => {
  await game.call("newGame", { seed: "viewer" });
  await game.play(80);
  const save = await game.call("save");
  await game.call("newGame");
  await openYou(game, "games");
  await game.link(/points/).click();
  await expect(position(game)).toContainText("Move 80 of 80");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expectShown(game, rewound(save, 78).board);
  await viewer(game).getByRole("slider").fill("33");
  await press(game, "Forward one move");
  await expectShown(game, rewound(save, 34).board);

  await press(game, "Go to the first 32");
  const first = [...Array(80).keys()].find((moves) => rewound(save, moves).board.flat().includes(32));
  await expect(position(game)).toContainText(`Move ${first} of`);
  await viewer(game).getByLabel("Moves a second").selectOption("60");
  await press(game, "Play");
  await expect(position(game)).toContainText("Move 80 of 80");
  await expectShown(game, Game.load(save).board);
  await page.keyboard.press("Escape");
  await game.expectScreen("Your games");
  await game.backToPlay();
  expect((await game.state()).moves).toBe(0);
  await game.expectPainted();
});

test("playing on from a position makes a new, assisted game", async ({ game }) => {
  await game.play(40);
  const save = await game.call("save");
  await game.call("replay");
  await viewer(game).getByRole("slider").fill("25");
  await press(game, "Play on from here");
  await expect(viewer(game)).toHaveCount(0);
  expect(Game.load(await game.call("save"))).toMatchObject({
    board: rewound(save, 25).board,
    assisted: true,
    canRedo: false,
  });
  await expect((await openYou(game, "games")).getByRole("listitem")).toHaveCount(2);
});

test("a link carries a game, and leaves the visitor's own alone", async ({ game, browser, site }) => {
  await game.call("newGame", { mode: "twos", rows: 5, cols: 5, seed: "<img src=x>" });
  await game.play(200);
  const { board, score } = await game.state();
  await game.call("replay");
  await openShare(game);
  const [link, tiles] = [await copied(game, "Copy link"), await copied(game, "Copy a link to these tiles")];
  expect(link.replace(site.url, "")).toMatch(/^#game=t48l[a-zA-Z\d]+$/);
  expect(Game.load(link).save()).toBe(await game.call("save"));

  const visitor = await openTab(await browser.newContext({ serviceWorkers: "block" }), site.url);
  await visitor.play(10);
  const stored = await localItems(visitor.page);
  await visitor.page.goto(link);
  await expect(viewer(visitor)).toContainText(`really do score ${score.toLocaleString("en")}.`);
  await expectShown(visitor, board);
  expect(await localItems(visitor.page)).toEqual(stored);

  await visitor.page.goto(link.slice(0, -10));
  await expect(visitor.part("notice")).toContainText("cut off");
  await visitor.page.goto("about:blank");
  await visitor.page.goto(tiles);
  await visitor.button("Play").click();
  await expect
    .poll(async () => (await visitor.state()).board)
    .toEqual(new Model({ mode: "twos", rows: 5, cols: 5, seed: "<img src=x>" }).board);
  await visitor.page.context().close();
});

for (const viewport of [
  { width: 390, height: 664 },
  { width: 320, height: 568 },
]) {
  test(`at ${viewport.width}×${viewport.height}, the one Share and the one retry are in view`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport);
    // A game that can be continued has a button more than a lost one.
    for (const [moves, retry] of [
      [40, "Play on from here"],
      [5000, "Play the same tiles"],
    ]) {
      await game.call("newGame", { seed: "in view" });
      await game.play(moves);
      await openYou(game, "games");
      await game
        .link(/points/)
        .first()
        .click();
      const buttons = viewer(game).getByRole("button", { name: /share|copy|from here|same tiles/i });
      await expect(buttons).toHaveText([retry, "Share"]);
      for (const button of await buttons.all()) await expect(button).toBeInViewport({ ratio: 1 });
      await game.backToPlay();
    }
  });
}

test("a link of format 1 keeps opening", async ({ game, page, site }) => {
  const { fragment, board, score } = JSON.parse(readFileSync("tests/fixtures/v1/link.json", "utf8"));
  await page.goto(site.url + fragment);
  await expect(viewer(game)).toContainText(`really do score ${score.toLocaleString("en")}.`);
  await expectShown(game, board);
});

test("120,000 moves can be sought, and are shared as a file", LONG, async ({ game, page }) => {
  const save = await longSave(120_000);
  await game.call("replay", save);
  await viewer(game).getByRole("slider").fill("60000");
  await expectShown(game, Game.load(await longSave(60_000)).board);
  await openShare(game);
  await expect(game.part("dialog")).toContainText("too long for a link");
  await expect(game.button("Copy link")).toHaveCount(0);
  expect(await download(page, game.button("Save as a file"))).toBe(save);
});

test("a watched link survives a reload until it is closed, and a dead board offers no play", async ({
  game,
  page,
  site,
}) => {
  const lost = new Game({ rows: 2, cols: 3, seed: "dead" });
  while (["left", "up", "right", "down"].some((direction) => lost.move(direction)));
  await page.goto(`${site.url}#game=${lost.save()}`);
  await expectShown(game, lost.board);
  await page.reload();
  await expectShown(game, lost.board);
  await expect(game.button("Play on from here")).toBeHidden();
  await expect(game.button("Play the same tiles")).toBeVisible();
  await press(game, "Back one move");
  await expect(game.button("Play on from here")).toBeVisible();
  await press(game, "Back");
  await expect(page).toHaveURL(site.url);
});

for (const [name, open] of [
  ["a position", (element) => element.replay("2 2/0 0")],
  ["a save as bytes", (element) => element.replay(new TextEncoder().encode(element.save()))],
  ["a link", (element) => element.replay(`https://example.com/#game=${element.save()}`)],
]) {
  test(`the viewer opens ${name} as the first thing that a page does`, async ({ game }) => {
    await game.node.evaluate(open);
    await expect(await game.expectScreen("Replay")).toContainText("Classic");
  });
}
