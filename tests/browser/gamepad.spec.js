// Playing, and working every screen, with a game controller.

import { Game, init } from "../../dist/core.js";
import { expect, stopClock, test } from "./support/index.js";
import { opener, remark } from "./support/learn.js";
import { position } from "./support/viewer.js";
import { setting } from "./support/you.js";

/** Connects one gamepad, and gives ways to use it. */
async function connectPad(game) {
  const { page } = game;
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { index: 1, mapping: "standard", buttons, axes: [0, 0] };
    window.polls = 0;
    navigator.getGamepads = () => ++window.polls && [null, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await page.waitForFunction(() => polls > 5);
  const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
  const press = (...names) =>
    page.evaluate(
      async (indices) => {
        for (const index of indices) {
          for (const pressed of [true, false]) {
            pad.buttons[index].pressed = pressed;
            await new Promise(requestAnimationFrame);
          }
        }
      },
      names.map((name) => BUTTONS[name]),
    );
  const hasFocus = (locator) => locator.evaluateAll((nodes) => nodes.some((node) => node.matches(":focus")));
  /** Walks to a control, with Y first if the pad would otherwise move the tiles. */
  const reach = async (control, way = "Down") => {
    await control.waitFor();
    if (!(await hasFocus(game.node)) || (await hasFocus(game.node.getByRole("grid")))) await press("Y");
    for (let step = 0; step < 80 && !(await hasFocus(control)); step++) await press(way);
    await expect(control).toBeFocused();
    await expect(control).toBeInViewport();
  };
  const use = (control, way) => reach(control, way).then(() => press("A"));
  return { press, reach, use };
}

test("a gamepad plays and works the menus, and is polled only while connected", async ({ game, page }) => {
  await game.call("newGame", { seed: "pad" });
  const { press, reach, use } = await connectPad(game);
  const frames = () => game.frame().then(game.frame);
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
  await use(game.link("Settings"));
  await reach(setting(game, "theme"));
  await press("Right", "Right");
  await expect(game.part("game")).toHaveAttribute("data-theme", "dark");
  await press("Down");
  await expect(setting(game, "tile-images")).toBeFocused();
  await press("Start");
  await game.expectPlay();
  await use(game.button("New"), "Right");
  expect((await game.state()).moves).toBe(0);

  await page.evaluate("pad = null").then(frames);
  const polled = await page.evaluate("polls");
  await frames();
  expect(await page.evaluate("polls")).toBe(polled);
});

test.describe("a gamepad reaches, uses and leaves", () => {
  test.use({ viewport: { width: 390, height: 664 } });

  test("the picker, a hint, Daily, a review and a challenge", async ({ game, page }) => {
    const { press, use } = await connectPad(game);
    await use(game.part("setup"));
    await use(game.button("3×3"));
    await press("B");
    await game.expectPlay();
    await expect(game.part("cell")).toHaveCount(9);
    await press("X");
    await expect(game.part("coach")).toContainText("Use a hint?");
    await press("A");
    await expect(game.part("coach")).toContainText(/^Move /);

    await game.play(5000);
    await use(game.button("See why"));
    await game.expectScreen("Review");
    await use(game.button("Show the answer"));
    await expect(game.button("Play on from here")).toBeVisible();
    await press("B");
    await game.expectPlay();

    await use(game.part("daily"));
    await game.expectScreen(/^Daily /);
    await press("B");
    await game.expectPlay();
    await use(game.part("daily"));
    await use(game.screen().getByRole("button", { name: "Play", exact: true }));
    await expect(game.part("setup")).toContainText("Daily");
    await expect(game.part("board")).toBeFocused();

    await init();
    const sent = new Game({ rows: 2, cols: 3, seed: "sent" });
    while (["left", "up", "right", "down"].some((direction) => sent.move(direction)));
    await page.evaluate((save) => location.assign(`#challenge=${save}`), sent.save());
    await use(game.screen().getByRole("button", { name: "Play", exact: true }));
    await expect(game.part("setup")).toContainText("Beat");
    await game.play(5000);
    await use(game.button("Compare"));
    await use(game.button("Watch their game"));
    await game.expectScreen("Replay");
    await press("B");
    await game.expectScreen("How you compare");
    await press("B");
    await game.expectPlay();
  });

  test("every kind of screen in Learn", async ({ game }) => {
    const { press, use } = await connectPad(game);
    await use(game.part("learn"));
    for (const [list, key, before, after] of [
      ["basicsChapter", "slideLesson", "Make a move", "That’s it!"],
      ["cornerChapter", "puzzles", "Take your time."],
      ["drills", "blockDrill", "Play 40 moves"],
    ]) {
      await use(opener(game, list));
      await use(opener(game, key));
      await expect(remark(game)).toContainText(before);
      const said = await game.record('[part~="screen"] :is([aria-live], [part~="card"])');
      await press("Left", "Up", "Right");
      await expect.poll(said).toMatch(/New \d at row|Try another move/);
      if (after) {
        await expect(remark(game)).toContainText(after);
        await press("A");
        await expect(remark(game)).toContainText("A new tile appears");
      }
      await press("B");
      await expect(opener(game, key)).toBeFocused();
      await press("B");
      await game.expectScreen("Learn");
      await expect(opener(game, list)).toBeFocused();
    }
    await use(opener(game, "analysisTitle"));
    await use(game.button("Set tiles"));
    await use(game.button("Row 4, column 4: empty"));
    await expect(game.button("Row 4, column 4: 2")).toBeFocused();
    await press("B");
    await game.expectScreen("Learn");
    await press("B");
    await game.expectPlay();
  });

  test("every screen under You", async ({ game }) => {
    await game.call("newGame", { seed: "pad" });
    await game.play(20);
    const { press, reach, use } = await connectPad(game);
    await press("Start");
    const visit = async (link, title, work) => {
      await use(game.link(link));
      await game.expectScreen(title);
      await work();
      await press("B");
      await game.expectScreen("You");
    };
    await visit("All statistics", "Statistics", async () => {
      await use(game.button("Reset records"));
      await expect(game.button("Cancel")).toBeFocused();
      await press("B");
      await game.expectNoDialog();
    });
    await visit("All games", "Your games", async () => {
      await use(game.link(/points/));
      await expect(position(game)).toContainText("Move 20 of 20");
      await press("Left");
      await expect(position(game)).toContainText("Move 19 of 20");
      await press("B");
      await game.expectScreen("Your games");
    });
    await visit("Settings", "Settings", async () => {
      await use(setting(game, "sound"));
      await expect(setting(game, "sound")).toBeChecked();
    });
    await visit("Back up or import", "Back up or import", () => reach(game.button("Export all games")));
    await visit("How to play", "How to play", () =>
      expect(async () => {
        await press("Down");
        await expect(game.screen().getByText("Start opens You")).toBeInViewport({ timeout: 50 });
      }).toPass({ intervals: [0] }),
    );
    await press("B");
    await game.expectPlay();
    await expect(game.part("board")).toBeFocused();
  });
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
