import { pathToFileURL } from "node:url";
import { Coach } from "../../dist/coach.js";
import { Game, init } from "../../dist/core.js";
import { expectNoViolations } from "./support/axe.js";
import { adviceOn, holdAnswers, indicesOf, readTheCost, ringed } from "./support/coach.js";
import { COACH_WASM, fetched, firstWasm } from "./support/files.js";
import { arrow, CIRCLE, expect, FOLDER, startSite, stopClock, test, Widget } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { reload } from "./support/storage.js";
import { choose } from "./support/you.js";

const POSITION = "512 256 64 4/8 16 32 2/4 2 0 0/2 0 0 0";
const marks = (game) => game.part("hints").locator("div");
const moves = async (game) => (await game.state()).moves;

/** The page has no Autoplay button of its own. */
const addAutoplayButton = (game) =>
  game.node.evaluate((element) =>
    element.setAttribute("controls", `${element.getAttribute("controls")} autoplay`),
  );

const bestInNode = async () => (await adviceOn(new Game({ board: parseBoard(POSITION) }))).best;

test.beforeAll(() => init());

test("Coach runs in Node: it ranks, cancels, refuses and is disposed of", async () => {
  const coach = await Coach.create();
  const game = new Game({ board: parseBoard(POSITION) });
  const stop = new AbortController();
  const cancelled = coach.analyse(game, { effort: "deep", signal: stop.signal });
  const [first, again] = [coach.analyse(game, { effort: "quick" }), coach.analyse(game, { effort: "quick" })];
  stop.abort();
  await expect(cancelled).rejects.toThrow(/abort/);
  const { best, moves: ranked } = await first;
  expect(ranked.map(({ direction }) => direction).sort()).toEqual(["down", "right"]);
  expect([best, await again]).toEqual([ranked[0].direction, await first]);

  expect(await coach.analyse(new Game({ board: parseBoard("2 4/4 2") }))).toEqual({
    best: null,
    moves: [],
    goal: null,
    missingData: false,
    plan: null,
    cells: [],
    line: [],
    isHopeless: false,
  });
  const huge = { board: parseBoard(`${2 ** 31} ${2 ** 31} 2 4/2 4 8 16/4 8 16 32`), rules: game.rules };
  expect((await coach.analyse(huge, { effort: "quick" })).best).toMatch(/left|right/);
  await expect(coach.analyse(game, { effort: "hard" })).rejects.toThrow(/effort must be/);
  await expect(coach.analyse({ ...huge, board: parseBoard("2 3/0 0") })).rejects.toThrow(/row 1, column 2/);
  await expect(coach.analyse(undefined)).rejects.toThrow(/needs a Game/);
  const unanswered = coach.analyse(game);
  coach.dispose();
  await expect(unanswered).rejects.toThrow(/disposed/);
  await expect(coach.analyse(game)).rejects.toThrow(/disposed/);
});

test("a hint loads on first use, is shown and announced, and ends the game's records", async ({
  game,
  page,
  site,
}) => {
  await game.call("newGame", { seed: "hint" });
  await game.play(30);
  const { best } = await game.state();
  await game.expectPainted();
  const box = await game.part("board").boundingBox();
  await game.featuresLoaded();
  expect([fetched(site, /\.wasm$/), page.workers()]).toEqual([[firstWasm()], []]);
  site.requests.length = 0;
  await page.keyboard.press("t");
  await expect(game.part("coach")).toContainText(/Use a hint\?.*won’t set a record/);
  expect(fetched(site, /\.js$/)).not.toEqual([]);
  expect(Game.load(await game.call("save")).assisted).toBe(false);
  await readTheCost(page);
  await page.keyboard.press("t");
  await expect(marks(game)).toHaveAttribute("data-grade", "best");
  const direction = await marks(game).getAttribute("data-direction");
  await expect(game.part("coach")).toContainText(`Move ${direction}`);
  await expect(game.spoken()).toHaveText(new RegExp(`Move ${direction}\\..* ${direction}: best · `, "i"));
  expect(page.workers()).toHaveLength(1);
  expect(await game.part("board").boundingBox()).toEqual(box);
  await expectNoViolations(page);

  await reload(game);
  expect(Game.load(await game.call("save")).assisted).toBe(true);
  await game.button("Hint").click();
  await expect(marks(game).first()).toBeVisible();
  await game.play(30);
  await expect(marks(game)).toHaveCount(0);
  expect((await game.state()).best).toBe(best);
});

