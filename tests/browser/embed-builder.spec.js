// The Embed page.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expectToPlay, importMap, pastedGame } from "./support/embeds.js";
import { expect, FOLDER, test, Widget } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { localItems } from "./support/storage.js";

const HEADING = '"><script>&amp; 2048';

test.beforeEach(async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site.url}embedding.html`);
  await new Widget(page).ready();
  await page.getByText("More choices").click();
  await page.locator("summary", { hasText: "Read the score" }).click();
});

const form = (page) => page.locator("form");
const list = (page, name) => form(page).getByRole("combobox", { name, exact: true });
const textbox = (page, name) => form(page).getByRole("textbox", { name });
const checkbox = (page, name) => form(page).getByRole("checkbox", { name });
const purpose = (page, name) => page.getByRole("radio", { name });
const boardColour = (page) => form(page).getByLabel("Board", { exact: true });
const copyButton = (page) => page.getByRole("button", { name: "Copy" });
const cell = (page, row, col) => page.getByRole("button", { name: `Row ${row}, column ${col}` });

async function copy(page) {
  await copyButton(page).click();
  await expect(form(page).getByRole("status")).toHaveText("Copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Opens a host page that holds this markup, and gives its game. */
async function paste(host, page, markup) {
  await host(importMap(FOLDER) + markup, { script: false });
  return pastedGame(page);
}

/** The result gives the last line that the page has logged since now. */
function listenToLog(page) {
  let last;
  page.on("console", (message) => {
    if (message.type() === "log") last = message.text();
  });
  return () => last;
}

async function fillIn(page) {
  await purpose(page, "A set position").check();
  await list(page, "Rows").selectOption("2");
  await list(page, "Columns").selectOption("3");
  await list(page, "Tile that wins").selectOption("2048");
  for (let taps = 0; taps < 3; taps++) await cell(page, 1, 2).click();
  await list(page, "Tile to place").selectOption("1024");
  await cell(page, 2, 3).click();
  await textbox(page, "Heading").fill(HEADING);
  await list(page, "Tiles").selectOption("garden");
  await page.getByText("Colours", { exact: true }).click();
  await boardColour(page).fill("#010203");
  await checkbox(page, /^Undo/).uncheck();
}

/** The preview's game, which is in a frame if the snippet's is. */
const previewOf = (page, way) =>
  new Widget(
    /Iframe|One file/.test(way) ? page.getByRole("region", { name: "Preview" }).frameLocator("iframe") : page,
  );

async function expectAsFilledIn(game) {
  await expect.poll(game.state).toMatchObject({ board: parseBoard("0 8 0/0 0 1024") });
  await expect(game.part("title")).toHaveText(HEADING);
  await expect(game.part("board")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(game.part("tile-8")).toHaveCSS("background-image", /svg/);
  await expect(game.part("undo")).toBeHidden();
}

for (const way of ["Script tag", "Iframe", "npm", "One file"]) {
  test(`the snippet gives the preview's game: ${way}`, async ({ host, page }) => {
    await fillIn(page);
    await page.getByLabel(way).check();
    await expectAsFilledIn(previewOf(page, way));
    await expectAsFilledIn(await paste(host, page, await copy(page)));
    await expectToPlay(page);
  });

  test(`by default it saves, and the listener follows the score: ${way}`, async ({ host, page }) => {
    await page.getByLabel(way).check();
    const markup = (await copy(page)) + (await textbox(page, "Read the score").inputValue());
    const logged = listenToLog(page);
    let game = await paste(host, page, markup);
    await expect.poll(logged).toBe("0 false");
    await game.play(20);
    const { score, moves } = await game.state();
    await expect.poll(logged).toBe(`${score} false`);

    while ((await game.state()).score === score) await game.button("Undo").click();
    const undone = await game.state();
    expect(undone.moves).toBeLessThan(moves);
    await expect.poll(logged).toBe(`${undone.score} false`);

    const afterReload = listenToLog(page);
    game = await paste(host, page, markup);
    expect(await game.state()).toEqual(undone);
    await expect.poll(afterReload).toBe(`${undone.score} false`);
    await game.button("New").click();
    await expect.poll(afterReload).toBe("0 false");
  });

  test(`told not to save, it stores nothing, and two share no game: ${way}`, async ({ host, page }) => {
    await page.getByLabel(way).check();
    await checkbox(page, "Save each visitor’s game").uncheck();
    const snippet = await copy(page);
    const before = await localItems(page);
    await (await paste(host, page, snippet)).play(5);
    expect(await localItems(page)).toEqual(before);
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
    expect((await (await paste(host, page, snippet)).state()).moves).toBe(0);
  });

  test(`a visitor's own mode and size resume after a reload: ${way}`, async ({ host, page }) => {
    await page.getByLabel(way).check();
    const snippet = await copy(page);
    let game = await paste(host, page, snippet);
    for (const choice of [{ mode: "Cascade" }, { size: "5x5" }]) {
      await game.pick(choice);
      await game.play(5);
      const save = await game.call("save");
      game = await paste(host, page, snippet);
      expect(await game.call("save")).toBe(save);
    }
  });
}

