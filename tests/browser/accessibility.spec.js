import { expectNoViolations } from "./support/axe.js";
import { contrast, SIGHTS } from "./support/colour.js";
import { expect, test } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { phrase } from "./support/words.js";
import { choose, openYou, UNDER_YOU } from "./support/you.js";

const THEMES = ["auto", "light", "dark", "contrast"];
const WINNING = { board: parseBoard("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), seed: "win" };
const LOSING = { board: parseBoard("8 16/0 32"), target: 2048 };
const VALUES = Array.from({ length: 18 }, (_, index) => 2 << index);
const EVERY_TILE = { board: [0, 6, 12].map((start) => VALUES.slice(start, start + 6)) };

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Collects all that the live region says from now on. */
async function overhear(game) {
  await game.frame();
  await game.spoken().evaluate((live) => {
    window.said = [];
    const options = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => window.said.push(live.textContent.trim())).observe(live, options);
  });
  return () => game.page.evaluate(() => window.said);
}

async function tileColours(game, theme) {
  await game.node.evaluate((element, value) => element.setAttribute("theme", value), theme);
  await game.call("newGame", EVERY_TILE);
  await game.expectPainted();
  const read = (tile) => ({
    ink: getComputedStyle(tile).color,
    fill: getComputedStyle(tile).backgroundColor,
  });
  return Promise.all(VALUES.map((value) => game.part(`tile-${value}`).evaluate(read)));
}

for (const [theme, colorScheme, lang] of [
  ["auto", "dark", "zh-Hans"],
  ["light", "dark", "zh-Hans"],
  ["dark", "light", "en"],
  ["contrast", "light", "en"],
]) {
  test(`axe finds nothing: ${theme} theme, ${colorScheme} system, ${lang}`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const audit = (screen) => expectNoViolations(page, screen);
    await choose(game, { theme, lang, arrows: "on" });
    await game.play(20);
    await game.call("newGame", WINNING);
    await game.expectPainted();
    await audit("board");
    await game.call("move", "left");
    await expect(game.part("outcome")).toBeVisible();
    await audit("win");
    await game.call("newGame", LOSING);
    await game.call("move", "left");
    await expect(game.part("outcome")).toBeVisible();
    await game.expectPainted();
    await audit("game over");
    await game.node.evaluate((element) => element.setAttribute("motion", "wrong"));
    await expect(game.part("notice")).toBeVisible();
    await audit("notice");
    for (const tab of UNDER_YOU) {
      await openYou(game, tab);
      await audit(tab);
    }
    await (await openYou(game, "statistics")).getByRole("button", { name: phrase("reset") }).click();
    await expect(game.node.getByRole("alertdialog")).toBeVisible();
    await audit("confirmation");
  });
}

test("digits have 4.5:1 on every tile in every theme", async ({ game }) => {
  for (const theme of THEMES) {
    const tiles = await tileColours(game, theme);
    const faint = VALUES.filter((_, index) => contrast(tiles[index].ink, tiles[index].fill) < 4.5);
    expect(faint, theme).toEqual([]);
  }
});

test("in the contrast theme, neighbouring values differ by 3:1 to colour-blind eyes", async ({ game }) => {
  const fills = (await tileColours(game, "contrast")).map(({ fill }) => fill);
  for (const [name, sight] of Object.entries(SIGHTS)) {
    const alike = VALUES.filter((_, index) => index && contrast(fills[index - 1], fills[index], sight) < 3);
    expect(alike, name).toEqual([]);
  }
});

test("a screen reader can read each cell, once, without a move", async ({ game }) => {
  await game.call("newGame", { board: parseBoard("2 0/0 16") });
  await game.expectPainted();
  expect((await game.part("board").ariaSnapshot()).split("\n").map((line) => line.trim())).toEqual([
    '- grid "2048 board":',
    '- row "2 empty":',
    '- gridcell "2"',
    '- gridcell "empty"',
    '- row "empty 16":',
    '- gridcell "empty"',
    '- gridcell "16"',
  ]);
});

test("each move, undo, win and loss is heard once", async ({ game, page }) => {
  await game.call("newGame", WINNING);
  const said = await overhear(game);
  const act = async (action) => {
    await action;
    await game.expectPainted();
  };
  for (const key of ["ArrowLeft", "ArrowDown", "u"]) await act(page.keyboard.press(key));
  await act(game.call("newGame", LOSING));
  await act(page.keyboard.press("ArrowLeft"));
  await choose(game, { theme: "dark" });
  expect(await said()).toEqual([
    expect.stringMatching(/^Left\. New \d at row \d, column \d\. Made 2048\. Score 2,048\. You made 2048!$/),
    expect.stringMatching(/^Down\. [^!]*$/),
    "Move undone. Score 2,048.",
    "Classic, 2 by 2. Score 0.",
    expect.stringMatching(/^Left\. .* No moves left\. Your final score is 0\.$/),
  ]);
});

test("a win or a loss is heard even when another key follows within the frame", async ({ game }) => {
  for (const [options, news] of [
    [WINNING, "You made 2048!"],
    [LOSING, "No moves left."],
  ]) {
    await game.call("newGame", options);
    await game.node.evaluate((element) => void ["left", "down"].map((way) => element.move(way)));
    await expect(game.spoken()).toContainText(news);
  }
});

