// What the coach knows beyond search: its tables, and the solver of small boards.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Coach } from "../../dist/coach.js";
import { Game, init } from "../../dist/core.js";
import { COACH_WASM, filesLike } from "./support/files.js";
import { CIRCLE, expect, FOLDER, test, Widget } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { reload } from "./support/storage.js";

const rules = { merge: "once", fourChance: 0.1 };
const LATE = { board: parseBoard("16384 8192 1024 0/4096 2048 512 0/0 0 0 2/0 0 2 0"), rules };
const EARLY = { board: parseBoard("2048 1024 8 0/4 0 0 0/0 0 0 2/0 0 2 0"), rules };
const [TABLE] = filesLike(/^endgame-.*\.bin$/);
const BYTES = readFileSync(`dist/${TABLE}`);
const DAMAGE = {
  missing: { status: 404 },
  "cut off": { body: BYTES.subarray(0, -100) },
  "a page": { body: "<!doctype html>", type: "text/html", headers: { "Cache-Control": "max-age=31536000" } },
};

const tablesFetched = (site) => site.requests.filter((path) => path.endsWith(".bin"));

/** Serves half of a file at once and then a little at a time, until the result is called. */
function trickle(site, name, bytes, step = 1) {
  let isSlow = true;
  async function* parts() {
    let sent = Math.floor(bytes.length / 2);
    yield bytes.subarray(0, sent);
    for (; isSlow && sent < bytes.length; sent += step)
      yield await sleep(50, bytes.subarray(sent, sent + step));
    yield bytes.subarray(sent);
  }
  site.routes.set(FOLDER + name, { body: parts, type: "application/octet-stream" });
  return () => {
    isSlow = false;
  };
}

/** Asks the page's one coach. */
const analyse = (page, position) =>
  page.evaluate(
    async ([url, game]) => {
      window.coach ??= await (await import(url)).Coach.create();
      return window.coach.analyse(game, { effort: "quick" });
    },
    [`${FOLDER}coach.js`, position],
  );

async function inNode(position, options) {
  const coach = await Coach.create(options);
  const analysis = await coach.analyse(position, { effort: "quick" });
  coach.dispose();
  return analysis;
}

test("a table is fetched once, when a position needs it, and answers as in Node", async ({
  host,
  page,
  site,
}) => {
  await host("", { script: false });
  expect(await analyse(page, EARLY)).toMatchObject({ goal: null, missingData: false });
  await analyse(page, { ...LATE, rules: { ...rules, fourChance: 0 } });
  await analyse(page, { board: parseBoard("2 4 2/4 2 4/2 4 2"), rules });
  expect(tablesFetched(site)).toEqual([]);

  const analysis = await analyse(page, LATE);
  expect(analysis).toMatchObject({ goal: 32768, missingData: false });
  expect(analysis.moves[0].chance).toBeGreaterThan(0.6);
  expect([await analyse(page, LATE), await inNode(LATE)]).toEqual([analysis, analysis]);
  expect(tablesFetched(site)).toEqual([FOLDER + TABLE]);
});

test("a table may be given, and one that is not there is said to be missing", async () => {
  expect(await inNode(LATE, { tables: { endgame: BYTES } })).toEqual(await inNode(LATE));
  const tables = { endgame: pathToFileURL("dist/none.bin") };
  expect(await inNode(LATE, { tables })).toMatchObject({ goal: null, missingData: true });
});

test("a bundle that has no address of its own takes the files that it is given", async () => {
  const source = readFileSync("dist/coach.js", "utf8").replaceAll("import.meta.url", "undefined");
  const bundled = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const wasm = readFileSync(`dist/${filesLike(COACH_WASM)[0]}`);
  const coach = await bundled.Coach.create({ wasm, tables: { endgame: BYTES } });
  expect(await coach.analyse(LATE, { effort: "quick" })).toEqual(await inNode(LATE));
  coach.dispose();
});

for (const [name, route] of Object.entries(DAMAGE)) {
  test(`with a table that is ${name}, it searches and says so, and tries again later`, async ({
    host,
    page,
    site,
  }) => {
    await page.clock.install();
    await host("", { script: false });
    site.routes.set(FOLDER + TABLE, route);
    for (let count = 0; count < 2; count++) {
      const { best, moves, goal, missingData } = await analyse(page, LATE);
      expect([best, moves[0].chance, { goal, missingData }]).toEqual([
        moves[0].direction,
        null,
        { goal: null, missingData: true },
      ]);
    }
    expect(tablesFetched(site)).toHaveLength(1);
    site.routes.delete(FOLDER + TABLE);
    await page.clock.fastForward(31_000);
    expect(await analyse(page, LATE)).toMatchObject({ goal: 32768, missingData: false });
  });
}

