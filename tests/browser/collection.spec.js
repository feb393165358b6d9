// All of a player's games at once: `exportAll`, `importAll`, the records, and what features share.

import { Game, init } from "../../dist/core.js";
import { exportFile } from "../../scripts/bench/players.js";
import { fetched } from "./support/files.js";
import { CIRCLE, expect, LONG, test } from "./support/index.js";
import {
  backedUp,
  databaseItems,
  exportedSaves,
  listedGames,
  longSave,
  openTab,
  reload,
  upload,
} from "./support/storage.js";
import { watchWasm } from "./support/wasm.js";
import { WORDS } from "./support/words.js";
import { choose, openYou } from "./support/you.js";

/** An export file of short games that all differ. */
async function exportOf(count) {
  await init();
  const saves = Array.from({ length: count }, (_, index) => {
    const game = new Game({ seed: `${index}` });
    for (let turn = 0; turn < 12; turn++) game.move(CIRCLE[turn % 4]);
    const save = game.save();
    game.free();
    return save;
  });
  return exportFile(saves, (index) => index);
}

const savesIn = (file) => JSON.parse(file).games.map(({ save }) => save);

test("thousands of games go in and come out whole", LONG, async ({ game }) => {
  const file = await exportOf(3000);
  expect(await game.call("importAll", file)).toBe(3000);
  expect(await game.call("importAll", file)).toBe(0);
  await reload(game);
  expect((await exportedSaves(game)).sort()).toEqual(savesIn(file).sort());
});

/** Presses Cancel once a progress bar is past this share. A slow processor makes sure that one shows. */
async function cancelAtProgress(game, share = -1) {
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 8 });
  await game.node.evaluate(({ shadowRoot }, least) => {
    const watcher = new MutationObserver(() => {
      if (!(shadowRoot.querySelector("progress")?.value > least)) return;
      watcher.disconnect();
      shadowRoot.querySelector('[part~="notice"] button').click();
    });
    watcher.observe(shadowRoot, { subtree: true, childList: true, attributeFilter: ["value"] });
  }, share);
  return () => devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
}

test("a long import or export shows its progress, and can be cancelled", async ({ game, page }) => {
  const file = await exportOf(4000);
  await openYou(game, "backup");
  let speedUp = await cancelAtProgress(game);
  await upload(game, file);
  await expect(game.part("notice")).toContainText(WORDS.en.faultCancelled);
  expect(await exportedSaves(game)).toEqual([]);

  // The second half of an import stores the games.
  await cancelAtProgress(game, 0.5);
  await upload(game, file);
  await expect(game.part("notice")).toContainText(WORDS.en.importStopped);
  await speedUp();
  const stored = (await exportedSaves(game)).length;
  expect([stored > 0, stored < 4000]).toEqual([true, true]);
  expect(await game.call("importAll", file)).toBe(4000 - stored);
  await openYou(game, "backup");

  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  speedUp = await cancelAtProgress(game);
  await game.button(WORDS.en.exportAll).click();
  await expect(game.part("notice")).toContainText(WORDS.en.faultCancelled);
  await speedUp();
  expect((await exportedSaves(game)).sort()).toEqual(savesIn(file).sort());
  expect(downloads).toEqual([]);
});

for (const workers of ["'self'", "'none'"]) {
  test(`a cancelled load leaves the game on the board, with workers from ${workers}`, async ({ host }) => {
    const headers = { "Content-Security-Policy": `worker-src ${workers}` };
    const game = await (await host("<game-2048>", { headers })).ready();
    await game.play(3);
    const save = await game.call("save");
    await cancelAtProgress(game);
    await expect(game.call("load", await longSave(40_000))).rejects.toThrow(/cancelled/);
    expect(await game.call("save")).toBe(save);
  });
}

test("a removed element frees the games that it has read", async ({ host, page }) => {
  await page.addInitScript(watchWasm);
  const game = await (await host('<game-2048 storage-key="many">')).ready();
  await game.call("importAll", await exportOf(300));
  const remount = (times) =>
    game.node.evaluate(async (element, count) => {
      for (let each = 0; each < count; each++) {
        await element.exportAll();
        element.remove();
        await new Promise((resolve) => setTimeout(resolve, 10));
        document.body.append(element);
      }
      return window.wasmMemories.at(-1).buffer.byteLength;
    }, times);
  const bytes = await remount(3);
  expect(await remount(15)).toBe(bytes);
});

test("a list that was shown before has what another tab has added and deleted since", async ({
  game,
  context,
  site,
}) => {
  await game.call("importAll", await exportOf(3));
  await openYou(game, "games");
  await expect(listedGames(game)).toHaveCount(3);
  const other = await openTab(context, `${site.url}#you/games/game0`);
  await other.button(WORDS.en.delete).click();
  await other.node.getByRole("alertdialog").getByRole("button", { name: WORDS.en.delete }).click();
  await expect.poll(() => exportedSaves(other)).toHaveLength(2);
  const { games, ...rest } = JSON.parse(await exportOf(5));
  await other.call("importAll", JSON.stringify({ ...rest, games: games.slice(3) }));
  await openYou(game, "games");
  await expect(listedGames(game)).toHaveCount(4);
  expect((await exportedSaves(game)).sort()).toEqual(
    games
      .slice(1)
      .map(({ save }) => save)
      .sort(),
  );
});

