import { Game, init } from "../../dist/core.js";
import { expectNoViolations } from "./support/axe.js";
import {
  CHAPTERS,
  isLost,
  isMet,
  isRefused,
  LESSONS,
  lesson,
  lessonsOf,
  movesUntil,
  puzzle,
} from "./support/exercises.js";
import { COACH_WASM, fetched, firstWasm } from "./support/files.js";
import { centreOf, fingersOn } from "./support/fingers.js";
import { arrow, CIRCLE, copiedBy, expect, LONG, stopClock, test, Widget } from "./support/index.js";
import { opener, openInLearn, openLearn, remark, stage, starter } from "./support/learn.js";
import { parseBoard } from "./support/model.js";
import { backedUp, databaseItems, reload } from "./support/storage.js";
import { reviewCard, reviewed } from "./support/viewer.js";
import { WORDS } from "./support/words.js";

const SWIPES = { left: [-60, 0], right: [60, 0], up: [0, -60], down: [0, 60] };
const HOUR = 3_600_000;

const arrows = (game) => stage(game).locator("[data-direction]");
const ticks = (game) => game.screen().getByRole("img", { name: "Done", exact: true });
const visit = (game, address) => game.page.evaluate((hash) => location.assign(`#${hash}`), address);
const cells = (game) => stage(game).locator('[part~="cell"]');
const button = (game, name) => stage(game).getByRole("button", { name, exact: true });
const expectShown = (game, board) =>
  expect(cells(game)).toHaveText(board.flat().map((value) => String(value || "empty")));

/** Shows Learn, and follows its links to a board. */
async function open(game, ...keys) {
  await openInLearn(game, ...keys);
  await stage(game).waitFor();
}

const openAnalysis = (game) => open(game, "analysisTitle");

async function pressAll(game, moves) {
  for (const { direction } of moves) await game.page.keyboard.press(arrow(direction));
}

/** Meets the goal on show, by asking for each move. Gives the button that leads on. */
async function followAdvice(game, move = (way) => game.page.keyboard.press(arrow(way))) {
  const onward = stage(game).getByRole("button", { name: /^(Next|Finish)$/ });
  do {
    await button(game, "Show me").click();
    const direction = await arrows(game).getAttribute("data-direction");
    await expect(remark(game)).toContainText(`Try moving ${direction}.`);
    await move(direction);
    await expect(arrows(game)).toHaveCount(0);
  } while (await button(game, "Show me").isVisible());
  await expect(remark(game)).toHaveAttribute("data-tone", "right");
  return onward;
}

async function swiperOn(game) {
  const fingers = await fingersOn(game.page);
  return async (way) => fingers.swipe(await centreOf(stage(game).getByRole("grid")), ...SWIPES[way]);
}

function gameWith512() {
  for (let seed = 0; ; seed++) {
    const [game, ways] = [new Game({ seed: String(seed) }), []];
    while (!game.over) ways.push(CIRCLE.find((way) => game.move(way)));
    if (game.board.flat().includes(512)) return { seed: String(seed), ways };
  }
}

async function loseAndReview(game) {
  await game.call("newGame", { seed: "review" });
  await game.play(5000);
  await game.button("See why").click();
  await reviewed(game);
}

async function chooseSize(game, rows, cols) {
  await stage(game).getByLabel("Rows", { exact: true }).selectOption(String(rows));
  await stage(game).getByLabel("Columns", { exact: true }).selectOption(String(cols));
}

async function leave(game) {
  await game.page.keyboard.press("Escape");
  await expect(stage(game)).toHaveCount(0);
}

test.beforeAll(() => init());