test("a listener that comes after a frame is ready still gets its score", async ({ host, page }) => {
  await page.getByLabel("Iframe").check();
  const code = (await textbox(page, "Read the score").inputValue()).replace(/<\/?script>/g, "");
  const game = await paste(host, page, await copy(page));
  await game.play(20);
  // The reply to a message comes after all the events before it.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("message", ({ data }) => data.id === 1 && resolve());
        frames[0].postMessage({ twenty48: 1, id: 1, command: "state" }, "*");
      }),
  );
  const logged = listenToLog(page);
  await page.addScriptTag({ content: code });
  await expect.poll(logged).toBe(`${(await game.state()).score} false`);
});

test("after Back or a reload, the form, the preview and the snippet are as they were", async ({ page }) => {
  await fillIn(page);
  const snippet = await copy(page);
  await page.getByRole("link", { name: "Every option" }).click();
  for (const returnBy of ["goBack", "reload"]) {
    await page[returnBy]();
    await expect(textbox(page, "Snippet")).toHaveValue(snippet);
    await expect(textbox(page, "Heading")).toHaveValue(HEADING);
    await expectAsFilledIn(new Widget(page));
  }
});

test("what is picked in the preview goes into the form and the snippet", async ({ page }) => {
  await expect(textbox(page, "Snippet")).toHaveValue(/<game-2048 mode="classic" storage-key="game-\w+">/);
  await new Widget(page).pick({ mode: "Twos", size: "3x3" });
  await expect(list(page, "Mode")).toHaveValue("twos");
  await new Widget(page).pick({ size: "6x6" });
  await expect(textbox(page, "Snippet")).toHaveValue(/mode="twos" size="6x6"/);
});

