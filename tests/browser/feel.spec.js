// The cards, the moments and sound.

import { expectNoViolations } from "./support/axe.js";
import { readTheCost } from "./support/coach.js";
import { inkOf, overlap } from "./support/fingers.js";
import { animationsEnded, expect, stopClock, test } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { phrase } from "./support/words.js";
import { choose } from "./support/you.js";

const NEARLY_WON = { board: parseBoard("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0") };

for (const viewport of [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 1366, height: 650 },
]) {
  test(`at ${viewport.width}×${viewport.height} a card compares the game, and neither covers nor moves the board`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const [board, scores] = [await game.part("board").boundingBox(), []];
    for (const seed of ["one", "two", "three"]) {
      await game.call("newGame", { seed });
      await game.play(5000);
      const { score } = await game.state();
      const place = 1 + scores.filter((other) => other > score).length;
      const words =
        scores.push(score) === 1
          ? "keep your largest tile in one corner"
          : `your ${["best", "second best", "third best"][place - 1]} game`;
      await expect(game.part("outcome")).toContainText(words);
      await game.expectPainted();
      expect(await game.part("board").boundingBox()).toEqual(board);
      expect(overlap(await game.part("outcome").boundingBox(), board), words).toBe(false);
    }
    for (const control of [...["Try again", "See why", "Share", "Undo"].map(game.button), game.part("menu")])
      await expect(control).toBeInViewport({ ratio: 1 });
    expect(await game.part("outcome").evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0);
    await animationsEnded(page);
    await expectNoViolations(page);
    await game.button("Undo").click();
    await expect(game.part("outcome")).toBeHidden();
    await expect(game.part("board")).toBeFocused();
  });
}

test("a button keeps the focus, and a press that has begun, while its card gains details", async ({
  host,
  page,
}) => {
  const details = new Promise((resolve) => page.route("**/facts-*.js", resolve));
  const game = await (await host('<game-2048 controls="score menu">')).ready();
  await game.play(5000);
  const request = await details;
  await animationsEnded(page);
  const button = game.button("Try again");
  await button.hover();
  await page.mouse.down();
  await request.continue();
  await expect(game.part("outcome")).toContainText("keep your largest tile in one corner");
  await expect(button).toBeFocused();
  await button.hover();
  await page.mouse.up();
  expect(await game.state()).toMatchObject({ moves: 0 });
});

test("a bare board's card always offers another game, even offline", async ({ host, page }) => {
  const game = await (await host('<game-2048 controls="none" size="2">')).ready();
  await game.play(500);
  await game.featuresLoaded();
  await expect(game.part("outcome").getByRole("button")).toHaveText(["Try again"]);

  await (await host('<game-2048 controls="none" size="2">')).ready();
  await page.route("**/*.js", (route) => route.abort());
  await game.play(500);
  await game.button("Try again").click();
  expect(await game.state()).toMatchObject({ moves: 0 });
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a win and a new best get their moments, with ${reducedMotion} for motion`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion });
    await game.call("newGame", { seed: "low" });
    await game.play(12);
    await game.featuresLoaded();
    await game.call("newGame", { seed: "high" });
    const shown = await game.record('[part~="score-box"] *');
    await game.play(60);
    await expect.poll(shown).toMatch(/^New best$/m);

    await game.call("newGame", NEARLY_WON);
    const [sparks, moves] = await game.node.evaluate((element) => {
      element.move("left");
      element.move("down");
      // Sparks are decoration: they move, are no part, and are hidden from screen readers.
      const moving = element.shadowRoot.getAnimations().map(({ effect }) => effect.target);
      window.sparks = moving.filter((node) => node.matches("[aria-hidden] :not([part])"));
      return [window.sparks.length, element.state.moves];
    });
    expect([sparks > 20, moves]).toEqual([reducedMotion !== "reduce", 2]);
    await page.waitForFunction(() => window.sparks.every((node) => !node.isConnected));
    await expect(game.part("outcome")).toContainText("You made 2048!");
  });
}

for (const [width, lang] of [
  [320, "de"],
  [390, "ar"],
  [1366, "en"],
]) {
  test(`at ${width} px in ${lang}, "New best" covers no digit`, async ({ game, page }) => {
    await page.setViewportSize({ width, height: 664 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await choose(game, { lang });
    await game.call("newGame", { seed: "low" });
    await game.play(12);
    await game.featuresLoaded();
    await game.call("newGame", { seed: "high" });
    await stopClock(page);
    await game.play(150);
    await page.clock.runFor(1000);
    const badge = await game.part("score-box").getByText(phrase("newBest")).boundingBox();
    const digits = await inkOf(game.part("score", "best"));
    expect(digits.map((ink) => overlap(badge, ink))).toEqual([false, false]);
  });
}

test("a hint under a win's card still says its cost, and marks the board", async ({ game, page }) => {
  await game.call("newGame", { target: 8, seed: "win" });
  await game.play(1);
  await game.featuresLoaded();
  while (!(await game.state()).won) await game.play(1);
  await expect(game.part("outcome")).toContainText("You made 8!");
  await page.keyboard.press("t");
  await expect(game.part("coach").getByText("Use a hint?")).toBeVisible();
  await readTheCost(page);
  await page.keyboard.press("t");
  await expect(game.part("hints").locator("[data-grade=best]")).toBeVisible();
  await game.expectPainted();
  expect(await game.part("hints").boundingBox()).toEqual(await game.part("board").boundingBox());
});

test("sound and vibration are off until chosen", async ({ game, page }) => {
  await page.evaluate(() => {
    window.cues = { tones: 0, buzzes: 0 };
    navigator.vibrate = () => cues.buzzes++;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      cues.tones++;
      start.call(this, time);
    };
  });
  const win = async () => {
    await game.call("newGame", NEARLY_WON);
    await game.featuresLoaded();
    await page.keyboard.press("ArrowLeft");
    return page.evaluate(() => cues);
  };
  expect(await win()).toEqual({ tones: 0, buzzes: 0 });
  await choose(game, { sound: "on", vibration: "on" });
  expect(await win()).toEqual({ tones: 7, buzzes: 1 });
});
