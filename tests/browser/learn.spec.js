import { readFileSync } from "node:fs";
import { Game, init } from "../../dist/core.js";
import { expectNoViolations } from "./support/axe.js";
import { COACH_WASM, fetched, firstWasm } from "./support/files.js";
import { centreOf, fingersOn } from "./support/fingers.js";
import { arrow, CIRCLE, copiedBy, expect, test, Widget } from "./support/index.js";
import { mistakesOpener, opener, openLearn, puzzleOpener, remark, stage } from "./support/learn.js";
import { parseBoard } from "./support/model.js";
import { backedUp, databaseItems, reload } from "./support/storage.js";
import { reviewCard, reviewed } from "./support/viewer.js";

const tasksIn = (file) =>
  readFileSync(`data/${file}.txt`, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("; "))
    .map(([name, board, line = "", rival]) => ({
      name,
      board: parseBoard(board),
      line: line.match(/[a-z]+/g),
      rival,
    }));

const cells = (game) => stage(game).locator('[part~="cell"]');
const button = (game, name) => stage(game).getByRole("button", { name, exact: true });
const expectShown = (game, board) =>
  expect(cells(game)).toHaveText(board.flat().map((value) => String(value || "empty")));

/** The board on the stage. Its cells get their text some time after its tiles are painted. */
async function shown(game) {
  await game.frame();
  const isLabelled = (screen) => {
    const rows = screen.querySelectorAll('[role="row"]');
    const tiles = [...screen.querySelectorAll('[part~="tile"]')];
    return (
      [...screen.querySelectorAll('[part~="cell"]')].filter((cell) => cell.textContent !== "empty").length ===
        tiles.length &&
      tiles.every(({ dataset: { row, col, value } }) => rows[row].children[col].textContent === value)
    );
  };
  await expect.poll(() => stage(game).evaluate(isLabelled)).toBe(true);
  return (await cells(game).allTextContents()).join(" ");
}

/** Shows Learn, and follows one of its links. */
async function open(game, link) {
  await openLearn(game);
  await link.click();
  await stage(game).waitFor();
}

const openAnalysis = (game) => open(game, opener(game, "analysisTitle"));

async function chooseSize(game, rows, cols) {
  await stage(game).getByLabel("Rows", { exact: true }).selectOption(String(rows));
  await stage(game).getByLabel("Columns", { exact: true }).selectOption(String(cols));
}

async function leave(game) {
  await game.page.keyboard.press("Escape");
  await expect(stage(game)).toHaveCount(0);
}

test.beforeAll(() => init());

test("every lesson can be played by keyboard, and none touches the player's game", async ({
  game,
  page,
  site,
}) => {
  await game.play(20);
  const [save, state, heard] = [await game.call("save"), await game.state(), await game.listen()];
  await game.featuresLoaded();
  expect(fetched(site, /\.wasm$/)).toEqual([firstWasm()]);
  site.requests.length = 0;
  await open(game, opener(game, "slideLesson"));
  expect(fetched(site, /\.js$/)).not.toEqual([]);
  for (const { board, line } of tasksIn("lessons")) {
    await expectShown(game, board);
    await expect(remark(game)).not.toContainText(/undefined|[{}]/);
    for (const direction of line) await page.keyboard.press(arrow(direction));
    await expect(remark(game)).toContainText("Yes!");
    await expect(stage(game)).not.toContainText(/undefined|null|[{}]/);
    await page.keyboard.press("Enter");
  }
  await expect(stage(game)).toHaveCount(0);
  await expect(game.node.getByRole("img", { name: "Done" })).toHaveCount(10);
  expect([await game.call("save"), await game.state(), await heard()]).toEqual([save, state, []]);
  expect(fetched(site, COACH_WASM)).toEqual([]);

  await backedUp(page);
  await reload(game);
  await openLearn(game);
  await expect(game.node.getByRole("img", { name: "Done" })).toHaveCount(10);
});

