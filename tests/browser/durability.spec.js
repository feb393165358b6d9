// Ways in which a browser loses what a page has stored, and what must survive each.

import { chromium } from "@playwright/test";
import { CIRCLE, expect, FOLDER, stopClock, test, Widget } from "./support/index.js";
import {
  backedUp,
  databaseItems,
  exportedSaves,
  listedGames,
  localItems,
  openTab,
  reload,
} from "./support/storage.js";
import { watchWasm } from "./support/wasm.js";
import { openYou } from "./support/you.js";

const DATABASE = "twenty48:page:";

/** Browsers with one profile on disk. `kill` ends every process, so that nothing more is written. */
const withProfile = test.extend({
  launch: async ({ launchOptions, site }, use, { outputDir }) => {
    let kill = async () => {};
    await use(async () => {
      const options = { ...launchOptions, serviceWorkers: "block" };
      const context = await chromium.launchPersistentContext(`${outputDir}/profile`, options);
      const devtools = await context.browser().newBrowserCDPSession();
      const game = await openTab(context, site.url);
      const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
      kill = async () => {
        kill = async () => {};
        const closed = new Promise((resolve) => context.on("close", resolve));
        for (const { id } of processInfo) {
          try {
            process.kill(id, "SIGKILL");
          } catch {
            // It has ended by itself.
          }
        }
        await closed;
      };
      return { game, kill };
    });
    await kill();
  },
});

withProfile("a browser that is killed a moment after a move keeps it, and the best", async ({ launch }) => {
  const first = await launch();
  await first.game.call("newGame", { rows: 5, cols: 5 });
  const { page } = first.game;
  await backedUp(page);
  await stopClock(page);
  await first.game.play(70);
  const state = await first.game.state();
  // The write has to start within this time. The disk may take as long as it needs.
  await page.clock.runFor(1500);
  await backedUp(page);
  await first.kill();
  expect(await (await launch()).game.state()).toEqual(state);
});

withProfile("a browser that is killed just after Go back keeps the game", async ({ launch }) => {
  const { game, kill } = await launch();
  await game.play(30);
  const save = await game.call("save");
  await game.call("newGame");
  await backedUp(game.page);
  await game.button("Go back").click();
  await expect.poll(() => game.call("save")).toBe(save);
  await kill();
  expect(await exportedSaves((await launch()).game)).toContain(save);
});

const WAYS_BACK = {
  "Go back": (game) => game.button("Go back").click(),
  async "Continue playing"(game) {
    await openYou(game, "games");
    await listedGames(game).filter({ hasText: "Classic 4×4" }).getByRole("link").click();
    await game.button("Continue playing").click();
  },
};

for (const [name, goBack] of Object.entries(WAYS_BACK)) {
  test(`${name} keeps the game when localStorage is full`, async ({ game, page }) => {
    await game.play(30);
    const save = await game.call("save");
    await game.call("newGame");
    await backedUp(page);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await goBack(game);
    await expect.poll(() => game.call("save")).toBe(save);
    await reload(game);
    expect(await exportedSaves(game)).toContain(save);
  });

  test(`${name} keeps the game while another tab plays on`, async ({ game, context, site }) => {
    await game.play(30);
    const save = await game.call("save");
    await game.call("newGame", { rows: 8, cols: 8 });
    const other = await openTab(context, site.url);
    await other.part("board").waitFor();
    const playOn = (element, circle) => {
      // It starts after the way back is taken, and before that can have reached this tab.
      new BroadcastChannel("go").onmessage = () => {
        let turn = 0;
        setInterval(() => element.state.board.length === 8 && element.move(circle[turn++ % 4]));
      };
    };
    await other.node.evaluate(playOn, CIRCLE);
    await game.node.evaluate((element) =>
      element.addEventListener("game-change", () => new BroadcastChannel("go").postMessage(0)),
    );
    await goBack(game);
    await expect.poll(async () => (await other.state()).moves).toBeGreaterThan(10);
    await other.page.close();
    await reload(game);
    expect(await exportedSaves(game)).toContain(save);
  });
}

const CLEARINGS = {
  deleted: (page) =>
    page.evaluate(
      (name) => new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve)),
      DATABASE,
    ),
  async "cleared by the browser"(page) {
    const devtools = await page.context().newCDPSession(page);
    const { origin } = new URL(page.url());
    await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  },
};

