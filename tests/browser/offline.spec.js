import { readdirSync } from "node:fs";
import { findFile } from "../../scripts/lib/server.js";
import { expect, FOLDER, test, Widget } from "./support/index.js";
import { choose, openTab, TABS } from "./support/menu.js";

test.use({ serviceWorkers: "allow" });

const HASH = /(?<=-|id:")[0-9a-f]{10}\b|(?<=-)[0-9A-Z]{8}(?=\.js)/g;

const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const scriptOf = (page) => page.locator("script[src]").getAttribute("src");

/** Serves the next release in place of dist/: every hashed file has a new name, and the old ones are gone. */
async function release(site) {
  const rename = (text) => text.replace(HASH, "$&next");
  for (const name of readdirSync("dist", { recursive: true }).filter((each) => each.includes("."))) {
    const { body, type } = await findFile("dist", `/${name}`);
    site.routes.set(FOLDER + name, { status: 404 });
    site.routes.set(FOLDER + rename(name), {
      type,
      body: /\.(js|html)$/.test(name) ? rename(`${body}`) : body,
    });
  }
  site.routes.set(FOLDER, site.routes.get(`${FOLDER}index.html`));
}

/** Looks for a release, and gives the state in which its worker ends. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
    }
    return installing.state;
  });

test("the page is installable, with icons of the sizes that it claims", async ({ game, page, site }) => {
  const session = await page.context().newCDPSession(game.page);
  const { url, errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { name, display, start_url, scope, icons } = JSON.parse(data);
  expect([name, display]).toEqual(["2048", "standalone"]);
  expect([start_url, scope].map((path) => new URL(path, url).href)).toEqual([site.url, site.url]);
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of icons) {
    const { width, height } = await page.evaluate(async (path) => {
      const image = await createImageBitmap(await (await fetch(path)).blob());
      return { width: image.width, height: image.height };
    }, src);
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test("after one visit, the game and its menu work with the server gone", async ({ game, page, site }) => {
  await game.play(5);
  await controlled(page);
  site.close();
  await page.context().setOffline(true);
  for (const path of ["", "index.html?from=home"]) {
    await page.goto(site.url + path);
    await (await game.ready()).play(1);
  }
  expect((await game.state()).moves).toBe(7);
  for (const tab of TABS) await expect((await openTab(game, tab)).getByRole("alert")).toHaveCount(0);
  await choose(game, { "tile-images": "garden" });
  await expect(game.part("tile").first()).toHaveCSS("background-image", /svg/);
});

for (const [name, earn] of [
  ["a second visit", (game) => game.page.reload()],
  ["one import", (game) => game.call("load", "2 2/0 0")],
]) {
  test(`after ${name}, importing works with the server gone`, async ({ game, page, site }) => {
    await game.play(5);
    await controlled(page);
    const file = await game.call("exportAll");
    await earn(game);
    const importers = readdirSync("dist").find((each) => /^full-.*wasm$/.test(each));
    await expect.poll(() => page.evaluate((url) => caches.match(url).then(Boolean), importers)).toBe(true);
    site.close();
    await page.context().setOffline(true);
    await page.goto(site.url);
    await (await game.ready()).call("load", "4 8/0 0");
    expect((await game.state()).board[0]).toEqual([4, 8]);
    expect(await game.call("importAll", file)).toBe(0);
  });
}

test("without the importers, the player's own games still export, open and are watched", async ({
  game,
  page,
  site,
}) => {
  await game.call("newGame", { seed: "own" });
  await game.play(20);
  await controlled(page);
  site.close();
  await page.context().setOffline(true);
  expect(JSON.parse(await game.call("exportAll")).games).toMatchObject([{ save: await game.call("save") }]);
  await expect(game.call("load", "2 2/0 0")).rejects.toThrow(/could not be fetched.*offline/);
  await game.call("replay");
  await expect(game.part("dialog")).toContainText("After move 20 of 20");
});

test("a release reaches new pages, while an open one plays on with its own files", async ({
  game,
  page,
  site,
  context,
}) => {
  await game.play(5);
  await controlled(page);
  const old = await scriptOf(page);
  await release(site);
  expect(await update(page)).toBe("activated");

  const second = await context.newPage();
  const loaded = [];
  second.on("request", (request) => loaded.push(request.url()));
  await second.goto(site.url);
  const next = await new Widget(second).ready();
  await expect((await openTab(next, "games")).getByRole("listitem")).toHaveCount(1);
  const code = loaded.filter((url) => /\.(js|css|wasm)$/.test(url));
  expect(code.map((url) => url.match(/(\w+)-\w+\.\w+$/)[1])).toEqual(
    expect.arrayContaining(["extras", "lean", "menu"]),
  );
  expect(code.filter((url) => !url.includes("next."))).toEqual([]);
  await second.close();

  await game.play(1);
  expect(await scriptOf(page)).toBe(old);
  expect(await cacheNames(page)).toHaveLength(2);
  await expect((await openTab(game, "games")).getByRole("listitem")).toHaveCount(1);

  await page.reload();
  expect(await (await game.ready()).state()).toMatchObject({ moves: 6 });
  expect(await scriptOf(page)).toContain("next.");
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringMatching(/next$/)]);
});

test("a half-uploaded release is refused, and the last one still runs", async ({ game, page, site }) => {
  await controlled(page);
  const old = await scriptOf(page);
  for (const late of [/index\.html$/, /menu-\w+next/]) {
    await release(site);
    site.routes.delete([...site.routes.keys()].find((path) => late.test(path)));
    expect(await update(page)).toBe("redundant");
  }
  await page.reload();
  await (await game.ready()).play(1);
  expect(await scriptOf(page)).toBe(old);
  await expect((await openTab(game, "games")).getByRole("listitem")).toHaveCount(1);
});

test("an embedded element never registers a service worker", async ({ host, page, site }) => {
  const game = await (await host('<game-2048 storage-key="guest" keys="page">')).ready();
  await game.play(5);
  await openTab(game, "games");
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  expect(site.requests).not.toContain(`${FOLDER}sw.js`);
});

test("a first load that fails and is retried still goes offline", async ({ page, site }) => {
  const wasm = FOLDER + readdirSync("dist").find((name) => name.startsWith("lean-"));
  site.routes.set(wasm, { status: 503 });
  await page.goto(site.url);
  const retry = new Widget(page).button("Retry");
  await retry.waitFor();
  site.routes.delete(wasm);
  await retry.click();
  await controlled(page);
  site.close();
  await page.context().setOffline(true);
  await page.reload();
  await (await new Widget(page).ready()).expectArrowsToPlay();
});

test("the Embed page and its manual work offline, in the player's language", async ({ game, page, site }) => {
  await choose(game, { lang: "zh-Hans" });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.endsWith("zh-Hans"));
  site.close();
  await page.context().setOffline(true);
  await game.part("menu").click();
  await game.node.locator("#tab-help").click();
  await page.getByRole("link", { name: "把游戏嵌入你的网页" }).click();
  await expect(page.getByRole("textbox", { name: "代码片段" })).toHaveValue(/<game-2048/);
  await expect(page.getByText("当前没有网络")).toBeVisible();
  await page.getByRole("link", { name: "嵌入方法" }).click();
  await page.getByRole("link", { name: "The element's reference" }).click();
  await expect(page.getByRole("heading", { name: "Attributes" })).toBeVisible();
});
