// The cards, the moments, sound, the clock and the gamepad.

import { Game, init } from "../../dist/core.js";
import { expectNoViolations } from "./support/axe.js";
import { readTheCost } from "./support/coach.js";
import { centreOf, inkOf, overlap } from "./support/fingers.js";
import { animationsEnded, expect, stopClock, test } from "./support/index.js";
import { opener, remark } from "./support/learn.js";
import { parseBoard } from "./support/model.js";
import { position } from "./support/viewer.js";
import { phrase } from "./support/words.js";
import { choose, openYou, setting } from "./support/you.js";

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

test("Stats show how often tiles are reached, and say why records have no games", async ({ game }) => {
  await game.call("newGame", { seed: "review" });
  await game.play(5000);
  const panel = await openYou(game, "statistics");
  await expect(panel.getByRole("row").first()).toHaveText(/^\d+100%$/);
  await expect(panel).not.toContainText(/accura/i);
  await openYou(game, "games");
  await game.link(/points/).click();
  await game.button("Delete").click();
  await game.node.getByRole("alertdialog").getByRole("button", { name: "Delete" }).click();
  await expect(panel).toContainText("Your games will appear here");
  await expect(await openYou(game, "statistics")).toContainText(
    "These records come from games that you no longer have",
  );
});
