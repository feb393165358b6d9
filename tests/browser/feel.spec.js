// The cards, the moments, sound, the clock and the gamepad.

import { expectNoViolations } from "./support/axe.js";
import { readTheCost } from "./support/coach.js";
import { centreOf } from "./support/fingers.js";
import { expect, stopClock, test } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { worstMoves } from "./support/viewer.js";
import { choose, menuTab, openYou, setting } from "./support/you.js";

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
      const count = scores.push(score);
      const words =
        count === 1
          ? "Your first game"
          : place === 1
            ? `Your best game of ${count}`
            : `No. ${place} of your ${count}`;
      await expect(game.part("outcome")).toContainText(words);
    }
    const [card, now] = [await game.part("outcome").boundingBox(), await game.part("board").boundingBox()];
    for (const side of ["x", "y", "width"]) expect(Math.abs(now[side] - board[side]), side).toBeLessThan(4);
    expect(card.y >= now.y + now.height || card.x >= now.x + now.width).toBe(true);
    for (const name of ["Try again", "Review", "Share", "Undo", "Menu"])
      await expect(game.button(name)).toBeInViewport({ ratio: 1 });
    await expectNoViolations(page);
    await game.button("Undo").click();
    await expect(game.part("outcome")).toBeHidden();
    await expect(game.part("board")).toBeFocused();
  });
}