test("the address follows the lesson, and each lesson's link opens that lesson", async ({ game, page }) => {
  await open(game, opener(game, "slideLesson"));
  for (const key of ["ArrowLeft", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await game.expectScreen("Joining tiles");
  await expect(page).toHaveURL(/#learn\/lesson\/merge$/);
  await leave(game);
  await opener(game, "slideLesson").click();
  await game.expectScreen("How tiles move");
});

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test("a wrong swipe is shown and explained, and then taken back", async ({ game, page }) => {
    await openLearn(game);
    await expectNoViolations(page);
    await opener(game, "avoidLesson").click();
    const [fingers, { board }] = [
      await fingersOn(page),
      tasksIn("lessons").find(({ name }) => name === "avoid"),
    ];
    const centre = await centreOf(stage(game).getByRole("grid"));
    await fingers.swipe(centre, 0, 60);
    await expect(remark(game)).toContainText("Down takes the 256 out of its corner.");
    await expect(stage(game).locator("[data-ring]")).toHaveText(["256"]);
    await expectNoViolations(page);
    await button(game, "Try again").tap();
    await expectShown(game, board);
    await button(game, "Show me").tap();
    await expect(remark(game)).toHaveText("The answer is Right. Try it.");
    await button(game, "Right").tap();
    await expect(remark(game)).toContainText("Yes! That keeps your 256 in its corner.");
    for (const name of ["Next", "Right"]) await expect(button(game, name)).toBeInViewport({ ratio: 1 });
    expect((await game.state()).moves).toBe(0);
  });
});

test("a puzzle counts only at the first try, and progress travels in the export", async ({
  game,
  page,
  host,
}) => {
  const [first, second] = tasksIn("puzzles").filter(({ name }) => name === "survival hard");
  await open(game, puzzleOpener(game, "survival", "hard"));
  await expectShown(game, first.board);
  await page.keyboard.press(arrow(first.rival));
  await expect(remark(game)).toContainText("the risk of losing within five moves");
  for (const key of ["Enter", arrow(first.line[0]), "Enter"]) await page.keyboard.press(key);
  await expectShown(game, second.board);
  await page.keyboard.press(arrow(second.line[0]));
  await expect(remark(game)).toContainText("Yes! It cuts your risk");
  await leave(game);
  await expect(puzzleOpener(game, "survival", "hard")).toHaveText("Hard 1 solved");
  await expectNoViolations(page);

  const file = await game.call("exportAll");
  const guest = await (await host('<game-2048 controls="learn" storage-key="other">')).ready();
  await guest.call("importAll", file);
  await openLearn(guest);
  await expect(puzzleOpener(guest, "survival", "hard")).toHaveText("Hard 1 solved");
});

test("an embed shows Learn only when its host asks", async ({ host }) => {
  const game = await (await host("<game-2048>")).ready();
  await expect(game.part("learn")).toHaveCount(0);
  await game.node.evaluate((element) => element.setAttribute("controls", "score learn"));
  await expect(game.part("learn")).toBeVisible();
});

test("a review is kept with its game, and its mistakes come back until solved", async ({ game, page }) => {
  await game.call("newGame", { seed: "review" });
  await game.play(5000);
  await game.button("See why").click();
  await reviewed(game);
  const story = await reviewCard(game).textContent();
  await expect.poll(async () => Object.keys(await databaseItems(page)).join()).toContain("review:");
  await page.route(COACH_WASM, (route) => route.abort());
  await reload(game);
  await reviewed(game);
  await expect(reviewCard(game)).toHaveText(story);
  await game.backToPlay();

  await open(game, mistakesOpener(game));
  const answers = new Map();
  for (let isOpen = true; isOpen; isOpen = await stage(game).isVisible()) {
    await expect(remark(game)).toContainText("You went wrong here");
    const board = await shown(game);
    const isKnown = answers.has(board);
    if (!isKnown) {
      await button(game, "Show me").click();
      answers.set(board, (await remark(game).textContent()).match(/answer is (\w+)/)[1]);
    }
    await button(game, answers.get(board)).click();
    expect((await remark(game).textContent()).includes("another go")).toBe(!isKnown);
    await button(game, "Next").click();
    await expect(button(game, "Next")).toHaveCount(0);
  }
  await expect(game.screen()).toContainText("When you review a game");
});

/** A drill takes its seed from `Math.random`. */
async function openDrill(game) {
  await game.page.evaluate(() => {
    Math.random = () => 0.5;
  });
  await open(game, opener(game, "snakeDrill"));
}

test("a drill is scored against the coach's chances", async ({ game, page }) => {
  await openDrill(game);
  await expect(stage(game).getByText(/chance of making 32768 is \d\d%/)).toBeVisible();
  await expectNoViolations(page);
  await page.keyboard.press("ArrowLeft");
  await expect(remark(game)).toHaveText("Left was the best move.");
  await expect(stage(game)).toContainText("2 of 40 · Score 100%");
  await page.keyboard.press("ArrowDown");
  await expect(remark(game)).toContainText(/Down: [\d.]+% · /);
  await expect(stage(game)).toContainText(/3 of 40 · Score \d?\d(\.\d)?%/);
  for (let turn = 0; turn < 120; turn++) await page.keyboard.press(arrow(CIRCLE[turn % 4]));
  // The keys wait in line while the coach rates each position.
  await expect(remark(game)).toContainText(/^You finished|^You ran out of moves/, { timeout: 60_000 });
  await leave(game);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("without its data, a drill grades the moves and gives no score", async ({ game, page }) => {
  await page.route("**/*.bin", (route) => route.abort());
  await openDrill(game);
  await expect(remark(game)).toContainText("can’t give you a score");
  await page.keyboard.press("ArrowDown");
  await expect(remark(game)).toContainText(/Down: (poor|worse) · Left: best/);
  await expect(stage(game)).not.toContainText("Score");
});

test("the analysis board sets a position, tries a line, and shares it", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openAnalysis(game);
  await button(game, "Set tiles").click();
  await chooseSize(game, 2, 3);
  await button(game, "Row 1, column 1: empty").click();
  await button(game, "Row 1, column 1: 2").click();
  for (const key of ["ArrowRight", "4", "ArrowDown", "1", "2", "ArrowLeft", "8", "Delete"])
    await page.keyboard.press(key);
  await expectShown(game, parseBoard("4 4 0/0 128 0"));
  await expectNoViolations(page);
  await stage(game).getByLabel("Or paste a position").fill("4 4 3");
  await stage(game).getByLabel("Or paste a position").blur();
  await expect(remark(game)).toHaveAttribute("data-tone", "wrong");
  await stage(game).getByLabel("Or paste a position").clear();
  await button(game, "Analyse").click();
  await expect(stage(game).getByRole("listitem")).toHaveText(Array(3).fill(/about \d+ more points/));

  await page.keyboard.press("ArrowLeft");
  await stage(game).getByLabel("New tile").selectOption("1,2,4");
  await expectShown(game, parseBoard("8 0 0/128 0 4"));
  await cells(game).nth(1).click({ force: true });
  await expectShown(game, parseBoard("8 2 0/128 0 0"));
  await expectNoViolations(page);
  await button(game, "Undo").click();
  await expectShown(game, parseBoard("4 4 0/0 128 0"));
  await button(game, "Redo").click();
  const link = await copiedBy(page, () => button(game, "Copy link").click());

  const other = await context.newPage();
  await other.goto(link);
  const friend = await new Widget(other).ready();
  await expectShown(friend, parseBoard("8 2 0/128 0 0"));
  expect(Game.load(await friend.call("save")).custom).toBe(false);
  await other.goto(link.slice(0, -5));
  await expect(friend.part("notice")).toContainText("cut off");
});

test("a mistyped position is named, and no other board is analysed in its place", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openAnalysis(game);
  await button(game, "Set tiles").click();
  const field = game.node.getByLabel("Or paste a position");
  const cause = game.node.getByRole("status").filter({ hasText: "265" });
  await field.fill("2 4 8 16\n0 0 0 265\n0 0 0 0\n0 0 0 0");
  for (const name of ["Analyse", "Analyse", "Copy link"]) {
    await button(game, name).click();
    await expect(cause).toBeInViewport();
    await expect(field).toBeVisible();
  }
  await field.fill("2 4 8 16\n0 0 0 256\n0 0 0 0\n0 0 0 0");
  await button(game, "Analyse").click();
  await expect(button(game, "Set tiles")).toBeVisible();
  await expectShown(game, parseBoard("2 4 8 16/0 0 0 256/0 0 0 0/0 0 0 0"));
});

test("a paste or a drop on a screen or a sheet leaves it open, and the player's game alone", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("64 8\n0 0"));
  const paste = () => page.keyboard.press("ControlOrMeta+v");
  const isDropTaken = (node) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["64 8\n0 0"], "game"));
    const options = { dataTransfer, bubbles: true, composed: true, cancelable: true };
    return ["dragover", "drop"].every((type) => !node.dispatchEvent(new DragEvent(type, options)));
  };
  // With the importer loaded, a paste that is taken shows Play before the next key.
  await paste();
  await expect.poll(game.state).toMatchObject({ board: parseBoard("64 8/0 0") });
  await game.call("newGame", { seed: "mine" });
  await game.play(5);
  const save = await game.call("save");

  const cover = game.part("screen", "dialog");
  for (const show of [
    () => game.part("menu").click(),
    () => game.part("setup").click(),
    () => game.call("replay"),
    () => open(game, puzzleOpener(game, "corner", "easy")),
  ]) {
    await show();
    await expect(cover).toBeVisible();
    await paste();
    expect(await cover.evaluate(isDropTaken)).toBe(true);
    await game.frame();
    await expect(cover).toBeVisible();
    if (await game.part("dialog").count()) await page.keyboard.press("Escape");
    await game.backToPlay();
  }

  await openAnalysis(game);
  await button(game, "Set tiles").click();
  expect(await game.node.getByLabel("Or paste a position").evaluate(isDropTaken)).toBe(true);
  await paste();
  await expectShown(game, parseBoard("64 8/0 0"));
  expect(await game.call("save")).toBe(save);
});

test("setting tiles drops a solution that is under way", async ({ game, page }) => {
  await openAnalysis(game);
  await button(game, "Set tiles").click();
  await chooseSize(game, 2, 4);
  await button(game, "Row 1, column 1: empty").click();
  await button(game, "Analyse").click();
  await expect(remark(game)).toContainText("working this board out");
  await button(game, "Set tiles").click();
  // Progress is told every 100 ms.
  await page.waitForTimeout(500);
  await expect(remark(game)).toContainText("Tap a cell");
});

test("an analysis that fails is no longer busy", async ({ game, page }) => {
  await page.route(COACH_WASM, (route) => route.fulfill({ status: 503 }));
  await openAnalysis(game);
  await expect(remark(game)).toContainText("This site didn’t send one of its files.");
  await expect(stage(game).getByRole("list", { includeHidden: true })).not.toHaveAttribute("aria-busy");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Learn works offline", async ({ game, page, site }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    await reload(game);
    await open(game, puzzleOpener(game, "corner", "easy"));
    await expect(remark(game)).toContainText("Can you find it?");
    await leave(game);
    await openAnalysis(game);
    await expect(stage(game).getByRole("listitem").first()).toContainText("best");
  });
});