test("a download that stalls delays the answer, but not for good", async ({ host, page }) => {
  await page.clock.install();
  await host("", { script: false });
  const stalled = new Promise((resolve) => page.route("**/*.bin", resolve));
  const answer = analyse(page, LATE);
  await stalled;
  await page.clock.fastForward(11_000);
  expect(await answer).toMatchObject({ missingData: true });
  // Only the second request is answered.
  await page.route("**/*.bin", (again) => again.continue());
  await page.clock.fastForward(331_000);
  await expect.poll(() => analyse(page, LATE)).toMatchObject({ missingData: false });
});

test("a slow download is part of a review's progress, which never goes back", async ({ site }) => {
  await init();
  const game = new Game({ rows: 3, cols: 3, seed: "slow" });
  for (let turn = 0; !game.over; turn++) game.move(CIRCLE[turn % 4]);
  const [finish, shares] = [trickle(site, "three.bin", readFileSync("data/three.bin")), []];
  const coach = await Coach.create({ tables: { three: `${site.url}three.bin` } });
  const review = await coach.review(game, { onProgress: (share) => shares.push(share) && finish() });
  coach.dispose();
  expect(review.missingData).toBe(false);
  expect(shares[0]).toBeLessThan(0.2);
  expect(shares).toContain(0.3);
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
});

test("a download's progress leaves a question about the records as it is", async ({ game, page, site }) => {
  const [name] = filesLike(/^three-.*\.bin$/);
  trickle(site, name, readFileSync(`dist/${name}`));
  await game.call("newGame", { rows: 3, cols: 3, seed: "slow" });
  await game.play(4);
  await game.button("Hint").click();
  await game.button("Show hint").click();
  await expect(game.part("coach")).toContainText(/\d% done/);
  await page.keyboard.press("t");
  await expect(game.part("coach")).toContainText(/\d% done/);
  await page.keyboard.press("p");
  await expect(game.button("Go ahead")).toBeVisible();
  const said = await game.record('[part~="coach"]');
  await page.waitForTimeout(300);
  expect(`${await said()}${await game.part("coach").textContent()}`).not.toContain("% done");
});

test("the single file has no tables, and still gives a hint", async ({ page }) => {
  await page.goto(pathToFileURL("dist/2048.html").href);
  const game = await new Widget(page).ready();
  await game.call("newGame", { board: LATE.board });
  expect(await game.call("hint")).toMatch(/left|right|up|down/);
});

test("2×4 is solved with progress shown", async ({ host }) => {
  const game = await (await host('<game-2048 size="2x4" seed="solve">')).ready();
  const said = await game.record('[part~="coach"]');
  expect(await game.call("hint")).toMatch(/left|right|up|down/);
  expect(await said()).toMatch(/working this board out\. It’s \d+% done/);
  await expect(game.part("coach")).toContainText(/^Move (left|right|up|down)/);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a hint shows how far its table has come, and can be closed meanwhile", async ({
    game,
    page,
    site,
  }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    trickle(site, TABLE, BYTES, 10_000);
    await game.call("newGame", { board: LATE.board });
    await game.button("Hint").click();
    const card = game.part("coach");
    await expect(card).toContainText(/It’s [5-9]\d% done/);
    await card.getByRole("button").hover();
    await page.mouse.down();
    await expect(card).not.toHaveText(await card.textContent());
    await page.mouse.up();
    await expect(card).toBeHidden();
  });

  test("offline, a hint and autoplay say that their table is missing", async ({ game, page, site }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    await game.call("newGame", { board: LATE.board });
    expect(await game.call("hint")).toMatch(/left|right|up|down/);
    await expect(game.part("coach")).toContainText("couldn’t download its notes for this position");
    await game.button("Let the coach play").click();
    await expect(game.part("notice")).toContainText("couldn’t download its notes for this position");
  });

  test("a table is kept for offline use once it has come whole", async ({ game, page, site }) => {
    const hint = async () => {
      await reload(game);
      await game.call("newGame", { board: LATE.board });
      return game.call("hint");
    };
    const kept = () => page.evaluate(async (name) => (await (await caches.match(name))?.blob())?.size, TABLE);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(tablesFetched(site)).toEqual([]);
    site.routes.set(FOLDER + TABLE, DAMAGE["cut off"]);
    await hint();
    expect(await kept()).toBeUndefined();
    site.routes.delete(FOLDER + TABLE);
    const best = await hint();
    await expect.poll(kept).toBe(BYTES.length);

    site.close();
    await page.context().setOffline(true);
    expect(await hint()).toBe(best);
    const offline = page.evaluate(async (name) => (await (await fetch(name)).blob()).size, TABLE);
    expect(await offline).toBe(BYTES.length);
  });
});