for (const [name, clear] of Object.entries(CLEARINGS)) {
  test(`a long game is stored again from memory when IndexedDB is ${name}`, async ({ game, page }) => {
    await game.call("newGame", { rows: 8, cols: 8 });
    await game.play(2500);
    await expect.poll(async () => Object.keys(await databaseItems(page)).join()).toContain("piece:");
    await backedUp(page);
    await clear(page);
    await game.play(3);
    const save = await game.call("save");
    await backedUp(page);
    await reload(game);
    expect(await game.call("save")).toBe(save);
    expect(await exportedSaves(game)).toEqual([save]);
  });
}

test("localStorage that is cleared is filled again from IndexedDB", async ({ game, page, host, site }) => {
  await game.play(30);
  await backedUp(page);
  const [state, items] = [await game.state(), await localItems(page)];
  await host("", { script: false });
  await page.evaluate(() => localStorage.clear());
  await page.goto(site.url);
  expect(await (await game.ready()).state()).toEqual(state);
  expect(Object.keys(await localItems(page)).sort()).toEqual(Object.keys(items).sort());
});

/** Runs in the page: the next so many transactions fail. */
function failTransactions(count) {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    if (count-- > 0) throw new DOMException("The disk is unwell.", "UnknownError");
    return transaction.apply(this, given);
  };
}

test("exportAll that cannot read IndexedDB fails, and names the cause", async ({ game, page }) => {
  await game.play(10);
  await game.call("newGame");
  await backedUp(page);
  await openYou(game, "games");
  await expect(listedGames(game)).toHaveCount(1);
  await page.evaluate(failTransactions, 1000);
  await expect(game.call("exportAll")).rejects.toThrow("could not be read: The disk is unwell.");
});

test("saving goes on after IndexedDB has failed on two connections", async ({ game, page }) => {
  await backedUp(page);
  await page.evaluate(failTransactions, 4);
  const notices = await game.record('[part~="notice"]');
  await game.play(10);
  await expect.poll(notices).toContain("isn’t being saved");
  await backedUp(page);
  await expect(game.part("notice")).toBeHidden();
});

test("a database that never opens holds up play for under 3 s, and is tried again", async ({
  game,
  page,
  site,
}) => {
  await game.play(10);
  const state = await game.state();
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...given) {
      if (window.isAnswering) return open.apply(this, given);
      return Object.assign(Object.create(IDBOpenDBRequest.prototype), { addEventListener() {} });
    };
  });
  await page.addInitScript(watchWasm);
  await stopClock(page);
  await page.goto(site.url);
  // The wait for the database starts when the core has arrived.
  await expect.poll(() => page.evaluate(() => window.wasmMemories.length)).toBe(1);
  expect(await game.state()).toBe(null);
  await page.clock.runFor(2900);
  expect(await game.state()).toEqual(state);
  await expect(game.part("notice")).toContainText("isn’t being saved");

  await game.play(5);
  await page.evaluate(() => Object.assign(window, { isAnswering: true }).name);
  await page.clock.resume();
  await backedUp(page);
  await expect(game.part("notice")).toBeHidden();
});

const HOSTS = { board: ["2 0/0 4", "0 8/8 0"], seed: ["one", "two"] };

for (const [name, values] of Object.entries(HOSTS)) {
  const MARKUP = {
    elements: (value) => `<game-2048 storage-key="same" ${name}="${value}"></game-2048>`,
    frames: (value) => `<iframe src="${FOLDER}embed.html?storage-key=same&${name}=${value}"></iframe>`,
  };
  for (const [kind, tag] of Object.entries(MARKUP)) {
    test(`${kind} with one storage-key and each its own ${name} keep their games`, async ({ host, page }) => {
      const open = async () => {
        await host(values.map(tag).join(""));
        const find = (index) =>
          kind === "frames" ? new Widget(page.frameLocator("iframe").nth(index)) : new Widget(page, index);
        return Promise.all([0, 1].map((index) => find(index).ready()));
      };
      const saves = (games) => Promise.all(games.map((game) => game.call("save")));
      const games = await open();
      const untouched = await games[1].call("save");
      await games[0].play(2);
      expect(await games[1].call("save")).toBe(untouched);
      await games[1].play(1);
      const played = await saves(games);
      expect(played[0]).not.toBe(played[1]);
      expect(await saves(await open())).toEqual(played);
    });
  }
}
