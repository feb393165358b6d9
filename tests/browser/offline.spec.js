import { readFileSync } from "node:fs";
import { filesLike, firstWasm } from "./support/files.js";
import { expect, FOLDER, test, Widget } from "./support/index.js";
import { CACHED_PAGE, release } from "./support/releases.js";
import { WORDS } from "./support/words.js";
import { choose, openYou, UNDER_YOU } from "./support/you.js";

const YOU_SCRIPT = /\byou-\w+\.js$/;

test.use({ serviceWorkers: "allow" });

const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const scriptOf = (page) => page.locator("script[src]").getAttribute("src");

/** The addresses in all of the origin's caches. */
const cached = (page) =>
  page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flatMap((list) => list.map(({ url }) => url)).sort();
  });
const cachedCode = async (page) => (await cached(page)).filter((url) => /\.(js|css|wasm)$/.test(url));

async function goOffline({ page }, site) {
  site.close();
  await page.context().setOffline(true);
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

test("after one visit, the game and You work with the server gone", async ({ game, page, site }) => {
  await game.play(5);
  await controlled(page);
  site.close();
  await page.context().setOffline(true);
  for (const path of ["", "index.html?from=home"]) {
    await page.goto(site.url + path);
    await (await game.ready()).play(1);
  }
  expect((await game.state()).moves).toBe(7);
  for (const name of UNDER_YOU) await expect((await openYou(game, name)).getByRole("alert")).toHaveCount(0);
  await choose(game, { "tile-images": "garden" });
  await expect(game.part("tile").first()).toHaveCSS("background-image", /svg/);
});

test("after one visit, importing, exporting and the viewer work offline", async ({ game, page, site }) => {
  await game.play(20);
  await controlled(page);
  await goOffline(game, site);
  await page.reload();
  const file = await (await game.ready()).call("exportAll");
  expect(await game.call("importAll", file)).toBe(0);
  await game.call("replay");
  await expect(game.screen()).toContainText("Move 20 of 20");
  await game.call("load", "4 8/0 0");
  expect((await game.state()).board[0]).toEqual([4, 8]);
});

test("offline, a new language is said to be missing, and comes with the connection", async ({
  game,
  page,
  context,
}) => {
  await controlled(page);
  await context.route("**/de-*.js", (route) => route.abort());
  await context.setOffline(true);
  await (await openYou(game, "settings")).getByLabel("Language").selectOption("de");
  await expect(game.node.getByRole("alert")).toContainText("That language hasn’t been downloaded yet");
  await context.unrouteAll();
  await context.setOffline(false);
  await game.expectScreen(WORDS.de.settings);
  await expect(game.part("notice")).toBeHidden();
});

for (const kind of ["wasm", "js"]) {
  test(`HTML in place of a ${kind} file is never cached`, async ({ page, site }) => {
    const names = filesLike(kind === "js" ? YOU_SCRIPT : /\.wasm$/);
    await page.goto(`${site.url}manual/playing.html`);
    for (const name of names) site.routes.set(FOLDER + name, CACHED_PAGE);
    const state = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register("../sw.js");
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });
    expect(state).toBe("redundant");
    expect((await cached(page)).filter((url) => names.some((name) => url.endsWith(name)))).toEqual([]);

    site.routes.clear();
    await page.goto(site.url);
    await controlled(page);
    await goOffline({ page }, site);
    await page.reload();
    const game = await new Widget(page).ready();
    await expect((await openYou(game, "games")).getByRole("alert")).toHaveCount(0);
  });
}

test("a cache that version 0.1.0 filled with HTML is replaced, and its table is kept", async ({
  page,
  site,
}) => {
  // Like that version's worker, it answers from its cache whatever is there.
  const body =
    "onfetch = (e) => e.respondWith(caches.match(e.request).then((hit) => hit ?? fetch(e.request)))";
  const [table] = filesLike(/\.bin$/);
  site.routes.set(`${FOLDER}sw.js`, { body, type: "text/javascript" });
  await page.goto(`${site.url}manual/playing.html`);
  await page.evaluate(
    async ([scope, wasm, bin]) => {
      const cache = await caches.open(`twenty48 ${scope} 0123456789`);
      await cache.put(scope + wasm, await fetch(scope));
      await cache.add(scope + bin);
      await caches.open("someone else's");
      await navigator.serviceWorker.register(`${scope}sw.js`);
      await navigator.serviceWorker.ready;
    },
    [site.url, firstWasm(), table],
  );
  await page.goto(site.url);
  const game = new Widget(page);
  await expect(game.ready()).rejects.toThrow(/HTML in place/);

  site.routes.clear();
  await game.button("Reload").click();
  await page.waitForEvent("load");
  await (await game.ready()).play(1);
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual(["someone else's", `twenty48-${site.url}`]);
  expect(await cached(page)).toContain(site.url + table);
});