test("Tab shows the focus on every control, and then leaves the widget", async ({ host, page }) => {
  const game = await (await host("<input><game-2048></game-2048><a href='#'>After</a>")).ready();
  await page.locator("input").focus();
  const stops = await game.node.locator("[tabindex], button:visible").all();
  expect(stops.length).toBeGreaterThan(5);
  for (const stop of stops) {
    await press(page, "Tab");
    await expect(stop).toBeFocused();
    await expect(stop).toHaveCSS("outline-style", "solid");
  }
  await press(page, "Tab");
  await expect(page.getByRole("link")).toBeFocused();
});

test("the keys stay with a widget when its focused message goes away", async ({ host, page }) => {
  const game = await (await host('<game-2048 board="8 16/0 32" target="2048">')).ready();
  await game.call("move", "left");
  await game.button("Share").focus();
  await press(page, "u");
  await expect(game.part("outcome")).toBeHidden();
  await press(page, "ArrowLeft");
  expect((await game.state()).over).toBe(true);
});

test("all of You works by keyboard, and arrows play on every return to the board", async ({ game, page }) => {
  const expectArrowsPlay = async () => {
    await game.expectPlay();
    await game.expectArrowsToPlay();
  };
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    for (let stops = 0; stops < 20 && !(await target.evaluate((node) => node.matches(":focus"))); stops++)
      await press(page, "Tab");
    await expect(target).toBeFocused();
  };
  const follow = async (link, title) => {
    await tabTo(link);
    await press(page, "Enter");
    await game.expectScreen(title);
  };
  await game.play(12);

  await follow(game.part("menu"), "You");
  await follow(game.link("Settings"), "Settings");
  await tabTo(game.node.getByLabel("Theme"));
  for (const theme of ["light", "dark"]) {
    await press(page, "ArrowDown");
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    await game.expectScreen("Settings");
  }
  await tabTo(game.node.getByRole("switch", { name: "Sound" }));
  await press(page, "Space");
  await expect(game.node.getByRole("switch", { name: "Sound" })).toBeChecked();
  expect((await game.state()).moves).toBe(12);
  await press(page, "Escape");
  await expect(game.link("Settings")).toBeFocused();
  await press(page, "Escape");
  await expectArrowsPlay();

  await follow(game.part("menu"), "You");
  await follow(game.link(/statistics/i), "Statistics");
  await tabTo(game.button("Reset records"));
  await press(page, "Enter");
  await expect(game.button("Cancel")).toBeFocused();
  await press(page, "Escape");
  await expect(game.button("Reset records")).toBeFocused();
  await press(page, "Escape");
  await game.expectScreen("You");

  await follow(game.link(/In progress/), "Replay");
  await tabTo(game.button("Continue playing"));
  await press(page, "Enter");
  await expectArrowsPlay();

  await follow(game.part("menu"), "You");
  await follow(game.link(/In progress/), "Replay");
  await tabTo(game.button("Delete"));
  await press(page, "Enter");
  await expect(game.button("Cancel")).toBeFocused();
  await press(page, "Tab", "Enter");
  await expect(game.part("notice")).toContainText("The game has been deleted.");
  await game.expectScreen("You");
  await press(page, "Escape");
  await expectArrowsPlay();

  await game.part("setup").press("Enter");
  await expect(game.part("mode").first()).toBeFocused();
  await page.mouse.click(5, 5);
  await expectArrowsPlay();
});

test("with reduced motion nothing slides or scales, and the new tile is marked", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.call("newGame", { ...WINNING, board: parseBoard("0 0 1024 1024/0 0 0 0") });
  const heard = await game.listen();
  const moving = await game.node.evaluate(async (element) => {
    const { shadowRoot } = element;
    const seen = [];
    for (const direction of ["up", "left"]) {
      element.move(direction);
      for (let frames = 0; frames < 5; frames++) {
        await new Promise(requestAnimationFrame);
        const transforms = [...shadowRoot.querySelectorAll("*")].map(
          (node) => getComputedStyle(node).transform,
        );
        seen.push(...transforms.filter((each) => each !== "none"), ...shadowRoot.getAnimations().map(String));
      }
    }
    return seen;
  });
  expect(moving).toEqual([]);
  const marked = await game
    .part("tile")
    .evaluateAll((tiles) =>
      tiles
        .filter((tile) => getComputedStyle(tile, "::after").content !== "none")
        .map(({ dataset: { row, col, value } }) => ({ row: +row, col: +col, value: +value })),
    );
  expect(marked).toEqual([(await heard())[0].detail.turn.spawn]);
});

test("forced colours keep tiles, cells, the chosen mode and thumbnails apart", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.play(3);
  await game.expectPainted();
  await expect(game.part("tile").first()).toHaveCSS("outline", "rgb(0, 0, 0) solid 3px");
  await expect(game.part("cell").first()).toHaveCSS("outline", /^rgb\(.* solid 1px$/);
  await game.part("setup").click();
  await expect(game.part("mode").first()).toHaveCSS("border-top-width", "3px");
  await expect(game.part("mode").last()).toHaveCSS("border-top-width", "1px");
  await press(page, "Escape");
  const fills = await (await openYou(game, "games"))
    .getByRole("listitem")
    .locator(":empty:not(svg *)")
    .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).backgroundColor));
  expect(new Set(fills).size).toBeGreaterThan(1);
});
