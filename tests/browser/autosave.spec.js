import { readFileSync } from "node:fs";
import { Game, init } from "../../dist/core.js";
import { CIRCLE, expect, LONG, stopClock, test, Widget } from "./support/index.js";
import {
  backedUp,
  databaseItems,
  download,
  localItems,
  longSave,
  openTab,
  reload,
  SLOT,
} from "./support/storage.js";
import { openYou } from "./support/you.js";

test("a tab that dies with no unload event keeps its last move and its best", async ({
  game,
  context,
  site,
}) => {
  await game.play(30);
  await game.call("undo");
  const [state, save] = [await game.state(), await game.call("save")];
  await game.page.close({ runBeforeUnload: false });
  const next = await openTab(context, site.url);
  expect([await next.state(), await next.call("save")]).toEqual([state, save]);
});

test("each mode and size has its own game and best, and the last one resumes", async ({ game }) => {
  await game.play(40);
  const classic = await game.state();
  await game.pick({ size: "5x5" });
  expect(await game.state()).toMatchObject({ moves: 0, best: 0 });
  await game.pick({ mode: "Twos" });
  await game.play(15);
  const twos = await game.state();
  await reload(game);
  expect(await game.state()).toEqual(twos);
  await game.pick({ mode: "Classic" });
  await game.pick({ size: "4x4" });
  expect(await game.state()).toEqual(classic);
});

test("a custom board or a loaded game sets no best", async ({ game }) => {
  await game.call("newGame", { board: [[64, 64, 0, 0], ...Array(3).fill([0, 0, 0, 0])] });
  await game.play(5);
  expect((await game.state()).best).toBe(0);
  await game.call("load", await longSave(300));
  await reload(game);
  await game.play(5);
  expect(await game.state()).toMatchObject({ moves: 305, best: 0 });
});

for (const [name, start] of [
  ["short", 0],
  ["long", 2040],
]) {
  test(`a stale tab catches up with a ${name} game before it moves`, async ({ game, context, site }) => {
    await game.call("newGame", { rows: 8, cols: 8 });
    await game.play(start);
    // A frozen tab hears no storage events.
    await context.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
    const stale = await openTab(context, site.url);
    await game.play(start ? 3000 : 20);
    const { moves, best } = await game.state();
    await expect
      .poll(async () => Math.max(...Object.values(await localItems(game.page)).map((text) => text.length)))
      .toBeLessThan(1000);
    await expect(async () =>
      expect(await localItems(stale.page)).toEqual(await localItems(game.page)),
    ).toPass();

    await init();
    const twin = Game.load(await game.call("save"));
    const direction = CIRCLE.find((way) => twin.move(way));
    await stale.call("move", direction);
    for (const tab of [stale, game]) {
      await expect.poll(() => tab.state()).toMatchObject({ moves: moves + 1, board: twin.board });
      expect((await tab.state()).best).toBeGreaterThanOrEqual(best);
    }
  });
}

test(
  "120,000 moves save, reload and export, and a move writes no more for them",
  LONG,
  async ({ game, page }) => {
    test.slow();
    await game.call("newGame", { rows: 8, cols: 8, seed: "long" });
    await game.play(120_000);
    await expect.poll(async () => JSON.stringify(await localItems(page)).length).toBeLessThan(1500);
    await reload(game);
    const save = await longSave(120_000);
    expect(await game.call("save")).toBe(save);
    await game.call("undo");
    await game.call("redo");
    expect(JSON.stringify(await localItems(page)).length).toBeLessThan(1500);
    await openYou(game, "backup");
    const file = JSON.parse(await download(page, game.button("Export all games")));
    expect(file.games.map((each) => each.save)).toEqual([await game.call("save")]);
  },
);

const BREAKAGES = {
  "throws on access": () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  "fills up at move 10": () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (document.querySelector("game-2048").state?.moves >= 9)
        throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  },
};
for (const [name, breakStorage] of Object.entries(BREAKAGES)) {
  test(`with storage that ${name}, play goes on and can be exported`, async ({ context, site }) => {
    await context.addInitScript(breakStorage);
    const game = await openTab(context, site.url);
    await game.play(15);
    await game.call("newGame");
    await game.play(20);
    await expect(game.part("notice")).toContainText("isn’t being saved");
    const file = JSON.parse(await download(game.page, game.button("Save a backup")));
    await init();
    expect(file.games.map(({ save }) => Game.load(save).moves).sort()).toEqual([15, 20]);
  });
}

for (const [name, damage] of [
  ["cut-off", (text) => text.slice(0, -9)],
  ["garbled", (text) => `${text.slice(0, 40)}\ud800!${text.slice(42)}`],
]) {
  test(`a ${name} save is set aside, and the game comes back from IndexedDB`, async ({ game, page }) => {
    await game.play(30);
    await backedUp(page);
    const state = await game.state();
    const damaged = damage((await localItems(page))[SLOT]);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SLOT, damaged]);
    await reload(game);
    await expect(game.part("notice")).toContainText("put aside");
    expect(await game.state()).toEqual(state);
    await game.play(3);
    expect(Object.values(await localItems(page))).toContain(damaged.toWellFormed());
    expect(JSON.parse(await download(page, game.button("Save a backup"))).damaged).toHaveLength(1);
  });
}

test("a save from a newer version is left alone", async ({ game, page }) => {
  // Version 3, no payload, and the right checksum.
  const newer = "t48eAwA8QfRq";
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SLOT, newer]);
  await reload(game);
  await expect(game.part("notice")).toContainText("newer version");
  await game.play(5);
  await game.call("newGame");
  expect((await localItems(page))[SLOT]).toBe(newer);
});

for (const isGranted of [true, false]) {
  const answer = isGranted ? "granted" : "refused";
  test(`the page asks for persistent storage once, at a pause, and it is ${answer}`, async ({
    game,
    page,
  }) => {
    let asked = 0;
    await page.exposeFunction("persist", () => ++asked && isGranted);
    await page.addInitScript(() => Object.assign(navigator.storage, { persist: () => window.persist() }));
    await reload(game);
    await stopClock(page);
    await game.call("newGame", { rows: 6, cols: 6 });
    await game.play(20);
    await page.clock.fastForward(6000);
    await game.play(200);
    await page.clock.fastForward(1000);
    expect(asked).toBe(0);
    await page.clock.fastForward(5000);
    await page.clock.resume();
    await expect.poll(() => asked).toBe(1);
    // A wrong notice needs time to show.
    await game.call("exportAll");
    await expect(game.part("notice")).toBeHidden();

    await reload(game);
    await game.play(5);
    await page.clock.fastForward(6000);
    await game.call("exportAll");
    expect(asked).toBe(1);
    await expect(game.part("notice")).toBeHidden();
  });
}

test("storage of format 1 keeps opening", async ({ host, page, site }) => {
  const { local, vault, state } = JSON.parse(readFileSync("tests/fixtures/v1/storage.json", "utf8"));
  await host("", { script: false });
  await page.evaluate((items) => Object.assign(localStorage, items), local);
  await databaseItems(page, "twenty48:page:", vault);
  await page.goto(site.url);
  const game = await new Widget(page).ready();
  expect(await game.state()).toEqual(state);
  await openYou(game, "backup");
  const exported = await download(page, game.button("Export all games"));
  expect(JSON.parse(exported)).toEqual(JSON.parse(readFileSync("tests/fixtures/v1/export.json", "utf8")));
});