test("a Cache API that throws breaks neither the page nor an update", async ({
  game,
  page,
  site,
  context,
}) => {
  const breakCaches = `for (const name of ["open", "match", "keys", "has", "delete"])
    caches[name] = () => Promise.reject(new DOMException("Unexpected internal error", "UnknownError"));`;
  await game.play(5);
  await controlled(page);
  await context.serviceWorkers()[0].evaluate(breakCaches);
  await page.reload();
  await expect((await openYou(await game.ready(), "games")).getByRole("listitem")).toHaveCount(1);

  site.routes.set(`${FOLDER}sw.js`, {
    body: breakCaches + readFileSync("dist/sw.js"),
    type: "text/javascript",
  });
  expect(await update(page)).toBe("activated");
  await page.reload();
  expect(await (await game.ready()).state()).toMatchObject({ moves: 5 });
});

test("an emptied cache is filled again by the next visit", async ({ game, page, site }) => {
  await controlled(page);
  const whole = await cached(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => cached(page)).toEqual(whole);
  await goOffline(game, site);
  await page.reload();
  await (await game.ready()).expectArrowsToPlay();
});

test("when a release has replaced a language, one reload brings both", async ({ game, page, site }) => {
  await game.play(5);
  await controlled(page);
  await release(site);
  await (await openYou(game, "settings")).getByLabel("Language").selectOption("de");
  await game.button("Reload").click();
  await game.expectScreen(WORDS.de.settings);
  expect(await scriptOf(page)).toContain("next.");
  expect(await (await game.ready()).state()).toMatchObject({ moves: 5 });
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
  await expect((await openYou(next, "games")).getByRole("listitem")).toHaveCount(1);
  const code = loaded.filter((url) => /\.(js|css|wasm)$/.test(url));
  expect(code).toContainEqual(expect.stringMatching(YOU_SCRIPT));
  expect(code.join()).toContain(".wasm");
  expect(code.filter((url) => !url.includes("next."))).toEqual([]);
  await second.close();

  await game.play(1);
  expect(await scriptOf(page)).toBe(old);
  await expect((await openYou(game, "games")).getByRole("listitem")).toHaveCount(1);

  await page.reload();
  expect(await (await game.ready()).state()).toMatchObject({ moves: 6 });
  expect(await scriptOf(page)).toContain("next.");
  await expect.poll(async () => (await cachedCode(page)).filter((url) => !url.includes("next."))).toEqual([]);
  expect(await cachedCode(page)).toContain(site.url + (await scriptOf(page)));
});

test("a half-uploaded release is refused, and the last one still runs", async ({ game, page, site }) => {
  await controlled(page);
  const old = await scriptOf(page);
  for (const late of [YOU_SCRIPT, /index\.html$/]) {
    await release(site);
    site.routes.delete([...site.routes.keys()].findLast((path) => late.test(path)));
    expect(await update(page)).toBe("redundant");
  }
  await page.reload();
  await (await game.ready()).play(1);
  expect(await scriptOf(page)).toBe(old);
  await expect((await openYou(game, "games")).getByRole("listitem")).toHaveCount(1);
});

test("an embedded element never registers a service worker", async ({ host, page, site }) => {
  const game = await (await host('<game-2048 storage-key="guest" keys="page">')).ready();
  await game.play(5);
  await openYou(game, "games");
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  expect(site.requests).not.toContain(`${FOLDER}sw.js`);
});

test("a first load that fails and is retried still goes offline", async ({ page, site }) => {
  const wasm = FOLDER + firstWasm();
  site.routes.set(wasm, { status: 503 });
  await page.goto(site.url);
  const retry = new Widget(page).button("Try again");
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
  const words = WORDS["zh-Hans"];
  await openYou(game);
  await page.getByRole("link", { name: words.embedLink }).click();
  await expect(page.getByRole("textbox", { name: words.snippet })).toHaveValue(/<game-2048/);
  await expect(page.getByText(words.downloadsOffline)).toBeVisible();
  await page.getByRole("link", { name: words.manualEmbedding }).click();
  await page.getByRole("link", { name: "The element's reference" }).click();
  await expect(page.getByRole("heading", { name: "Attributes" })).toBeVisible();
});
