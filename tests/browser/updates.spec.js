// What an embed does when one of its parts does not download.

import { filesLike, firstWasm } from "./support/files.js";
import { expect, FOLDER, startSite, test, Widget } from "./support/index.js";
import { CACHED_PAGE, release } from "./support/releases.js";
import { openYou } from "./support/you.js";

const UPDATED = "There’s a new version of the game";

async function acceptReload(game) {
  await expect(game.part("notice")).toContainText(UPDATED);
  await Promise.all([game.page.waitForEvent("load"), game.button("Reload").click()]);
  await game.ready();
}

for (const [name, gone] of [
  ["are gone", { status: 404 }],
  ["have become HTML", CACHED_PAGE],
]) {
  test(`when the old files ${name}, a reload is offered and keeps every game`, async ({
    host,
    page,
    site,
  }) => {
    // The browser may keep the script that names the old files, as GitHub Pages lets it.
    site.headers = { "Cache-Control": "max-age=600" };
    await host('<game-2048></game-2048><game-2048></game-2048><game-2048 storage-key="kept"></game-2048>');
    const games = await Promise.all([0, 1, 2].map((index) => new Widget(page, index).ready()));
    await games[0].play(12);
    await games[0].call("newGame");
    for (const [index, game] of games.entries()) await game.play(3 + index);
    await games[0].featuresLoaded();
    const states = () => Promise.all(games.map(async (game) => (await game.ready()).state()));
    const before = await states();

    await release(site, gone);
    await games[0].part("menu").click();
    await acceptReload(games[0]);
    expect(await states()).toEqual(before);
    await expect((await openYou(games[0], "games")).getByRole("listitem")).toHaveCount(2);
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  });
}

test("a wasm file that is gone from another origin is answered with a reload too", async ({ host }) => {
  const other = await startSite();
  other.headers = { "Access-Control-Allow-Origin": "*" };
  const markup = `<script type="module" src="${other.url}game-2048.js"></script><game-2048>`;
  const game = await (await host(markup, { script: false })).ready();
  await game.play(3);
  // Many servers send no CORS headers with an error.
  const gone = { status: 404, headers: { "Access-Control-Allow-Origin": "null" } };
  for (const name of filesLike(/\.wasm$/)) other.routes.set(FOLDER + name, gone);
  await expect(game.call("hint")).rejects.toThrow(/could not be fetched/);
  other.routes.clear();
  await acceptReload(game);
  expect(await game.state()).toMatchObject({ moves: 3 });
  expect(await game.call("hint")).toMatch(/left|right|up|down/);
  other.close();
});

test("a game that cannot start because its wasm is gone offers a reload", async ({ host, site }) => {
  site.routes.set(FOLDER + firstWasm(), { status: 404 });
  const game = await host("<game-2048>");
  await game.button("Reload").waitFor();
  await release(site);
  await Promise.all([game.page.waitForEvent("load"), game.button("Reload").click()]);
  await (await game.ready()).play(1);
});

test("a reload that would lose the game asks first", async ({ host, page, site }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  const game = await (await host("<game-2048>")).ready();
  await release(site);
  await game.play(3);
  await game.button("Reload").click();
  await expect(game.part("notice")).toContainText("reloading would lose it");
  expect(await game.state()).toMatchObject({ moves: 3 });
});

test("offline, a wasm file is said not to be downloaded yet, and loads later", async ({ host, page }) => {
  const game = await (await host("<game-2048>")).ready();
  await page.route("**/*.wasm", (route) => route.abort());
  await expect(game.call("hint")).rejects.toThrow(/offline/);
  await expect(game.part("notice")).toContainText("hasn’t been downloaded yet");
  await expect(game.button("Reload")).toHaveCount(0);
  await page.unrouteAll();
  expect(await game.call("hint")).toMatch(/left|right|up|down/);
});

test("a result card that did not download is fetched again when the game ends", async ({ host, page }) => {
  const game = await (await host('<game-2048 size="2">')).ready();
  await page.context().setOffline(true);
  await game.play(500);
  await expect(game.part("outcome")).toContainText("No moves left");
  await expect(game.button("Share")).toHaveCount(0);
  await page.context().setOffline(false);
  await game.button("Try again").click();
  await game.play(500);
  await expect(game.part("outcome").getByRole("button", { name: "Share" })).toBeVisible();
});
