import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.js";
import { arrow, Widget } from "../browser/support/index.js";
import { openYou } from "../browser/support/you.js";
import { expect, installApp, modelAfter, run, test } from "./support/index.js";

const DIRECTIONS = ["left", "up", "right", "down", "left", "up"];
const vite = (...args) => ["node_modules/.bin/vite", ...args];
const next = (...args) => ["node_modules/.bin/next", ...args];
const LOCAL = ["--host", "127.0.0.1", "--strictPort"];

/** Plays an app's 5×5 game by real keys. Each app writes the moves that it has heard in its <output>. */
async function expectToPlay(page, url) {
  const complaints = [];
  page.on("console", (message) => {
    const isIcon = message.location().url.endsWith("/favicon.ico");
    if (["warning", "error"].includes(message.type()) && !isIcon) complaints.push(message.text());
  });
  await page.goto(url);
  const game = await new Widget(page).ready();
  // The app sets this, so it also shows that the app has hydrated.
  await expect(game.part("title")).toHaveText("Guest");
  await game.part("board").click();
  for (const direction of DIRECTIONS) await page.keyboard.press(arrow(direction));
  const expected = modelAfter(DIRECTIONS, { rows: 5, cols: 5 });
  expect(await game.state()).toMatchObject(expected);
  await expect(page.locator("body > output, main > output")).toHaveText(`${expected.moves}`);
  await game.expectPainted();

  // The You screen and its wasm file load on demand, so a bundler can lose them separately.
  const games = await openYou(game, "games");
  await expect(games.getByRole("listitem")).toContainText([`${expected.score} points`]);
  await game.backToPlay();
  // So do the coach, its worker and its wasm file.
  expect(DIRECTIONS).toContain(await game.call("hint"));
  expect(page.workers()).toHaveLength(1);
  // And its tables.
  await game.call("newGame", { rows: 3, cols: 3 });
  const [table] = await Promise.all([page.waitForResponse(/\.bin\b(?!\?import)/), game.call("hint")]);
  expect(await table.body()).toEqual(readFileSync(join(root, "data", "three.bin")));
  // And the importers.
  await game.call("load", "4 8/0 0");
  expect((await game.state()).board[0]).toEqual([4, 8]);
  await game.call("newGame", { rows: 5, cols: 5 });
  expect(complaints).toEqual([]);
  return game;
}

/** The app changes a prop on a click. */
async function expectProps(game) {
  await game.page.getByRole("button", { name: "Shrink" }).click();
  await expect(game.part("cell")).toHaveCount(9);
}

for (const version of ["8.4.5", "7.3.8"]) {
  for (const mode of ["dev", "build"]) {
    test(`Vite ${version} ${mode}`, async ({ page, start }) => {
      const app = installApp("vite", `vite@${version}`);
      if (mode === "build") run(app, vite("build"));
      await expectToPlay(page, await start(app, vite(mode === "build" ? "preview" : "dev", ...LOCAL)));
      await expect(page.locator("#core")).toHaveText(JSON.stringify(modelAfter([]).board));
    });
  }
}

// Only their development builds warn, and only React's runs effects twice.
for (const [name, folder] of [
  ["React under StrictMode", "react"],
  ["Vue", "vue"],
]) {
  test(name, async ({ page, start }) => {
    await expectProps(await expectToPlay(page, await start(installApp(folder), vite("dev", ...LOCAL))));
  });
}

test("Next.js, rendered on the server", async ({ page, start }) => {
  const app = installApp("next");
  run(app, next("build"));
  const url = await start(app, next("start", "--hostname", "127.0.0.1"));
  expect(await (await fetch(url)).text()).toMatch(/<game-2048 [^>]*seed="hosts"/);
  const game = await expectToPlay(page, url);
  // An attribute of the element's own would be a hydration mismatch, which a production build keeps quiet about.
  expect(await game.node.evaluate((element) => element.getAttributeNames())).toEqual([
    "size",
    "seed",
    "storage-key",
  ]);
  await expectProps(game);
  await expect(page.locator("#core")).toHaveText(JSON.stringify(modelAfter([]).board));
});
