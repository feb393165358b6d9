// What a player keeps, and is told, when a file or the browser's database misbehaves.

import { expect, test } from "./support/index.js";
import { backedUp, download, exportedSaves, openTab, reload } from "./support/storage.js";
import { expectNotice, openYou } from "./support/you.js";

test("an imported file sets only what the Settings screen offers", async ({ game, page }) => {
  await game.play(10);
  await game.call("newGame");
  await game.play(10);
  const file = JSON.parse(await game.call("exportAll"));
  const pictures = "https://pictures.invalid/{value}.png";
  file.settings = { "storage-limit": "0", controls: "none", "tile-images": pictures, theme: "dark" };
  const requests = [];
  await page.route("https://pictures.invalid/**", (route) => route.abort(requests.push(route) && "failed"));
  await game.call("importAll", JSON.stringify(file));
  await reload(game);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(game.part("menu")).toBeVisible();
  const after = JSON.parse(await game.call("exportAll"));
  expect([after.settings, after.games.length, requests]).toEqual([{ theme: "dark" }, 2, []]);
});

test("an embed with no limit deletes no game, however much room they take", async ({ host }) => {
  const game = await (await host('<game-2048 storage-key="blog">')).ready();
  for (let count = 0; count < 8; count++) {
    await game.call("newGame", { seed: String(count).repeat(70_000) });
    await game.play(2);
    await game.featuresLoaded();
    // A limit would be checked 200 ms after each new game.
    await game.page.waitForTimeout(250);
  }
  expect(await exportedSaves(game)).toHaveLength(8);
  await expect(game.part("notice")).toBeHidden();
});

test("a link sets no storage limit", async ({ page, site }) => {
  for (const file of ["2048.html", "embed.html"]) {
    await page.goto(`${site.url}${file}#storage-limit=1&theme=dark`);
    await expect(page.locator("game-2048")).toHaveAttribute("theme", "dark");
    await expect(page.locator("game-2048")).not.toHaveAttribute("storage-limit");
  }
});

const SILENT_CLOSINGS = {
  "refuses transactions": () => window.connection.close(),
  "aborts them": () => {
    const { connection } = window;
    const transaction = connection.transaction.bind(connection);
    connection.transaction = (...options) => {
      const doomed = transaction(...options);
      Object.defineProperty(doomed, "error", { value: new DOMException("Connection lost", "UnknownError") });
      queueMicrotask(() => doomed.abort());
      return doomed;
    };
  },
};
for (const [name, close] of Object.entries(SILENT_CLOSINGS)) {
  test(`a connection that silently ${name} is reopened`, async ({ context, site }) => {
    await context.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...options) {
        window.connection ??= this;
        return transaction.apply(this, options);
      };
    });
    const game = await openTab(context, site.url);
    await backedUp(game.page);
    const heard = await game.listen();
    await game.page.evaluate(close);
    await game.play(10);
    await backedUp(game.page);
    expect(await exportedSaves(game)).toEqual([await game.call("save")]);
    expect((await heard()).filter(({ type }) => type === "game-error")).toEqual([]);
  });
}

test("when the database does not open, Daily says so and Export gives a file marked as partial", async ({
  game,
  page,
}) => {
  await game.play(10);
  await backedUp(page);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Backing store failed.", "UnknownError");
    };
  });
  await reload(game);
  await game.part("daily").click();
  await expect(game.screen().getByRole("alert")).toContainText("couldn’t be read");
  await expect(game.button("Play")).toBeHidden();

  await openYou(game, "backup");
  const file = JSON.parse(await download(page, game.button("Export all games")));
  expect([file.partial, file.games.map(({ save }) => save)]).toEqual([true, [await game.call("save")]]);
  await expectNotice(game, "they aren’t in this backup");
});
