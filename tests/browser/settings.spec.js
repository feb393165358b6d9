import { fetched, firstWasm, YOU_SCRIPT } from "./support/files.js";
import { expect, test } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { WORDS } from "./support/words.js";
import { choose, openYou, UNDER_YOU } from "./support/you.js";

const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z"/></svg>';

/** Checks something now, and again after a reload. */
async function expectLasting(game, check) {
  await check();
  await game.page.reload();
  await game.ready();
  await check();
}

/** How long a move's motion lasts, in the frames of a steady clock: the slide, and then the new tile's entrance. */
const framesOfAMove = (game) =>
  game.node.evaluate(async (element, board) => {
    const request = window.requestAnimationFrame;
    const frame = () => new Promise((resolve) => request.call(window, resolve));
    const tiles = () => [...element.shadowRoot.querySelectorAll('[part~="tile"]')];
    // Set ahead, so that no entrance has ended in real time before it is read.
    let now = performance.now() + 3_600_000;
    window.requestAnimationFrame = (callback) => request.call(window, () => callback(now));
    element.newGame({ board });
    await frame();
    element.move("left");
    let [slide, entrance] = [0, 0];
    for (; ; slide++) {
      now += 50;
      await frame();
      const newTile = tiles().find(({ dataset }) => dataset.value !== "8");
      entrance ||= newTile.getAnimations()[0]?.effect.getTiming().duration ?? 0;
      if (!tiles().some(({ style }) => /translate.*[1-9]/.test(style.transform))) break;
    }
    window.requestAnimationFrame = request;
    return slide + entrance / 50;
  }, parseBoard("0 8/0 0"));

test("a theme colours the board, the page and the browser, and lasts", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  for (const [theme, board, paper] of [
    ["contrast", "rgb(0, 0, 0)", "rgb(0, 0, 0)"],
    ["light", "rgb(187, 173, 160)", "rgb(250, 247, 241)"],
    ["dark", "rgb(43, 38, 35)", "rgb(25, 22, 20)"],
    ["auto", "rgb(187, 173, 160)", "rgb(25, 22, 20)"],
  ]) {
    await choose(game, { theme });
    await expectLasting(game, async () => {
      await expect(game.part("board")).toHaveCSS("background-color", board);
      await expect(page.locator("html")).toHaveCSS("background-color", paper);
      await expect(page.locator("[name=theme-color]")).toHaveAttribute("content", paper);
    });
  }
});

test("the animation speed changes how long a move takes, and lasts", async ({ game, page }) => {
  const lengths = [];
  for (const motion of ["slow", "normal", "fast", "off"]) {
    await choose(game, { motion });
    await page.reload();
    await (await game.ready()).expectPainted();
    lengths.push(await framesOfAMove(game));
  }
  const [slow, normal, fast, off] = lengths;
  expect([slow > normal, normal > fast, fast > 0, off], `${lengths}`).toEqual([true, true, true, 0]);
});

test("the arrows come and go, and that lasts", async ({ game }) => {
  await expect(game.part("arrows")).toBeHidden();
  await choose(game, { arrows: "on" });
  await expectLasting(game, () => expect(game.button("Left")).toBeVisible());
  await choose(game, { arrows: "off" });
  await expectLasting(game, () => expect(game.part("arrows")).toBeHidden());
});

for (const [locale, picked, other] of [
  ["zh-CN", "zh-Hans", "en"],
  ["nl-NL", "en", "zh-Hans"],
]) {
  test.describe(`in a ${locale} browser`, () => {
    test.use({ locale });

    test(`the language is ${picked} until another is chosen`, async ({ game, page }) => {
      const expectLanguage = async (lang) => {
        await expect(game.part("new")).toHaveText(WORDS[lang].newGame);
        await expect(page.locator("html")).toHaveAttribute("lang", lang);
      };
      await expectLanguage(picked);
      await choose(game, { lang: other });
      await expectLasting(game, () => expectLanguage(other));
      await choose(game, { lang: "" });
      await expectLasting(game, () => expectLanguage(picked));
    });
  });
}

test("a tile whose image is missing keeps its digits", async ({ host, site }) => {
  for (const value of [2, 8])
    site.routes.set(`/img/cube_${value}.svg`, { body: SQUARE, type: "image/svg+xml" });
  const game = await (await host('<game-2048 board="2 4/8 0" tile-images="img/cube_{value}.svg">')).ready();
  for (const value of [2, 8]) {
    await expect(game.part(`tile-${value}`)).toHaveCSS(
      "background-image",
      new RegExp(`/img/cube_${value}.svg`),
    );
    await expect(game.part(`tile-${value}`)).toHaveCSS("font-size", "0px");
  }
  await expect.poll(() => site.requests).toContain("/img/cube_4.svg");
  await expect(game.part("tile-4")).toHaveCSS("background-image", "none");
  await expect(game.part("tile-4")).not.toHaveCSS("font-size", "0px");
  await expect(game.part("cell")).toHaveText(["2", "4", "8", "empty"]);
});

test("the garden has its own picture for each tile up to 131072, and lasts", async ({ game }) => {
  const values = Array.from({ length: 18 }, (_, index) => 2 << index);
  await game.call("newGame", { board: [0, 6, 12].map((start) => values.slice(start, start + 6)) });
  await game.call("move", "left");
  await choose(game, { "tile-images": "garden" });
  const pictures = async () => {
    const all = await game
      .part("tile")
      .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).backgroundImage));
    return new Set(all.filter((each) => each.startsWith("url("))).size;
  };
  await expectLasting(game, () => expect.poll(pictures).toBe(17));
  await expect(game.part("tile-262144")).not.toHaveCSS("font-size", "0px");
  await choose(game, { "tile-images": "none" });
  await expect.poll(pictures).toBe(0);
});

test("You loads only when opened, and nothing comes from a third party", async ({ game, page, site }) => {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.reload();
  await (await game.ready()).play(10);
  await game.expectPainted();
  await game.featuresLoaded();
  expect([fetched(site, YOU_SCRIPT), fetched(site, /\.wasm$/)]).toEqual([[], [firstWasm()]]);
  for (const name of UNDER_YOU) await openYou(game, name);
  expect([fetched(site, YOU_SCRIPT).length, fetched(site, /\.wasm$/).length]).toEqual([1, 2]);
  site.requests.length = 0;
  await choose(game, { "tile-images": "garden" });
  await expect(game.part("tile").first()).toHaveCSS("background-image", /svg/);
  expect(fetched(site, /\.js$/)).not.toEqual([]);
  expect(urls.filter((url) => !url.startsWith(site.url) && !url.startsWith("data:"))).toEqual([]);
});
