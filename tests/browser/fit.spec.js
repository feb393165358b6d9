import { expect, test } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { choose, openYou, UNDER_YOU } from "./support/you.js";

const SCREENS = [
  [320, 568],
  [568, 320],
  [1366, 650],
];

/** How many lines these nodes take. */
const linesOf = (locator) =>
  locator.evaluateAll((nodes) => {
    const boxes = nodes.map((node) => node.getBoundingClientRect()).sort((a, b) => a.top - b.top);
    const firsts = boxes.slice(0, 1);
    for (const box of boxes) if (box.top >= firsts.at(-1).bottom - 1) firsts.push(box);
    return firsts.length;
  });

/** The text of each node that spills out of the box of its nearest `holder`. */
const clipped = (locator, holder) =>
  locator.evaluateAll((nodes, selector) => {
    const spills = (node) => {
      const range = new Range();
      range.selectNodeContents(node);
      const [text, box] = [range, node.closest(selector)].map((each) => each.getBoundingClientRect());
      return text.left < box.left || text.right > box.right || text.top < box.top || text.bottom > box.bottom;
    };
    return nodes.length ? nodes.filter(spills).map((node) => node.textContent) : ["nothing to measure"];
  }, holder);

const overflowOf = (locator) =>
  locator.evaluate((node) => ({
    x: node.scrollWidth - node.clientWidth,
    y: node.scrollHeight - node.clientHeight,
  }));

async function expectFit(game) {
  await game.expectPainted();
  await expect(game.part("board")).toBeInViewport({ ratio: 0.999 });
  for (const part of ["toolbar", "nav"]) await expect(game.part(part)).toBeInViewport({ ratio: 0.99 });
  expect(await overflowOf(game.page.locator("html"))).toEqual({ x: 0, y: 0 });
  expect(await linesOf(game.part("toolbar").locator("button")), "toolbar").toBe(1);
  expect(await clipped(game.part("new", "setup", "tab"), "a, button")).toEqual([]);
  const sides = await game
    .part("toolbar", "nav", "header", "arrows")
    .locator(":is(a, button):visible")
    .evaluateAll((nodes) => nodes.flatMap((node) => [node.offsetWidth, node.offsetHeight]));
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
}

for (const [width, height] of SCREENS) {
  test(`everything fits ${width}×${height} with no scroll and no wrapped row`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.call("newGame", { mode: "cascade" });
    await expectFit(game);
    for (const lang of ["en", "zh-Hans"]) {
      await choose(game, { lang, arrows: "on" });
      for (const [rows, cols] of [
        [4, 4],
        [8, 2],
        [2, 8],
      ]) {
        await game.call("newGame", { rows, cols });
        await expectFit(game);
      }
    }
  });

  test(`the board stays put at ${width}×${height} as the score gains digits`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    const places = new Set();
    for (const value of [2, 512, 262144, 2 ** 22, 2 ** 29]) {
      await game.call("newGame", { board: parseBoard(`${value} ${value} 0/0 0 0/0 0 0`) });
      await game.call("move", "left");
      await expect(game.part("score")).toHaveText((2 * value).toLocaleString("en"));
      places.add(JSON.stringify(await game.part("board").boundingBox()));
      expect(await clipped(game.part("score"), '[part~="score-box"]')).toEqual([]);
    }
    expect(places.size).toBe(1);
  });
}

for (const size of ["100%", "200%"]) {
  test(`no digit is clipped on 8×8 at 320 px, with text at ${size}`, async ({ game, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.addStyleTag({ content: `html { font-size: ${size} }` });
    const board = Array.from({ length: 8 }, (_, row) =>
      Array.from({ length: 8 }, (_, col) => 2 << ((row * 8 + col) % 30)),
    );
    await game.call("newGame", { board });
    await game.expectPainted();
    expect(await clipped(game.part("tile"), '[part~="tile"]')).toEqual([]);
    expect(await clipped(game.part("score-box").locator("span, b"), '[part~="score-box"]')).toEqual([]);
    expect((await overflowOf(page.locator("html"))).x).toBe(0);
    for (const tab of UNDER_YOU) expect((await overflowOf(await openYou(game, tab))).x, tab).toBe(0);
    expect(await linesOf(game.part("tab"))).toBe(1);
  });
}

test("the rows of Settings do not wrap at 320 px", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const settings = await openYou(game, "settings");
  expect(await linesOf(settings.locator("label, select, input"))).toBe(
    await settings.locator("label").count(),
  );
});

for (const [width, height, least] of [
  [320, 568, 290],
  [390, 664, 350],
  [568, 320, 230],
  [667, 320, 290],
  [1366, 768, 500],
]) {
  test(`at ${width}×${height} no message moves the board or the buttons`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    const places = () =>
      Promise.all(["board", "hint", "new"].map((name) => game.part(name).first().boundingBox()));
    const before = await places();
    expect(before[0].width).toBeGreaterThanOrEqual(least);
    const expectStill = async (part, words) => {
      await expect(game.part(part)).toContainText(words);
      await expect(game.part("card")).toBeInViewport({ ratio: 0.99 });
      await game.expectPainted();
      expect(await places(), words).toEqual(before);
    };
    await expectStill("intro", "Press an arrow key");
    await game.call("newGame", { seed: "h2" });
    await game.play(20);
    await game.part("undo").click();
    await expectStill("about", "Redo");
    await game.part("hint").click();
    await expectStill("coach", "Use a hint?");
    await game.button("Show hint").click();
    await expectStill("coach", "Let the coach play");
    await expectStill("coach", "That keeps small tiles from getting trapped among the large ones. Then");
    await game.play(5000);
    await expectStill("outcome", "Share");
    await game.button("Try again").click();
    await expectStill("about", "Your last one is saved");
    await game.node.evaluate((element) => element.setAttribute("motion", "wrong"));
    await expectStill("notice", "motion must be");
    await game.call("newGame", { board: parseBoard("16384 8192 1024 0/4096 2048 512 0/0 0 0 2/0 0 2 0") });
    await game.call("hint");
    await expectStill("coach", "The chance of making 32768");
  });
}

test("in a wide window, a replay has its board where Play has it", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const before = await game.part("board").boundingBox();
  await game.call("replay");
  expect(await game.screen().getByRole("grid").boundingBox()).toEqual(before);
});

test("on a large monitor the board is large, and the controls grow with it", async ({ game, page }) => {
  await page.setViewportSize({ width: 2560, height: 1440 });
  await expectFit(game);
  const board = await game.part("board").boundingBox();
  expect(board.height).toBeGreaterThan(1440 * 0.55);
  expect((await game.part("new").boundingBox()).height).toBeGreaterThan(board.height / 16);
});

test("a board of any shape keeps within a host's small --t48-max-size", async ({ host }) => {
  for (const size of ["4x5", "5x4", "2x8"]) {
    const game = await (await host(`<game-2048 size="${size}" style="--t48-max-size:240px">`)).ready();
    const { width, height } = await game.part("board").boundingBox();
    expect(Math.max(width, height), size).toBeCloseTo(240, 0);
  }
});