test("importAll takes bytes, and refuses what is no export file", async ({ game }) => {
  const asBytes = (element, text) => element.importAll(new TextEncoder().encode(text).buffer);
  expect(await game.node.evaluate(asBytes, await exportOf(2))).toBe(2);
  for (const bad of ["", "{}", 7, null])
    await expect(game.call("importAll", bad)).rejects.toThrow(/export|must be a string/);
  expect(await exportedSaves(game)).toHaveLength(2);
});

test("an element that stores nothing still exports its games", async ({ host, page }) => {
  const game = await (await host("<game-2048></game-2048>")).ready();
  const saves = [];
  for (const moves of [6, 7]) {
    await game.call("newGame");
    await game.play(moves);
    saves.push(await game.call("save"));
  }
  expect((await exportedSaves(game)).sort()).toEqual(saves.sort());
  expect(await page.evaluate(async () => localStorage.length + (await indexedDB.databases()).length)).toBe(0);
});

test("an embed that is far over its limit keeps its latest games", async ({ host, page }) => {
  const game = await (await host('<game-2048 storage-key="blog" storage-limit="20">')).ready();
  const file = await exportOf(1000);
  await game.call("importAll", file);
  for (const notice of ["will soon be removed", "were removed"]) {
    await game.play(8);
    await game.call("newGame");
    await expect(game.part("notice")).toContainText(notice);
  }
  expect(
    Object.entries(await databaseItems(page, "twenty48:blog:"))
      .flat()
      .join("").length,
  ).toBeLessThan(20_000);
  // The import put its last game on the board, and that one was played on.
  expect(await exportedSaves(game)).toContain(savesIn(file).at(-2));
});

test("records that are reset stay so, in every tab and after a reload", async ({ game, context, site }) => {
  await game.play(30);
  const other = await openTab(context, site.url);
  await openYou(game, "statistics");
  await game.button("Reset records").click();
  await game.node.getByRole("alertdialog").getByRole("button", { name: "Reset records" }).click();
  for (const tab of [game, other]) {
    await expect.poll(() => tab.state()).toMatchObject({ best: 0, moves: 30 });
    await reload(tab);
    expect(await tab.state()).toMatchObject({ best: 0, moves: 30 });
  }
});

test("a hint leaves in the statistics the win that came before it", async ({ game }) => {
  await game.call("newGame", { target: 16, seed: "sixteen" });
  await game.play(40);
  expect((await game.state()).won).toBe(true);
  await game.call("hint");
  await openYou(game, "statistics");
  await expect(game.node.locator('dt:text-is("Wins") + dd')).toHaveText("1");
});

test("each mode remembers its size", async ({ game }) => {
  await game.pick({ size: "3x5" });
  await game.pick({ mode: "Cascade" });
  await expect(game.part("setup")).toContainText("5×5");
  await reload(game);
  await game.pick({ mode: "Classic" });
  await expect(game.part("setup")).toContainText("3×5");
});

test("a setting reaches a second tab", async ({ game, context, site }) => {
  const other = await openTab(context, site.url);
  await choose(game, { theme: "contrast", lang: "zh-Hans" });
  await expect(other.part("board")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await expect(other.part("new")).toHaveText(WORDS["zh-Hans"].newGame);
});

test("loads that overlap end on the last", async ({ game }) => {
  const sources = [await longSave(60_000), "not a game", "2 4/0 0", await longSave(7)];
  const loadAll = (element, all) =>
    Promise.allSettled(all.map((source) => element.load(source))).then(() => {});
  await game.node.evaluate(loadAll, sources);
  expect(await game.call("save")).toBe(sources.at(-1));
});

const REPLACEMENTS = {
  "an import": (game) => game.call("load", "2 4/0 0"),
  async "Play on from here"(game) {
    await game.call("replay", await longSave(20));
    await game.button("Play on from here").click();
    await game.expectPlay();
  },
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`after ${name} and a reload, Go back leads to the game that mattered`, async ({ game, page }) => {
    await game.play(25);
    const save = await game.call("save");
    await replace(game);
    await backedUp(page);
    await reload(game);
    await game.button("Go back").click();
    await expect.poll(() => game.call("save")).toBe(save);
  });
}

test("a retry of known tiles sets no record, and a host's seed does", async ({ game }) => {
  await game.call("newGame", { seed: "known", rows: 5, cols: 5 });
  await game.play(20);
  const { best, score } = await game.state();
  expect(best).toBe(score);
  await game.call("replay");
  await game.button("Go to the start").click();
  await game.button("Play the same tiles").click();
  await game.expectPlay();
  await game.play(80);
  expect((await game.state()).score).toBeGreaterThan(best);
  expect((await game.state()).best).toBe(best);
});

test("You, an import, the viewer and an export share one instance of each wasm file", async ({
  context,
  site,
}) => {
  await context.addInitScript(watchWasm);
  const game = await openTab(context, site.url);
  await game.call("load", "2 4/0 0");
  await game.call("exportAll");
  await openYou(game, "statistics");
  await game.call("replay");
  expect(await game.page.evaluate(() => window.wasmMemories.length)).toBe(fetched(site, /\.wasm$/).length);
});
