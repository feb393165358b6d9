import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { findFile } from "../../scripts/lib/server.js";
import { expect, FOLDER, test, Widget } from "./support/index.js";

const blocks = (file, language) =>
  [...readFileSync(file, "utf8").matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(
    ([, code]) => code,
  );

/** Stands in for a bundler; tests/hosts tries real ones. */
const importMap = (folder) =>
  `<script type="importmap">{"imports":{"twenty48":"${folder}game-2048.js"}}</script>`;

/** Checks that the page's game, framed or not, plays by real keys. */
async function expectToPlay(page) {
  const game = await new Widget(page.frames().at(-1)).ready();
  await game.part("board").click();
  for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expect.poll(async () => (await game.state()).moves).toBeGreaterThan(0);
  return game;
}

test.describe("the manual", () => {
  // The zip, unpacked at the site's root.
  test.beforeEach(async ({ site }) => {
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync("dist/twenty48.zip")))) {
      const { type } = await findFile("dist", path.replace("twenty48", ""));
      site.routes.set(`/${path}`, { body: bytes, type });
    }
  });

  for (const file of ["README.md", "README.zh-CN.md", "docs/embedding.md"]) {
    test(`each snippet in ${file} gives a game`, async ({ host, page }) => {
      expect(blocks(file, "html").length).toBeGreaterThan(0);
      for (const snippet of blocks(file, "html")) {
        await host(importMap("/twenty48/") + snippet, { script: false });
        await expectToPlay(page);
      }
    });
  }

  test("the messages example makes its move", async ({ host, page }) => {
    const [, frame] = blocks("docs/embedding.md", "html");
    const logged = page.waitForEvent("console", (message) => message.type() === "log");
    await host(`${frame}<script>${blocks("docs/embedding.md", "js")[0]}</script>`, { script: false });
    expect(await (await logged).args()[0].jsonValue()).toMatchObject({ direction: "left" });
  });

  test("the element's examples size it and reword it", async ({ host }) => {
    const [[style], [script]] = ["css", "js"].map((language) => blocks("docs/element.md", language));
    const game = await host(`<style>${style}</style><game-2048></game-2048><script>${script}</script>`);
    await expect(game.part("title")).toHaveText("404");
    expect(await game.node.boundingBox()).toMatchObject({ width: 384, height: 592 });
  });

  test("the coach example ranks its moves", async ({ host, page }) => {
    const logged = page.waitForEvent("console", (message) => message.type() === "log");
    const code = blocks("docs/coach.md", "js")[0].replace(/twenty48\/(\w+)/g, "/twenty48/$1.js");
    await host(`<script type="module">${code}</script>`, { script: false });
    expect((await logged).text()).toMatch(/^(left|right|down) 3$/);
  });

  test("the core example plays and reloads its game", async ({ host, page }) => {
    const logged = page.waitForEvent("console", (message) => message.type() === "log");
    const code = blocks("docs/core.md", "js")[0].replace("twenty48/core", "/twenty48/core.js");
    await host(`<script type="module">${code}</script>`, { script: false });
    expect((await logged).text()).toMatch(/^([1-9]\d*) \1$/);
  });
});

for (const way of ["Script tag", "Iframe", "npm", "One file"]) {
  test(`the Embed page previews and copies a working snippet: ${way}`, async ({
    host,
    page,
    site,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(`${site.url}embedding.html`);
    const preview = await new Widget(page).ready();
    const form = page.locator("form");
    await form.locator("[name=size]").fill("3x5");
    await form.getByLabel("Seed").fill('"><script>&');
    await form.getByLabel("Title").uncheck();
    await form.getByLabel(way).check();
    await expect(preview.part("cell")).toHaveCount(15);
    await expect(preview.part("title")).toBeHidden();
    const { board } = await preview.state();
    await form.getByRole("button", { name: "Copy" }).click();
    await expect(page.locator("#copied")).toHaveText("Copied.");

    await host(importMap(FOLDER) + (await page.evaluate(() => navigator.clipboard.readText())), {
      script: false,
    });
    await expect.poll(() => page.frames().at(-1).locator("game-2048").count()).toBe(1);
    if (way !== "One file") {
      await expect.poll(async () => (await new Widget(page.frames().at(-1)).state())?.board).toEqual(board);
    }
    await expectToPlay(page);
  });
}

test("the Embed page offers the zip and the single file", async ({ page, site }) => {
  await page.goto(`${site.url}embedding.html`);
  for (const name of ["twenty48.zip", "2048.html"]) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name }).click(),
    ]);
    expect(readFileSync(await file.path()).equals(readFileSync(`dist/${name}`))).toBe(true);
  }
});