test("a bare board's card can be put away, and a game that ends offline still offers another", async ({
  host,
  page,
}) => {
  const game = await (await host('<game-2048 controls="none" size="2">')).ready();
  await game.play(500);
  await game.button("Dismiss").click();
  await expect(game.part("outcome")).toBeHidden();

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

test("a hint under a win's card still says its cost, and marks the board", async ({ game, page }) => {
  await game.call("newGame", { target: 8, seed: "win" });
  await game.play(1);
  await game.featuresLoaded();
  while (!(await game.state()).won) await game.play(1);
  await expect(game.part("outcome")).toContainText("You made 8!");
  await page.keyboard.press("t");
  await expect(game.part("coach").getByText("A hint ends")).toBeVisible();
  await readTheCost(page);
  await page.keyboard.press("t");
  await expect(game.part("hints")).toContainText("best");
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

test("the clock runs, and sets each split against the best", async ({ game, page }) => {
  await choose(game, { clock: "on" });
  await stopClock(page);
  const caption = async () => {
    await page.clock.runFor(16);
    return game.part("about").locator("p").textContent();
  };
  const timeTo128 = async (seconds) => {
    await game.call("newGame", { seed: "clock" });
    await expect.poll(caption).toContain("0:00");
    await game.play(5);
    await page.clock.runFor(seconds * 1000);
    await expect.poll(caption).toMatch(new RegExp(`^0:${seconds / 10}\\d`));
    while (Math.max(...(await game.state()).board.flat()) < 128) await game.play(20);
  };
  await timeTo128(30);
  await expect.poll(caption).toMatch(/^0:3\d · 128 at 0:3\d$/);
  await timeTo128(10);
  await expect.poll(caption).toMatch(/128 at 0:1\d .\(−0:[12]\d\)/);
});

test("a gamepad plays and works the menus, and is polled only while connected", async ({ game, page }) => {
  await game.call("newGame", { seed: "pad" });
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { index: 1, mapping: "standard", buttons, axes: [0, 0] };
    window.polls = 0;
    navigator.getGamepads = () => ++window.polls && [null, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await page.waitForFunction(() => polls > 2);
  const frames = () =>
    page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  const BUTTONS = { A: 0, B: 1, Y: 3, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
  const press = async (...names) => {
    for (const [name, pressed] of names.flatMap((each) => [
      [each, true],
      [each, false],
    ])) {
      await page.evaluate(
        ([index, isDown]) => Object.assign(pad.buttons[index], { pressed: isDown }),
        [BUTTONS[name], pressed],
      );
      await frames();
    }
  };
  await press("Left", "Right", "Left", "B");
  const { moves } = await game.state();
  expect(moves).toBeGreaterThan(0);
  for (const axes of [
    [0.1, 0.9],
    [0.9, 0.5],
    [0, 0],
  ])
    await page.evaluate((given) => Object.assign(pad, { axes: given }), axes).then(frames);
  expect((await game.state()).moves).toBe(moves + 1);

  await press("Start");
  await expect(menuTab(game, "games")).toBeFocused();
  await menuTab(game, "settings").click();
  await setting(game, "theme").focus();
  await press("Right", "Right");
  await expect(game.part("game")).toHaveAttribute("data-theme", "dark");
  await press("Down");
  await expect(setting(game, "tile-images")).toBeFocused();
  await press("B");
  await game.expectNoDialog();
  await game.part("board").focus();
  await press("Y", "Right", "Right", "Right", "Right");
  await expect(game.button("New")).toBeFocused();
  await press("A");
  expect((await game.state()).moves).toBe(0);

  await page.evaluate("pad = null").then(frames);
  const polled = await page.evaluate("polls");
  await frames();
  expect(await page.evaluate("polls")).toBe(polled);
});

/** Connects gamepads. The result shows their states for some frames, and gives the moves made in those. */
async function connectPads(game, ...first) {
  const { page } = game;
  await game.call("newGame", { rows: 8, cols: 8, seed: "pads" });
  await game.play(4);
  await game.featuresLoaded();
  await stopClock(page);
  const heard = await game.listen();
  const show = async (states, frames = 1) => {
    await page.evaluate((given) => {
      const pads = given.map(({ mapping = "standard", axes = [0, 0], pressed = [] }, index) => {
        const buttons = Array.from({ length: 16 }, (_, button) => ({ pressed: pressed.includes(button) }));
        return { index, mapping, axes, buttons };
      });
      heard.length = 0;
      navigator.getGamepads = () => pads;
      dispatchEvent(new Event("gamepadconnected"));
    }, states);
    await page.clock.runFor(16 * frames);
    return (await heard()).map(({ detail }) => detail.turn.direction);
  };
  expect(await show(first, 10)).toEqual([]);
  return show;
}

test("pedals and a throttle at rest make no move, and block no other pad", async ({ game }) => {
  const pedals = { mapping: "", axes: [-1, -1, -1] };
  const throttle = { mapping: "", axes: [0, -1], pressed: [12, 14] };
  const show = await connectPads(game, pedals, throttle, {});
  expect(await show([pedals, throttle, { axes: [1, 0] }])).toEqual(["right"]);
  expect(await show([pedals, throttle, { pressed: [12] }])).toEqual(["up"]);
  expect(await show([pedals, throttle, { pressed: [14] }])).toEqual(["left"]);
});

for (const mapping of ["standard", ""]) {
  test(`a stick with the mapping "${mapping}" counts once it has been centred, however fast it is thrown`, async ({
    game,
  }) => {
    const show = await connectPads(game, { mapping, axes: [-1, 0] });
    const moves = [];
    for (const axes of ["0 0", "-1 0", "1 0", "0.7 0.1", "1 0", "0 -1", "0 1"])
      moves.push(...(await show([{ mapping, axes: axes.split(" ").map(Number) }])));
    expect(moves).toEqual(["left", "right", "up", "down"]);
  });
}

test("one pad that shows as two moves once, and a stick that is held blocks no other", async ({ game }) => {
  const [left, right] = [{ axes: [-1, 0] }, { axes: [1, 0] }];
  const show = await connectPads(game, {}, {});
  expect(await show([left, {}])).toEqual(["left"]);
  expect(await show([left, left], 10)).toEqual([]);
  expect(await show([left, right])).toEqual(["right"]);
  expect(await show([left, left])).toEqual(["left"]);
});

test("a double tap on Menu presses nothing in the menu", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (let count = 0; count < 6; count++) await game.call("newGame").then(() => game.play(6));
  await openYou(game, "games");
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
  await expect(game.node.getByRole("listitem")).toHaveCount(6);
  await game.part("dialog").evaluate((dialog) => {
    window.presses = 0;
    dialog.addEventListener("click", () => window.presses++);
  });
  await tap(start + 200, 2);
  expect(await page.evaluate("presses")).toBe(0);
  await expect(game.part("dialog")).toBeVisible();

  await page.waitForTimeout(600);
  await tap(Date.now(), 1);
  expect(await page.evaluate("presses")).toBe(1);
});

test("Stats show how often tiles are reached, and say why records have no games", async ({ game }) => {
  await game.call("newGame", { seed: "review" });
  await game.play(5000);
  await game.button("Review").click();
  await worstMoves(game).waitFor();
  await game.backToPlay();
  const panel = await openYou(game, "statistics");
  await expect(panel.getByRole("row").first()).toHaveText(/^\d+100%$/);
  await expect(panel.getByRole("img", { name: /^Accuracy of reviewed games: \d\d%$/ })).toBeVisible();
  await openYou(game, "games");
  await game.button("Delete").click();
  await game.node.getByRole("alertdialog").getByRole("button", { name: "Delete" }).click();
  await expect(panel).toContainText("Games appear here");
  await expect(await openYou(game, "statistics")).toContainText(
    "Your records come from games that are no longer kept",
  );
});
