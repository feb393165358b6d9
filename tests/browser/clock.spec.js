// The clock and its splits.

import { overlap } from "./support/fingers.js";
import { expect, stopClock, test } from "./support/index.js";
import { choose } from "./support/you.js";

test.describe("with the clock on", () => {
  test.beforeEach(async ({ game, page }) => {
    await choose(game, { clock: "on" });
    await game.node.getByRole("timer").waitFor({ state: "attached" });
    // The clock's own timer has to start under the test's clock.
    await stopClock(page);
    await reload(game);
  });

  /** Waits for no frame, since none comes until the test moves the clock. */
  async function reload(game) {
    await game.page.reload();
    await game.node.evaluate((element) => element.ready);
    await game.node.getByRole("timer").waitFor({ state: "attached" });
  }

  /** Lets the clock tick once, and gives the seconds that it shows. */
  async function seconds(game) {
    await game.page.clock.runFor(200);
    const [minutes, rest] = (await game.node.getByRole("timer").textContent()).split(":");
    return minutes * 60 + Number(rest);
  }

  test("each split is set against the best, in a table if the window is wide", async ({ game, page }) => {
    await page.setViewportSize({ width: 1366, height: 768 });
    const table = game.node.getByRole("table", { name: "Time to each tile" });
    const cells = table.getByRole("row", { name: /^128/ }).getByRole("cell");
    const timeTo128 = async (ms, best) => {
      await game.call("newGame", { seed: "clock" });
      await expect(async () => {
        expect(await seconds(game)).toBe(0);
        expect(await cells.allTextContents()).toEqual(["–", best, ""]);
      }).toPass();
      await game.play(5);
      await page.clock.runFor(ms);
      while (Math.max(...(await game.state()).board.flat()) < 128) await game.play(20);
      expect(await seconds(game)).toBe(Math.floor(ms / 1000));
    };
    await timeTo128(30_250, "–");
    await expect(cells).toHaveText(["0:30.25", "–", ""]);
    await timeTo128(10_120, "0:30.25");
    await expect(cells).toHaveText(["0:10.12", "0:30.25", "−0:20.13"]);
    await expect(table.getByRole("rowheader")).toHaveText(["128", "256", "512", "1024", "2048"]);
    await expect(table).toBeInViewport({ ratio: 1 });

    await page.setViewportSize({ width: 390, height: 664 });
    await expect(table).toBeHidden();
    await expect(game.part("clock").getByText("128 at 0:10.12 −0:20.13")).toBeVisible();
  });

  test("the time survives a reload, and stops on other screens", async ({ game, page }) => {
    await game.play(5);
    await page.clock.runFor(12_000);
    expect(await seconds(game)).toBe(12);
    await reload(game);
    expect(await seconds(game)).toBe(12);
    await page.clock.runFor(3000);
    expect(await seconds(game)).toBe(15);

    await game.part("menu").dispatchEvent("click");
    await game.expectScreen("You");
    await page.clock.runFor(20_000);
    await game.part("play").dispatchEvent("click");
    await game.expectPlay();
    expect(await seconds(game)).toBe(15);
    await page.clock.runFor(2000);
    expect(await seconds(game)).toBe(18);
  });

  test('"Go back" keeps its sentence, and leaves the clock in view', async ({ game, page }) => {
    await game.play(5);
    await page.keyboard.press("n");
    await seconds(game);
    for (const [width, height] of [
      [390, 664],
      [667, 320],
      [1366, 768],
    ]) {
      await page.setViewportSize({ width, height });
      const [sentence, timer] = [
        game.part("about").getByText("New game. Your last one is saved."),
        game.node.getByRole("timer"),
      ];
      await expect(sentence).toBeVisible();
      await expect(game.button("Go back")).toBeVisible();
      const [card, time] = [await game.part("about").boundingBox(), await timer.boundingBox()];
      expect(overlap(card, time), `at ${width} px`).toBe(false);
    }
  });
});
