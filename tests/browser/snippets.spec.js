import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { findFile } from "../../scripts/lib/server.js";
import { expectToPlay, importMap } from "./support/embeds.js";
import { expect, test } from "./support/index.js";

const blocks = (file, language) =>
  [...readFileSync(file, "utf8").matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(
    ([, code]) => code,
  );

test.describe("the manual", () => {
  // The zip, unpacked at the site's root.
  test.beforeEach(async ({ site }) => {
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync("dist/twenty48.zip")))) {
      const { type } = await findFile("dist", path.replace("twenty48", ""));
      site.routes.set(`/${path}`, { body: bytes, type });
    }
  });

  for (const file of ["README.md", "README.zh-CN.md", "docs/embedding.md", "docs/contests.md"]) {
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
    const code = blocks("docs/api.md", "js")[1].replace(/twenty48\/(\w+)/g, "/twenty48/$1.js");
    await host(`<script type="module">${code}</script>`, { script: false });
    expect((await logged).text()).toMatch(/^(left|right|down) 3$/);
  });

  test("the core example plays and reloads its game", async ({ host, page }) => {
    const logged = page.waitForEvent("console", (message) => message.type() === "log");
    const code = blocks("docs/api.md", "js")[0].replace("twenty48/core", "/twenty48/core.js");
    await host(`<script type="module">${code}</script>`, { script: false });
    expect((await logged).text()).toMatch(/^([1-9]\d*) \1$/);
  });
});