for (const way of ["Script tag", "Iframe"]) {
  test(`a setting chosen in the preview goes into the snippet: ${way}`, async ({ page }) => {
    await page.getByLabel(way).check();
    const game = await previewOf(page, way).ready();
    await game.part("menu").click();
    await game.link("Settings").click();
    await game.screen().getByLabel("Tiles", { exact: true }).selectOption("garden");
    await expect(textbox(page, "Snippet")).toHaveValue(/tile-images="?garden/);
  });

  test(`a contest is strict, in the owner's colour, and shows its prize: ${way}`, async ({ host, page }) => {
    await purpose(page, "A contest").check();
    await expect(list(page, "Tile that wins")).toHaveValue("512");
    await list(page, "Tile that wins").selectOption("8");
    await textbox(page, "Message for a winner").fill(HEADING);
    await form(page).getByLabel("Your colour").fill("#0055ff");
    await page.getByLabel(way).check();
    const preview = previewOf(page, way);
    await expect(preview.node.getByText(HEADING)).toBeAttached();
    await expect(preview.part("board")).toHaveCSS("background-color", /oklch/);
    await expect(preview.part("intro")).toContainText("make 8?");
    await page.getByRole("button", { name: "Show a win" }).click();
    await expect(preview.node.getByText(HEADING)).toBeVisible();
    await page.getByRole("button", { name: "Start over" }).click();
    await expect.poll(preview.state).toMatchObject({ won: false, moves: 0 });

    const game = await paste(host, page, await copy(page));
    while (!(await game.state()).won) await game.play(1);
    await expect(game.node.getByText(HEADING)).toBeVisible();
    await expect(game.part("board")).toHaveCSS("background-color", /oklch/);
    expect(await game.call("undo")).toBe(false);
  });
}

test("it says when a position has won, and when an address gives no picture", async ({ page, site }) => {
  await purpose(page, "A set position").check();
  await list(page, "Tile to place").selectOption("2048");
  await cell(page, 1, 1).click();
  await expect(page.getByText("has already won")).toBeVisible();
  await list(page, "Tile that wins").selectOption("4096");
  await list(page, "Tiles").selectOption("own");
  await textbox(page, "Their address").fill(`${site.url}missing-{value}.png`);
  await expect(page.getByText("no picture of a 2")).toBeVisible();
  await expect(page.getByText("has already won")).toBeHidden();
  await textbox(page, "Their address").fill(`${site.url}icon.svg?{value}`);
  await expect(page.getByText("no picture of a 2")).toBeHidden();
});

test("a draft from before there were purposes gives the same snippet", async ({ context, page, site }) => {
  const tiles = Array.from({ length: 8 }, (_, row) => [row ? 0 : 4, 0, 0, 0, 0, 0, 0, 0]);
  const draft = { size: "2x3", setsBoard: true, tiles, storageKey: "old" };
  await page.close();
  const later = await context.newPage();
  await later.addInitScript(
    (text) => localStorage.setItem("twenty48-embed-choices", text),
    JSON.stringify(draft),
  );
  await later.goto(`${site.url}embedding.html`);
  await expect(purpose(later, "A set position")).toBeChecked();
  expect(await copy(later)).toContain(
    '<game-2048 mode="classic" size="2x3" board="4 0 0/0 0 0" storage-key="old">',
  );
});

test("a bad value is named, and cannot be copied", async ({ page }) => {
  const expectRefusal = async (words) => {
    await expect(form(page).getByRole("alert")).toContainText(words);
    await expect(copyButton(page)).toBeDisabled();
    await expect(textbox(page, "Snippet")).toHaveValue("");
  };
  await purpose(page, "A set position").check();
  await expectRefusal("no move");
  await cell(page, 1, 1).click();
  await list(page, "Tiles").selectOption("own");
  await textbox(page, "Their address").fill("cube_{value}.png");
  await expectRefusal("full address");
  await list(page, "Tiles").selectOption("");
  await textbox(page, "Under this name").fill(" ");
  await expectRefusal("name");
  await textbox(page, "Under this name").fill("quiz");
  expect(await copy(page)).toContain('storage-key="quiz"');
});

for (const typed of ["", "game-quiz"]) {
  test(`an owner who changes a colour, now or another day, keeps the visitors' games: ${typed || "the offered name"}`, async ({
    context,
    host,
    page,
    site,
  }) => {
    await list(page, "Rows").selectOption("5");
    if (typed) await textbox(page, "Under this name").fill(typed);
    const name = await textbox(page, "Under this name").inputValue();
    await copy(page);
    await textbox(page, "Heading").fill("Quiz");
    await expect(textbox(page, "Under this name")).toHaveValue(name);
    await (await paste(host, page, await copy(page))).play(5);

    const later = await context.newPage();
    await later.goto(`${site.url}embedding.html`);
    await later.getByText("More choices").click();
    await later.getByText("Colours", { exact: true }).click();
    await boardColour(later).fill("#010203");
    const game = await paste(host, page, await copy(later));
    await expect(game.part("board")).toHaveCSS("background-color", "rgb(1, 2, 3)");
    expect((await game.state()).moves).toBe(5);

    await later.getByRole("button", { name: "Make a new name" }).click();
    expect((await (await paste(host, page, await copy(later))).state()).moves).toBe(0);
  });
}

test("it offers the single file, and the zip with the manual in it", async ({ page }) => {
  for (const name of ["twenty48.zip", "2048.html"]) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name }).click(),
    ]);
    expect(readFileSync(await file.path()).equals(readFileSync(`dist/${name}`))).toBe(true);
  }
  const zipped = Object.keys(unzipSync(readFileSync("dist/twenty48.zip")));
  const links = await page.locator('a[href^="manual/"]').all();
  expect(links.length).toBeGreaterThan(0);
  for (const link of links) expect(zipped).toContain(`twenty48/${await link.getAttribute("href")}`);
});
