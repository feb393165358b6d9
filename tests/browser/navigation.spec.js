import { centreOf } from "./support/fingers.js";
import { animationsEnded, expect, test, Widget } from "./support/index.js";
import { opener, openLearn } from "./support/learn.js";
import { parseBoard } from "./support/model.js";
import { openYou } from "./support/you.js";

const hashOf = (page) => expect.poll(() => new URL(page.url()).hash);

test("each screen has an address, and Back, Forward and a reload follow it", async ({ game, page }) => {
  const visits = [
    ["daily", "#daily", /^Daily /],
    ["learn", "#learn", "Learn"],
    ["menu", "#you", "You"],
  ];
  for (const [tab, hash, title] of visits) {
    await game.part(tab).click();
    await game.expectScreen(title);
    await hashOf(page).toBe(hash);
    await page.reload();
    await game.expectScreen(title);
    await expect(game.part(tab)).toHaveAttribute("aria-current", "page");
  }
  for (const title of ["Learn", /^Daily /]) {
    await page.goBack();
    await game.expectScreen(title);
  }
  await page.goBack();
  await game.expectPlay();
  await game.expectArrowsToPlay();
  await page.goForward();
  await game.expectScreen(/^Daily /);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowUp");
  expect((await game.state()).moves).toBe(1);
});

test("a screen that was opened first leads back to its parent, and not off the site", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#you/settings`);
  const game = new Widget(page);
  await game.expectScreen("Settings");
  await game.button("Back").click();
  await game.expectScreen("You");
  await hashOf(page).toBe("#you");
});

test("an address that names nothing shows something useful", async ({ game, page, site }) => {
  for (const [hash, title] of [
    ["you/constructor", "You"],
    ["learn/lesson/none", "Learn"],
    ["learn/practice/none", "Learn"],
    ["learn/chapter/none", "Learn"],
    ["learn/drill/none", "Learn"],
  ]) {
    await page.goto(`${site.url}#${hash}`);
    await game.expectScreen(title);
  }
  await page.goto(`${site.url}#you/games/none`);
  await expect(game.part("notice")).toContainText("That game isn’t saved in this browser.");
  await page.goto(`${site.url}#top`);
  await game.expectPlay();
  await game.expectArrowsToPlay();
});

test("Back closes a sheet first, and a sheet that is closed leaves nothing in the history", async ({
  game,
  page,
}) => {
  await game.play(3);
  await openYou(game, "statistics");
  await game.button("Reset records").click();
  await expect(game.part("dialog")).toBeVisible();
  await page.goBack();
  await game.expectNoDialog();
  await game.expectScreen("Statistics");

  await game.button("Reset records").click();
  await game.button("Cancel").click();
  await game.expectNoDialog();
  await game.button("Back").click();
  await game.expectScreen("You");
  await page.goBack();
  await game.expectPlay();
});

test("a half-set position and a scroll position are still there on return", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await openLearn(game);
  await opener(game, "analysisTitle").scrollIntoViewIfNeeded();
  const scrolled = () => game.screen().evaluate((screen) => screen.scrollTop);
  const before = await scrolled();
  expect(before).toBeGreaterThan(100);
  await opener(game, "analysisTitle").click();
  await game.button("Set tiles").click();
  await game.button("Row 4, column 4: empty").click();
  await game.backToPlay();

  await openLearn(game);
  expect(await scrolled()).toBe(before);
  await opener(game, "analysisTitle").click();
  await expect(game.button("Row 4, column 4: 2")).toBeVisible();
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  const doubleTap = async (page, target, between = () => {}) => {
    const { x, y } = await centreOf(target);
    await page.touchscreen.tap(x, y);
    await between();
    await page.touchscreen.tap(x, y);
  };

  test("a first visit says to swipe", async ({ game }) => {
    await expect(game.part("intro")).toContainText("Swipe to move the tiles");
  });

  test("a double tap on Undo after a loss takes two moves back, and opens nothing", async ({
    game,
    page,
  }) => {
    await game.call("newGame", { board: parseBoard("4 4/8 32"), seed: "a" });
    await game.play(50);
    const { moves, over } = await game.state();
    expect([moves > 1, over]).toEqual([true, true]);
    await expect(game.part("outcome")).toBeVisible();
    await animationsEnded(page);
    await doubleTap(page, game.part("undo"));
    await expect.poll(async () => (await game.state()).moves).toBe(moves - 2);
    await game.expectPlay();
  });

  test("a second tap does not land on the sheet or the screen that the first one opened", async ({
    game,
    page,
  }) => {
    // Every tap comes at one time, however busy the machine is.
    await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 1000 }));
    await doubleTap(page, game.part("setup"), () => game.part("dialog").waitFor());
    await game.frame();
    await expect(game.part("dialog")).toBeVisible();
    await page.keyboard.press("Escape");

    await game.part("menu").tap();
    const { y } = await centreOf(game.link("Settings"));
    await page.touchscreen.tap(100, y);
    await game.expectScreen("Settings");
    const under = await game.screen().getByRole("switch").first().elementHandle();
    // The switch's label is moved under the finger, as another layout might have it.
    await under.evaluate(({ labels: [label] }, top) => {
      label.style.translate = `0 ${top - label.getBoundingClientRect().y - 20}px`;
    }, y);
    await page.touchscreen.tap(100, y);
    await game.frame();
    await expect(game.screen().getByRole("switch", { checked: true })).toHaveCount(0);
  });
});

test("a double tap on Menu presses nothing on You", async ({ host, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const game = await (await host("<game-2048>")).ready();
  for (let count = 0; count < 6; count++) await game.call("newGame").then(() => game.play(6));
  await openYou(game);
  await game.backToPlay();
  const [devtools, point] = [await page.context().newCDPSession(page), await centreOf(game.part("menu"))];
  // A tap carries its own time, so a slow machine cannot part the two.
  const tap = async (ms, clickCount) => {
    for (const type of ["mouseMoved", "mousePressed", "mouseReleased"]) {
      const press = type === "mouseMoved" ? {} : { button: "left", clickCount };
      await devtools.send("Input.dispatchMouseEvent", { type, ...point, ...press, timestamp: ms / 1000 });
    }
  };
  const start = Date.now();
  await tap(start, 1);
  const you = await game.expectScreen("You");
  await you.evaluate((screen) => {
    window.presses = 0;
    screen.addEventListener("click", () => window.presses++);
  });
  await tap(start + 200, 2);
  expect(await page.evaluate("presses")).toBe(0);
  await game.expectScreen("You");

  await page.waitForTimeout(600);
  await tap(Date.now(), 1);
  expect(await page.evaluate("presses")).toBe(1);
});