test("a player who declines help is not told that the game is assisted", async ({ game, page }) => {
  await game.play(5);
  for (const key of ["t", "p"]) {
    for (const decline of [() => game.play(1), () => game.button("Not now").click()]) {
      await page.keyboard.press(key);
      await expect(game.part("coach")).toContainText("won’t set a record");
      await decline();
      await expect(game.part("coach")).toBeHidden();
    }
  }
  await game.play(5000);
  await expect(game.part("outcome")).toContainText("Here’s a tip");
  await expect(game.part("outcome")).not.toContainText("Points after a hint don’t count");

  await game.call("newGame");
  await page.keyboard.press("t");
  await game.button("Show hint").click();
  await expect(marks(game)).toBeVisible();
  await game.play(5000);
  await expect(game.part("outcome")).toContainText("Points after a hint don’t count");
});

test("a double press agrees to nothing, however long it goes on", async ({ page, site }) => {
  await stopClock(page);
  await page.goto(site.url);
  const game = new Widget(page);
  await game.node.evaluate((element) => element.ready);
  await addAutoplayButton(game);
  for (const [press, words] of [
    [() => game.button("Hint").dispatchEvent("click"), "Use a hint?"],
    [() => page.keyboard.press("t"), "Use a hint?"],
    [() => game.button("Autoplay").dispatchEvent("click"), "Let the coach play?"],
    [() => page.keyboard.press("p"), "Let the coach play?"],
  ]) {
    await game.call("newGame");
    await game.play(5);
    await press();
    await expect(game.part("coach")).toContainText(words);
    for (let again = 0; again < 4; again++) {
      await page.clock.runFor(300);
      await press();
      expect(await game.part("coach").textContent()).toContain(words);
    }
    expect(Game.load(await game.call("save")).assisted).toBe(false);
  }

  // Before the first move autoplay asks nothing, so the second press has to stop it in time.
  await game.call("hint");
  await game.call("newGame");
  await page.keyboard.press("p");
  await page.clock.runFor(300);
  await page.waitForTimeout(500);
  await page.keyboard.press("p");
  await expect(game.part("coach")).toContainText("The coach has stopped playing.");
  expect(Game.load(await game.call("save"))).toMatchObject({ moves: 0, assisted: false });
});

test("an answer for an outdated board is never shown or played", async ({ game, page }) => {
  const answers = await holdAnswers(page);
  for (const key of ["t", "p"]) {
    await game.call("newGame", { seed: "outdated" });
    await page.keyboard.press(key);
    if (key === "t") {
      await game.button("Show hint").waitFor();
      await readTheCost(page);
      await page.keyboard.press(key);
    }
    await answers.arrived();
    await game.play(1);
    expect(await answers.release()).toBe(1);
    await game.expectPainted();
    await expect(marks(game)).toHaveCount(0);
    await expect(game.node.getByText(/^Move (left|right|up|down)/)).toHaveCount(0);
    expect(Game.load(await game.call("save"))).toMatchObject({ moves: 1, assisted: false });
  }
});

for (const [name, stop] of Object.entries({
  Escape: (game) => game.page.keyboard.press("Escape"),
  "a move": (game) => game.page.keyboard.press("ArrowDown"),
  undo: (game) => game.page.keyboard.press("u"),
  "its button": (game) => game.button("Stop").click(),
})) {
  test(`autoplay speeds up with its slider, and stops at ${name}`, async ({ game, page }) => {
    // A fast machine could reach 2048, whose card hides the button.
    await game.call("newGame", { seed: "speed", target: 65536 });
    await page.keyboard.press("p");
    await game.node.getByRole("slider").press("End");
    await expect.poll(() => moves(game)).toBeGreaterThan(100);
    await game.part("board").focus();
    await stop(game);
    const stoppedAt = await moves(game);
    await expect(game.part("coach")).toContainText("The coach has stopped playing.");
    await page.waitForTimeout(200);
    expect(await game.state()).toMatchObject({ moves: stoppedAt, best: 0 });
    await game.expectPainted();
  });
}

