import { expect, test } from "./support/index.js";
import { Model } from "./support/model.js";
import { reload } from "./support/storage.js";

test("undo and redo work by button and by the usual keys", async ({ game, page }) => {
  await expect(game.button("Undo")).toBeDisabled();
  await game.play(10);
  const played = await game.state();
  for (const key of ["Control+z", "Meta+z", "u"]) await page.keyboard.press(key);
  await game.button("Undo").click();
  expect((await game.state()).moves).toBe(6);
  await game.expectPainted();
  for (const key of ["Control+Shift+Z", "Control+y", "Shift+U"]) await page.keyboard.press(key);
  await game.button("Redo").click();
  expect(await game.state()).toEqual(played);
  await expect(game.button("Redo")).toHaveCount(0);
  await game.node.evaluate((element) => element.setAttribute("controls", "undo redo"));
  await expect(game.button("Redo")).toBeDisabled();
  await game.button("Undo").click();
  await game.button("Redo").click();
  expect(await game.state()).toEqual(played);
});

test("undo goes from game over to the start, after a reload too", async ({ game }) => {
  await game.call("newGame", { seed: "undo" });
  await game.play(10_000);
  await reload(game);
  await expect(game.part("outcome")).toContainText("No moves left");
  await game.button("Undo").click();
  await expect(game.part("outcome")).toBeHidden();
  await game.node.evaluate((element) => {
    while (element.undo());
  });
  expect(await game.state()).toMatchObject({ board: new Model({ seed: "undo" }).board, score: 0, moves: 0 });
});

test("undo after a blocked move takes back the last real one", async ({ game, page }) => {
  await game.call("newGame", {
    board: [
      [2, 4, 8, 0],
      [4, 8, 16, 32],
    ],
    seed: "blocked",
  });
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", "u"]) await page.keyboard.press(key);
  expect(await game.state()).toMatchObject({
    moves: 0,
    board: [
      [2, 4, 8, 0],
      [4, 8, 16, 32],
    ],
  });
});

test("any mix of moves, undo, resizing and a hidden tab leaves no ghost", async ({ game, page }) => {
  await game.call("newGame", { mode: "cascade", seed: "mix" });
  // A hidden tab gets no frames until it is shown.
  await page.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.held = null;
    window.requestAnimationFrame = (paint) => (window.held ? window.held.push(paint) : request(paint));
  });
  const toggleHidden = () => {
    const frames = window.held;
    window.held = frames ? null : [];
    for (const paint of frames ?? []) requestAnimationFrame(paint);
  };
  const keys = ["ArrowLeft", "ArrowUp", "u", "ArrowRight", "ArrowDown", "Shift+U", "ArrowLeft"];
  for (let step = 0; step < 160; step++) {
    await page.keyboard.press(keys[(step * step + (step >> 1)) % keys.length]);
    if (step % 20 === 7) await page.evaluate(toggleHidden);
    if (step % 30 === 0) await page.setViewportSize({ width: 350 + step * 3, height: 700 });
    if (step % 40 === 35) await game.expectPainted();
  }
});
