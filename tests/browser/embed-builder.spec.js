// The Embed page.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expectToPlay, importMap, pastedGame } from "./support/embeds.js";
import { expect, FOLDER, test, Widget } from "./support/index.js";
import { parseBoard } from "./support/model.js";

const HEADING = '"><script>&amp; 2048';

test.beforeEach(async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site.url}embedding.html`);
  await new Widget(page).ready();
});

const field = (page, name) => page.locator(`form [name="${name}"]`);
const cell = (page, row, col) => page.getByRole("button", { name: `Row ${row}, column ${col}` });

async function copy(page) {
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.locator("#copied")).toHaveText("Copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

async function fillIn(page) {
  await field(page, "size").selectOption("2x3");
  await field(page, "setsBoard").check();
  for (let taps = 0; taps < 3; taps++) await cell(page, 1, 2).click();
  await field(page, "tile").selectOption("1024");
  await cell(page, 2, 3).click();
  await field(page, "heading").fill(HEADING);
  await field(page, "pictures").selectOption("garden");
  await page.getByText("Colours", { exact: true }).click();
  await field(page, "--t48-board").fill("#010203");
  await page.locator("form").getByLabel("Hint").uncheck();
}

async function expectAsFilledIn(game) {
  await expect.poll(game.state).toMatchObject({ board: parseBoard("0 8 0/0 0 1024") });
  await expect(game.part("title")).toHaveText(HEADING);
  await expect(game.part("board")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(game.part("tile-8")).toHaveCSS("background-image", /svg/);
  await expect(game.part("hint")).toBeHidden();
}

for (const way of ["Script tag", "Iframe", "npm", "One file"]) {
  test(`the snippet gives the preview's game, and the listener its score: ${way}`, async ({ host, page }) => {
    await fillIn(page);
    await page.getByLabel(way).check();
    await expectAsFilledIn(new Widget(page));
    const markup = (await copy(page)) + (await page.locator("#listener").inputValue());

    await host(importMap(FOLDER) + markup, { script: false });
    await expectAsFilledIn(await pastedGame(page));
    const logged = page.waitForEvent("console", (message) => message.type() === "log");
    await expectToPlay(page);
    expect((await logged).text()).toBe("0 false");
  });
}

test("after Back or a reload, the form, the preview and the snippet are as they were", async ({ page }) => {
  await fillIn(page);
  const snippet = await copy(page);
  await page.getByRole("link", { name: "Every option" }).click();
  for (const returnBy of ["goBack", "reload"]) {
    await page[returnBy]();
    await expect(page.locator("#snippet")).toHaveValue(snippet);
    await expect(field(page, "heading")).toHaveValue(HEADING);
    await expectAsFilledIn(new Widget(page));
  }
});

test("what is picked in the preview goes into the form and the snippet", async ({ page }) => {
  await expect(page.locator("#snippet")).toHaveValue(/<game-2048 mode="classic">/);
  await new Widget(page).button("Twos").click();
  await expect(field(page, "mode")).toHaveValue("twos");
  await new Widget(page).part("size").selectOption("6x6");
  await expect(page.locator("#snippet")).toHaveValue(/mode="twos" size="6x6"/);
});

test("a bad value is named, and cannot be copied", async ({ page }) => {
  const expectRefusal = async (words) => {
    await expect(page.locator("#problem")).toContainText(words);
    await expect(page.locator("#copy")).toBeDisabled();
    await expect(page.locator("#snippet")).toHaveValue("");
  };
  await field(page, "setsBoard").check();
  await expectRefusal("no move");
  await cell(page, 1, 1).click();
  await field(page, "pictures").selectOption("own");
  await field(page, "picturesUrl").fill("cube_{value}.png");
  await expectRefusal("whole address");
  await field(page, "pictures").selectOption("");
  await field(page, "saves").check();
  await field(page, "storageKey").fill(" ");
  await expectRefusal("name");
  await field(page, "storageKey").fill("quiz");
  expect(await copy(page)).toContain('storage-key="quiz"');
});

test("each snippet saves under a key of its own", async ({ page, site }) => {
  const keys = new Set();
  for (const seed of ["a", "b", "c"]) {
    if (seed === "c") await page.goto(`${site.url}embedding.html?again`);
    await field(page, "saves").check();
    await field(page, "seed").fill(seed);
    keys.add((await copy(page)).match(/storage-key="(.+?)"/)[1]);
  }
  expect(keys.size).toBe(3);
});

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