test("autoplay ends with the game, and removing the element ends the worker", async ({ host, page }) => {
  const game = await (await host('<game-2048 size="2" seed="end">')).ready();
  await game.part("board").press("p");
  await expect(game.part("outcome")).toContainText("No moves left");
  await expect(game.spoken()).toContainText("No moves left");
  await expect(game.button("Stop")).toHaveCount(0);
  expect(await game.call("hint")).toBeNull();
  await game.node.evaluate((element) => element.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'";
for (const [name, policy, workers] of [
  ["a strict policy", POLICY, 1],
  ["a policy against workers", `${POLICY}; worker-src 'none'`, 0],
  ["Trusted Types", `${POLICY}; require-trusted-types-for 'script'`, 0],
]) {
  test(`the hint is the same under ${name}`, async ({ host, page }) => {
    const headers = { "Content-Security-Policy": policy };
    const game = await (await host(`<game-2048 board="${POSITION}">`, { headers })).ready();
    expect(await game.call("hint")).toBe(await bestInNode());
    await expect.poll(() => page.workers()).toHaveLength(workers);
  });
}

test("without workers, the page goes on painting while the coach thinks", async ({ host, page }) => {
  await host("", { script: false });
  const frames = await page.evaluate(
    async ([url, board]) => {
      window.Worker = undefined;
      const coach = await (await import(url)).Coach.create();
      let [count, done] = [0, false];
      coach.analyse({ board, rules: { merge: "once", fourChance: 0.1 } }, { effort: "deep" }).then(() => {
        done = true;
      });
      for (; !done; count++) await new Promise(requestAnimationFrame);
      return count;
    },
    [`${FOLDER}coach.js`, parseBoard(POSITION)],
  );
  expect(frames).toBeGreaterThan(3);
});

test("it thinks in a worker from another origin, and from disk", async ({ host, page }) => {
  const other = await startSite();
  other.headers = { "Access-Control-Allow-Origin": "*" };
  for (const open of [
    () =>
      host(`<script type="module" src="${other.url}game-2048.js"></script><game-2048>`, { script: false }),
    () => page.goto(pathToFileURL("dist/2048.html").href),
  ]) {
    await open();
    const game = await new Widget(page).ready();
    await game.call("newGame", { board: parseBoard(POSITION) });
    expect(await game.call("hint")).toBe(await bestInNode());
    expect(page.workers()).toHaveLength(1);
  }
  other.close();
});

test("if it fails to load, the game goes on and says why, and it can be asked again", async ({
  game,
  page,
}) => {
  await page.route(COACH_WASM, (route) => route.fulfill({ status: 503 }));
  await game.button("Hint").click();
  await game.button("Show hint").click();
  await expect(game.part("notice")).toContainText("This site didn’t send one of its files.");
  await game.play(3);
  expect(Game.load(await game.call("save"))).toMatchObject({ moves: 3, assisted: false });
  await page.unrouteAll();
  expect(await game.call("hint")).toMatch(/left|right|up|down/);
});

test("a load that fails after the player has moved on is tried again", async ({ game, page }) => {
  const asked = new Promise((resolve) => page.route(COACH_WASM, resolve));
  const hint = game.call("hint");
  const route = await asked;
  await game.play(1);
  await route.fulfill({ status: 503 });
  expect(await hint).toBeNull();
  await page.unrouteAll();
  expect(await game.call("hint")).toMatch(/left|right|up|down/);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline", async ({ game, page, site }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    await reload(game);
    expect(await game.call("hint")).toMatch(/left|right|up|down/);
    expect(page.workers()).toHaveLength(1);
  });
});

test("a hint says why, and never calls a move good that breaks the corner", async ({ game }) => {
  const board = parseBoard("128 64 64 0/2 4 8 4/2 0 0 0/2 0 2 0");
  const { best } = await adviceOn(new Game({ board }));
  await game.call("newGame", { board });
  expect(await game.call("hint")).toBe(best);
  await expect(game.part("coach")).toContainText(new RegExp(`^Move ${best} That \\w+`));
  await expect(game.spoken()).toContainText(/Down: (worse|poor)/);
  await game.call("newGame", { board: parseBoard("128 32 8 0/0 0 0 0/16 4 0 0/2 0 0 0") });
  await game.call("hint");
  await expect(game.part("coach")).toContainText("Move up That keeps your 128 in its corner.");
  await expect(game.spoken()).toContainText(/Up: best · \w+: (worse|poor) · \w+: (worse|poor)$/);

  await game.call("newGame", { board: parseBoard("16384 8192 4096 2048/4 16 64 1024/0 2 4 8/0 0 0 2") });
  await game.call("hint");
  // Down breaks up the snake, so its chance is unknown.
  await expect(game.part("coach")).toContainText(/chance of making 32768 is (\d\d%)\. Left: \1 · Down: poor/);
});

test.describe("a hint with a plan", () => {
  const board = parseBoard("128 64 32 16/2 4 8 16/0 0 0 2/0 0 0 0");
  const textsOf = (tiles) => tiles.flat().map((value) => String(value || "empty"));
  test.beforeEach(async ({ game }) => {
    await game.call("newGame", { board, seed: "plan" });
    await game.call("hint");
  });

  test("rings its tiles, and names the tile that it makes", async ({ game }) => {
    const { cells, plan } = await adviceOn(new Game({ board }));
    expect([cells.length > 0, plan.moves.length > 1]).toEqual([true, true]);
    const arrows = plan.moves.slice(1).map((way) => "←↑→↓"[CIRCLE.indexOf(way)]);
    await expect(game.part("coach")).toContainText(
      new RegExp(`Then .${arrows.join("\\s")}. makes ${plan.tile}\\.`),
    );
    await expect(game.spoken()).toContainText(
      new RegExp(`Then ${plan.moves.slice(1).join(", ")} makes`, "i"),
    );
    expect(await ringed(game.node)).toEqual(indicesOf(cells));
    await game.play(1);
    expect(await ringed(game.node)).toEqual([]);
  });

  test("is shown on a ghost, which never changes the game and goes at the next move", async ({
    game,
    page,
  }) => {
    const { line, best } = await adviceOn(new Game({ board }));
    const [save, heard] = [await game.call("save"), await game.listen()];
    await game.button("Show me").click();
    for (const step of [line[0], line.at(-1)])
      await expect(game.part("ghost").locator('[part~="cell"]')).toHaveText(textsOf(step.board));
    await expect(game.part("ghost")).toHaveCount(0);
    await expect(marks(game)).toHaveAttribute("data-direction", best);
    expect([await game.call("save"), await heard()]).toEqual([save, []]);

    await game.button("Show me").click();
    await expect(game.part("ghost")).toBeVisible();
    await page.keyboard.press(arrow(best));
    expect([await game.part("ghost").count(), await moves(game)]).toEqual([0, 1]);
    await game.expectPainted();
  });

  test("opens its position in the analysis board", async ({ game }) => {
    await game.button("Analyse").click();
    const screen = await game.expectScreen("Analysis board");
    await expect(screen.getByRole("gridcell")).toHaveText(textsOf(board));
    const { best } = await adviceOn(new Game({ board }));
    await expect(screen.getByRole("listitem").first()).toContainText(new RegExp(`^${best} best`, "i"));
  });
});

test("a host can give autoplay its own button, which says first what it costs a game in progress", async ({
  game,
}) => {
  await expect(game.button("Autoplay")).toHaveCount(0);
  await addAutoplayButton(game);
  await game.play(5);
  await game.button("Autoplay").click();
  await expect(game.part("coach")).toContainText(/Let the coach play\?.*won’t set a record/);
  expect(Game.load(await game.call("save"))).toMatchObject({ moves: 5, assisted: false });
  await readTheCost(game.page);
  await game.button("Autoplay").click();
  await expect.poll(() => moves(game)).toBeGreaterThan(6);
  await expect(marks(game)).toHaveCount(0);
  await expect(game.button("Autoplay")).toHaveAttribute("aria-pressed", "true");
  await game.button("Autoplay").click();
  await expect(game.button("Autoplay")).toHaveAttribute("aria-pressed", "false");
});

test("the screen stays awake while the coach plays, and only then", async ({ game, page }) => {
  await page.evaluate(() => {
    window.locks = new Set();
    const request = async (type) => {
      const lock = { type, release: async () => locks.delete(lock) };
      locks.add(lock);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const held = () => page.evaluate(() => [...locks].map(({ type }) => type));
  await game.call("hint");
  expect(await held()).toEqual([]);
  for (const stop of [() => game.button("Stop").click(), () => game.part("menu").click()]) {
    await game.button("Let the coach play").click();
    await expect.poll(held).toEqual(["screen"]);
    // A browser takes the lock away from a hidden page, which has to ask again when it is shown.
    await page.evaluate(() => {
      locks.clear();
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await expect.poll(held).toEqual(["screen"]);
    await stop();
    await expect.poll(held).toEqual([]);
  }

  await game.backToPlay();
  await page.evaluate(() => {
    navigator.wakeLock.request = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  const before = await moves(game);
  await game.button("Let the coach play").click();
  await expect.poll(() => moves(game)).toBeGreaterThan(before + 1);
});

test("autoplay stops behind any screen or dialog, and when its button goes", async ({ host, page }) => {
  const game = await (
    await host('<game-2048 controls="autoplay learn menu picker"></game-2048><dialog id="own">Hi</dialog>')
  ).ready();
  const hiders = [
    () => game.part("menu").evaluate((button) => button.click()),
    () => game.part("learn").evaluate((button) => button.click()),
    () => game.part("setup").evaluate((button) => button.click()),
    () => game.call("replay"),
    () => page.evaluate(() => own.showModal()),
    () => game.node.evaluate((element) => element.setAttribute("controls", "score")),
  ];
  for (const hide of hiders) {
    await game.call("newGame");
    await game.part("board").press("p");
    await expect.poll(() => moves(game)).toBeGreaterThan(0);
    await hide();
    await expect(game.part("speed")).toBeHidden();
    const stoppedAt = await moves(game);
    await page.waitForTimeout(450);
    expect(await moves(game)).toBe(stoppedAt);
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog[open]")).toHaveCount(0);
    await game.expectPlay();
  }
});

test("the guard holds a blunder back until it is repeated, and makes the game assisted", async ({
  game,
  page,
}) => {
  await choose(game, { guard: "on" });
  await reload(game);
  await game.call("newGame", { seed: "guard", board: parseBoard("512 256 64 4/8 16 32 2/4 2 0 0/0 0 0 0") });
  await game.featuresLoaded();
  await page.keyboard.press("ArrowDown");
  await expect(game.part("coach")).toContainText(
    "Careful, that’s a blunder Down takes the 512 out of its corner.",
  );
  await expect(game.spoken()).toContainText("out of its corner");
  expect(Game.load(await game.call("save"))).toMatchObject({ moves: 0, assisted: true });
  await page.waitForTimeout(450);
  await page.keyboard.press("ArrowDown");
  expect(await moves(game)).toBe(1);

  await game.call("undo");
  await page.keyboard.press("ArrowDown");
  await game.button("Play it anyway").click();
  await expect(game.part("coach")).toBeHidden();
  const played = new Game({ seed: "guard", board: parseBoard("512 256 64 4/8 16 32 2/4 2 0 0/0 0 0 0") });
  played.move("down");
  expect(await game.state()).toMatchObject({ moves: 1, board: played.board });

  // Sound moves pass in the order given, however fast they come.
  await game.call("newGame", { seed: "guard" });
  const expected = new Game({ seed: "guard" });
  for (const direction of [...CIRCLE, ...CIRCLE]) {
    expected.move(direction);
    await page.keyboard.press(arrow(direction));
  }
  await expect.poll(async () => (await game.state()).board).toEqual(expected.board);

  await choose(game, { guard: "off" });
  await game.call("newGame", { seed: "guard" });
  await page.keyboard.press("ArrowDown");
  expect(Game.load(await game.call("save"))).toMatchObject({ moves: 1, assisted: false });
});