test("a beginner starts with one tap, plays by keyboard, and keeps both progress and game", async ({
  game,
  page,
  site,
}) => {
  // Five moves cannot make a 32, which would turn the lesson to this game's corner.
  await game.play(5);
  const [save, state, heard] = [await game.call("save"), await game.state(), await game.listen()];
  await game.featuresLoaded();
  expect(fetched(site, /\.wasm$/)).toEqual([firstWasm()]);
  await openLearn(game);
  await expect(game.screen().getByRole("heading", { level: 3 })).toHaveText("How tiles move");
  expect(fetched(site, COACH_WASM)).toEqual([]);
  await starter(game).click();
  await game.expectScreen("How tiles move");
  await expectShown(game, lesson("slide")().state.board);
  for (let task = 0; task < lesson("slide")().state.tasks; task++) {
    await followAdvice(game);
    await page.keyboard.press("Enter");
  }
  await game.expectScreen("Joining tiles");
  await expect(page).toHaveURL(/#learn\/lesson\/merge$/);

  for (const address of ["practice/corner", "drill/block", "analysis"]) {
    await game.backToPlay();
    await visit(game, `learn/${address}`);
    await stage(game).waitFor();
    const spoken = await game.record('[part~="screen"] [aria-live]');
    for (const key of [...CIRCLE.map(arrow), "u", "n", "h", "p"]) await page.keyboard.press(key);
    if (address !== "practice/corner") await expect.poll(spoken).toMatch(/New \d at row/);
  }
  await game.backToPlay();
  expect([await game.call("save"), await game.state(), await heard()]).toEqual([save, state, []]);

  await backedUp(page);
  await reload(game);
  await openLearn(game);
  await expect(game.screen().getByRole("heading", { level: 3 })).toHaveText("Joining tiles");
  await opener(game, "basicsChapter").click();
  await expect(ticks(game)).toHaveCount(1);
  await opener(game, "slideLesson").click();
  await game.expectScreen("How tiles move");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  /** Goes through chapters as a beginner would: by Up next, swipes and the main button. */
  async function walk(game, chapters) {
    const { page } = game;
    const { width } = await game.part("board").boundingBox();
    const swipe = await swiperOn(game);
    const expectAllInView = async () => {
      const board = stage(game).locator('[part~="board"]');
      for (const part of [remark(game), board, stage(game).getByRole("button").last()])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      expect((await board.boundingBox()).width).toBeGreaterThanOrEqual(width);
      const hidden = await remark(game).evaluate((card) =>
        [card, ...card.children].some((node) => node.scrollHeight > node.clientHeight + 2),
      );
      expect(hidden, await remark(game).textContent()).toBe(false);
      await expect(stage(game)).not.toContainText(/undefined|null|[{}]/);
    };
    await openLearn(game);
    for (const chapter of chapters) {
      await expect(starter(game)).toBeInViewport({ ratio: 1 });
      await starter(game).tap();
      const steps = [
        ...lessonsOf(chapter).map((name) => [`lesson/${name}`, lesson(name)().state.tasks]),
        [`practice/${chapter.name}`, chapter.needed],
      ];
      for (const [address, tasks] of steps) {
        await expect(page).toHaveURL(new RegExp(`#learn/${address}$`));
        for (let task = 1; task <= tasks; task++) {
          if (tasks > 1) await expect(stage(game)).toContainText(`${task} of ${tasks}`);
          await expect(button(game, "Show me")).toBeVisible();
          await expectAllInView();
          const onward = await followAdvice(game, (way) => expectAllInView().then(() => swipe(way)));
          await expectAllInView();
          await onward.tap();
        }
      }
      await game.expectScreen("Learn");
    }
    for (const chapter of chapters) {
      await opener(game, `${chapter.name}Chapter`).tap();
      await expect(ticks(game)).toHaveCount(chapter.lessons.length);
      await game.button("Back").tap();
    }
    expect((await game.state()).moves).toBe(0);
  }

  test("the first chapter needs no scrolling, on a board as large as Play's", ({ game }) =>
    walk(game, CHAPTERS.slice(0, 1)));

  test("nor does the whole path", LONG, async ({ game }) => {
    test.slow();
    await walk(game, CHAPTERS);
  });

  test("a wrong swipe is shown and taken back, and the next swipe is played at once", async ({
    game,
    page,
  }) => {
    const deal = lesson("avoid");
    const [[wrong], [right]] = [await movesUntil(deal, isRefused), await movesUntil(deal, isMet)];
    await openLearn(game);
    await expectNoViolations(page);
    await opener(game, "troubleChapter").tap();
    await opener(game, "avoidLesson").tap();
    await expectShown(game, deal().state.board);
    const swipe = await swiperOn(game);
    await swipe(wrong.direction);
    await expect(remark(game)).toContainText(new RegExp(`${wrong.direction}.*Try another move`, "i"));
    await expectShown(game, wrong.reply.line[0].board);
    await expect(stage(game).locator("[data-ring]")).toHaveCount(wrong.reply.cells.length);
    await expectShown(game, deal().state.board);
    await expectNoViolations(page);

    // With the clock stopped, only the swipe can take the wrong move back.
    await stopClock(page);
    await swipe(wrong.direction);
    await expect(arrows(game)).toHaveAttribute("data-direction", wrong.direction);
    await swipe(right.direction);
    await expect(remark(game)).not.toHaveAttribute("data-tone", "wrong");
    await page.clock.runFor(10_000);
    await page.clock.resume();
    await expectShown(game, right.state.board);
  });
});

test("a lesson is turned to the corner of the player's games, words included", async ({ game, page }) => {
  await game.call("newGame", { board: parseBoard("0 2 0 16/0 0 2 32/0 0 4 64/0 0 8 256"), seed: "turned" });
  await game.call("move", "down");
  await open(game, "cornerChapter", "cornerLesson");
  await expect(remark(game)).toContainText("bottom right corner");
  const turned = Array.from({ length: 8 }, (_, index) => lesson("corner", index)().state).find(
    ({ corner, edge }) => corner === "bottomRight" && edge === "right",
  );
  await expectShown(game, turned.board);
  const onward = await followAdvice(game);
  await expect(cells(game).last()).toHaveText(String(turned.goal.tile));
  await onward.click();
  await expect(remark(game)).toContainText("down or right");
  await button(game, "Show me").click();
  await page.keyboard.press(arrow(await arrows(game).getAttribute("data-direction")));
  await button(game, "Show me").click();
  await expect(remark(game)).toContainText(/down or right.*Try moving \w+\. \w+ moves? left/);
  await visit(game, "learn/lesson/row");
  await expect(remark(game)).toContainText("right column");
});

test("a goal can be lost by sound moves, and tried again", async ({ game }) => {
  const candidates = [
    ...LESSONS.map((name) => [`lesson/${name}`, lesson(name)]),
    ...CHAPTERS.map(({ name }) => [`practice/${name}`, puzzle(name, 0)]),
  ];
  let found;
  for (const [address, deal] of candidates) {
    const moves = await movesUntil(deal, isLost);
    found = moves && { address, deal, moves };
    if (found) break;
  }
  expect(found, "an exercise whose goal can be lost").toBeDefined();
  await visit(game, `learn/${found.address}`);
  await expectShown(game, found.deal().state.board);
  await pressAll(game, found.moves);
  await expect(remark(game)).toContainText(WORDS.en.goalLost);
  await expectShown(game, found.moves.at(-1).state.board);
  await button(game, "Try again").click();
  await expectShown(game, found.deal().state.board);
  await followAdvice(game);
});

test("a puzzle counts only at the first try, and progress travels in the export", async ({
  game,
  page,
  host,
}) => {
  const [first, second] = [puzzle("trouble", 0), puzzle("trouble", 1)];
  await open(game, "troubleChapter", "puzzles");
  await expectShown(game, first().state.board);
  await pressAll(game, await movesUntil(first, isRefused));
  await expect(remark(game)).toContainText("Try another move.");
  await (await followAdvice(game)).click();
  await expectShown(game, second().state.board);
  await pressAll(game, await movesUntil(second, isMet));
  await expect(remark(game)).toHaveAttribute("data-tone", "right");
  await leave(game);
  await expect(opener(game, "puzzles")).toContainText("1 of 5 solved");
  await expectNoViolations(page);

  const file = await game.call("exportAll");
  const guest = await (await host('<game-2048 controls="learn" storage-key="other">')).ready();
  await guest.call("importAll", file);
  await openInLearn(guest, "troubleChapter");
  await expect(opener(guest, "puzzles")).toContainText("1 of 5 solved");
});

test("an embed shows Learn only when its host asks", async ({ host }) => {
  const game = await (await host("<game-2048>")).ready();
  await expect(game.part("learn")).toHaveCount(0);
  await game.node.evaluate((element) => element.setAttribute("controls", "score learn"));
  await expect(game.part("learn")).toBeVisible();
});

test("a review is kept with its game, and leads to a lesson and to puzzles", async ({ game, page }) => {
  await loseAndReview(game);
  const story = await reviewCard(game).textContent();
  await expect.poll(async () => Object.keys(await databaseItems(page)).join()).toContain("review:");
  await page.route(COACH_WASM, (route) => route.abort());
  await reload(game);
  await reviewed(game);
  await expect(reviewCard(game)).toHaveText(story);
  await page.unroute(COACH_WASM);

  const next = game.button("Next moment");
  do await next.click();
  while (await next.isEnabled());
  await game.button("See the lesson").click();
  await expect(page).toHaveURL(/#learn\/lesson\/\w+$/);
  await game.expectScreen(WORDS.en[`${page.url().split("/").at(-1)}Lesson`]);
  await page.goBack();
  await game.button("Practise it").click();
  await expect(page).toHaveURL(/#learn\/practice\/\w+$/);
  await expect(stage(game)).toContainText("1 of 5");
  await followAdvice(game);
});

test("Up next follows a reviewed game, whose mistakes wait a day each time that their answer is shown", async ({
  game,
  page,
}) => {
  const start = Date.UTC(2027, 2, 1, 8);
  const learnAfter = async (hours) => {
    await page.clock.setSystemTime(start + hours * HOUR);
    await game.backToPlay();
    await reload(game);
    return openLearn(game);
  };
  await page.clock.setSystemTime(start);
  // A player who has never made 512 is offered the lessons first.
  const { seed, ways } = gameWith512();
  await game.call("newGame", { seed });
  await game.node.evaluate((element, all) => all.map((way) => element.move(way)), ways);
  await loseAndReview(game);
  await expect(await learnAfter(12)).toContainText("Up next, from your games");
  await expect(game.screen()).not.toContainText("from your own games");

  await expect(await learnAfter(25)).toContainText("from your own games");
  do {
    await starter(game).click();
    await expect(remark(game)).toContainText("You went wrong here");
    do {
      const onward = await followAdvice(game);
      await expect(remark(game)).toContainText("another go");
      await onward.click();
    } while ((await remark(game).textContent()).includes("You went wrong here"));
  } while ((await (await learnAfter(26)).textContent()).includes("from your own games"));
  await expect(await learnAfter(37)).not.toContainText("from your own games");
  await expect(await learnAfter(51)).toContainText("from your own games");
});

/** A drill takes its seed from `Math.random`. */
async function openDrill(game) {
  await game.page.evaluate(() => {
    Math.random = () => 0.5;
  });
  await open(game, "drills", "snakeDrill");
}

test("a drill is scored against the coach's chances", async ({ game, page }) => {
  await openDrill(game);
  await expect(stage(game).getByText(/chance of making 32768 is \d\d%/)).toBeVisible();
  await expect(remark(game)).not.toContainText("Your score");
  await expectNoViolations(page);
  await page.keyboard.press("ArrowLeft");
  await expect(remark(game)).toContainText("Your score is 100% Left was the best move.");
  await expect(stage(game)).toContainText("2 of 40");
  await page.keyboard.press("ArrowDown");
  await expect(remark(game)).toHaveAttribute("data-tone", "wrong");
  await expect(remark(game)).toContainText(/Your score is \d?\d(\.\d)?% .*down/i);
  await expect(stage(game)).toContainText("3 of 40");
  for (let turn = 0; turn < 120; turn++) await page.keyboard.press(arrow(CIRCLE[turn % 4]));
  // The keys wait in line while the coach rates each position.
  await expect(remark(game)).toContainText(/You finished|You ran out of moves/, { timeout: 60_000 });
  await leave(game);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("without its data, a drill grades the moves and gives no score", async ({ game, page }) => {
  await page.route("**/*.bin", (route) => route.abort());
  await openDrill(game);
  await expect(remark(game)).toContainText("can’t give you a score");
  await page.keyboard.press("ArrowDown");
  await expect(remark(game)).toHaveAttribute("data-tone", "wrong");
  await expect(remark(game)).toContainText(/down/i);
  await expect(stage(game)).not.toContainText("Your score");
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
    () => open(game, "cornerChapter", "puzzles"),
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

test("the analysis board has an address, takes a paste at once, and keeps its mode", async ({
  game,
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site.url}#learn/analysis`);
  await reload(game);
  await game.expectScreen(WORDS.en.analysisTitle);
  const save = await game.call("save");
  const field = stage(game).getByLabel("Or paste a position");
  const paste = async (rows) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), rows.replaceAll("/", "\n"));
    await page.keyboard.press("ControlOrMeta+v");
  };
  const expectTaken = async (rows) => {
    await paste(rows);
    await expectShown(game, parseBoard(rows));
    await expect(stage(game).getByRole("listitem").first()).toContainText("best");
    await expect(
      stage(game)
        .getByText(/^Cascade/)
        .first(),
    ).toBeVisible();
    await expect(field).toBeHidden();
  };
  const rowsWith = (tile) => `2 4 8 16/0 0 0 ${tile}/0 0 0 0/0 0 0 0`;
  await button(game, "Set tiles").click();
  await stage(game).getByLabel("Mode").selectOption("cascade");
  await expectTaken(rowsWith(32));
  await expectTaken(rowsWith(64));

  await paste(rowsWith(265));
  await expect(remark(game)).toContainText("265");
  await expect(field).toHaveValue(/265/);
  await expectShown(game, parseBoard(rowsWith(64)));
  await field.selectText();
  await paste(rowsWith(127));
  await expect(remark(game)).toContainText("127");
  await field.selectText();
  await expectTaken(rowsWith(128));
  expect(await game.call("save")).toBe(save);
});

test("the analysis board shows no old verdicts while the coach thinks", async ({ game }) => {
  await openAnalysis(game);
  const verdicts = stage(game).getByRole("listitem");
  await expect(verdicts.first()).toContainText("best");
  // The coach's answer cannot come in the same task as the move.
  const left = await stage(game).evaluate((screen) => {
    screen.querySelector("li button").click();
    return screen.querySelectorAll("li, [data-direction]").length;
  });
  expect(left).toBe(0);
  await expect(verdicts.first()).toContainText("best");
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
    await open(game, "cornerChapter", "puzzles");
    await followAdvice(game);
    await game.backToPlay();
    await openAnalysis(game);
    await expect(stage(game).getByRole("listitem").first()).toContainText("best");
  });
});
