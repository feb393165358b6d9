import { Coach } from "../../dist/coach.js";
import { Game, init } from "../../dist/core.js";
import { expectNoViolations } from "./support/axe.js";
import { holdAnswers, indicesOf, reviewOf, ringed } from "./support/coach.js";
import { boxOf, centreOf, fingersOn, inkOf, overlap } from "./support/fingers.js";
import { arrow, CIRCLE, expect, test } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { databaseItems, longSave, reload } from "./support/storage.js";
import { expectShown, press, reviewCard, reviewed, rewound, viewer } from "./support/viewer.js";
import { phrase, WORDS } from "./support/words.js";

const directionOf = (branch) => branch.line[0].turn.direction;
const arrows = (game) => viewer(game).locator('[part~="hints"] > *');
const LAPTOP = { width: 1366, height: 768 };
const SWIPES = { left: [-60, 0], right: [60, 0], up: [0, -60], down: [0, 60] };

function lostGame(options) {
  const game = new Game({ seed: "review", ...options });
  while (CIRCLE.some((direction) => game.move(direction)));
  return game;
}

/** The review of a save from Node, with each moment's number, move and board gathered in `turns`. */
async function expectedOf(save) {
  const review = await reviewOf(Game.load(save));
  const turns = review.moments.map((number) => {
    const { moment, played } = review.moves[number - review.skipped - 1];
    const { board } = rewound(save, number - 1);
    return { ...moment, number, board, playedWay: played, betterWay: directionOf(moment.better) };
  });
  expect(turns).not.toEqual([]);
  return { ...review, turns };
}

/** Loses a game in Play, and asks why. */
async function loseAndReview(game, options, begin = async () => {}) {
  await game.call("newGame", { seed: "review", ...options });
  await begin();
  await game.play(5000);
  await game.button(phrase("review")).click();
  return expectedOf(await game.call("save"));
}

async function reviewInViewer(game, save) {
  await game.call("replay", save);
  await game.link("Review this game").click();
}

/** Gives all that the screen says of each moment: its question, its answer, and both of its lines. */
async function readMoments(game, turns) {
  const said = [];
  const read = async () => said.push(await viewer(game).innerText());
  await reviewed(game);
  for (const { playedWay, betterWay } of turns) {
    await read();
    for (const name of ["Show the answer", `See ${playedWay}`, `See ${betterWay}`]) {
      await press(game, name);
      await read();
    }
    await press(game, "Next moment");
  }
  return said.join("\n");
}

test.beforeAll(() => init());

test("coach.review has an entry for each move, tells its progress, and leaves the game alone", async () => {
  const game = lostGame();
  game.undo();
  const [save, shares] = [game.save(), []];
  const { accuracy, moves, moments } = await reviewOf(game, { onProgress: (share) => shares.push(share) });
  expect(moves).toHaveLength(game.moves);
  expect(accuracy > 0.3 && accuracy < 0.9).toBe(true);
  expect(moments.length > 0 && moments.length <= 5).toBe(true);
  for (const number of moments) expect(moves[number - 1].mark).toMatch(/mistake|blunder/);
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.at(-1)).toBe(1);
  expect(game.save()).toBe(save);
  expect(await reviewOf(new Game())).toMatchObject({ accuracy: 1, moves: [], moments: [] });
});

test("coach.review can be cancelled, and refuses what is no game", async () => {
  const [coach, cancel] = [await Coach.create(), new AbortController()];
  const game = Game.load(await longSave(50_000));
  const onProgress = () => cancel.abort(new Error("enough"));
  await expect(coach.review(game, { signal: cancel.signal, onProgress })).rejects.toThrow("enough");
  await expect(coach.review({ board: game.board, rules: game.rules })).rejects.toThrow("needs a Game");
  const blocked = Uint8Array.of(2, 2, 0, 0, 0, 0, 0, 1, 0, 0, 0, 255, 1, 1, 0, 0);
  for (const bytes of [
    new Uint8Array(),
    blocked,
    new Uint8Array(999).fill(8),
    new Uint8Array(99).fill(200),
  ]) {
    const forged = { rules: game.rules, transcript: () => bytes };
    await expect(coach.review(forged)).rejects.toThrow("not the moves of a game");
  }
  expect((await coach.analyse(game, { effort: "quick" })).best).toMatch(/^(left|right|up|down)$/);
  coach.dispose();
});

test("a review asks first, takes answers by key, shows both results, and plays on", async ({
  game,
  page,
}) => {
  await page.setViewportSize(LAPTOP);
  const inPlay = await game.part("board").boundingBox();
  const { turns, isCalibrated } = await loseAndReview(game);
  const [{ number, board, playedWay, betterWay, cells, ...branches }] = turns;
  await reviewed(game);
  await expect(reviewCard(game)).toContainText(
    `The game turned here, at move ${number} You moved ${playedWay}.`,
  );
  await expectShown(game, board);
  expect(await viewer(game).getByRole("grid").boundingBox()).toEqual(inPlay);
  await expect(viewer(game).getByRole("img", { name: `turned at move ${number}.` })).toBeVisible();
  await expect(viewer(game)).not.toContainText(/accura/i);

  await page.keyboard.press(arrow(playedWay));
  await expect(reviewCard(game)).toContainText("That’s the move that was played.");
  expect([await arrows(game).count(), await ringed(viewer(game))]).toEqual([0, []]);
  await page.keyboard.press(arrow(betterWay));
  await expect(reviewCard(game)).toContainText(`Yes, ${betterWay} is better`);
  await expect(arrows(game)).toHaveAttribute("data-direction", betterWay);
  expect(await ringed(viewer(game))).toEqual(indicesOf(cells));
  await expectNoViolations(page);

  for (const [index, side] of ["played", "better"].entries()) {
    const branch = branches[side];
    const [{ board: after }] = branch.line;
    const result = reviewCard(game).getByRole("figure").nth(index);
    await expect(result).toContainText(new RegExp(`${side}: ${directionOf(branch)}`, "i"));
    expect((await result.textContent()).endsWith("%")).toBe(isCalibrated);
    await expect(result.getByRole("img")).toHaveAccessibleName(
      after.map((row) => row.map((value) => value || "empty").join(", ")).join("; "),
    );
    await press(game, `See ${directionOf(branch)}`);
    await expect(reviewCard(game)).toContainText(WORDS.en[`${side}Line`]);
    await expectShown(game, after);
    expect(await ringed(viewer(game))).toEqual(indicesOf(branch.cells));
  }

  await press(game, "Play on from here");
  await game.expectPlay();
  expect(await game.state()).toMatchObject({ board, over: false });
  await expect.poll(() => page.workers().length).toBe(0);
});

for (const [locale, lang, colorScheme] of [
  ["en", "en", "light"],
  ["zh-CN", "zh-Hans", "dark"],
]) {
  test.describe(`on a small phone, in ${locale}`, () => {
    test.use({ locale, colorScheme, hasTouch: true, viewport: { width: 320, height: 568 } });

    test("a review takes answers by swipe", async ({ game, page }) => {
      const [{ board, playedWay, betterWay }] = (await loseAndReview(game)).turns;
      const words = WORDS[lang];
      await expect(reviewCard(game)).toContainText(words.answerBySwipe);
      const grid = viewer(game).getByRole("grid");
      await expect(grid.getByRole("gridcell")).toHaveText(
        board.flat().map((value) => String(value || words.empty)),
      );
      const [fingers, centre] = [await fingersOn(page), await centreOf(grid)];
      await fingers.swipe(centre, ...SWIPES[playedWay]);
      await expect(reviewCard(game)).toContainText(words.sameMove);
      await fingers.swipe(centre, ...SWIPES[betterWay]);
      await expect(arrows(game)).toHaveAttribute("data-direction", betterWay);
      await expect(reviewCard(game)).toHaveAttribute("data-tone", "right");
      await expect(game.button(phrase("playOn"))).toBeInViewport({ ratio: 1 });
      await expect(viewer(game)).not.toContainText(/[{}]|undefined|null/);
      await expectNoViolations(page);
    });
  });
}

test("on a phone, a review's board is as large as Play's", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const { width, height } = await game.part("board").boundingBox();
  await loseAndReview(game);
  await press(game, "Show the answer");
  expect(await viewer(game).getByRole("grid").boundingBox()).toMatchObject({ width, height });
});

test("a review goes through its moments in order, and ends with one thing to work on", async ({ game }) => {
  const { turns, habit } = await loseAndReview(game);
  await reviewed(game);
  await expect(game.button("Previous moment")).toBeDisabled();
  for (const [index, { number, board, betterWay }] of turns.entries()) {
    await expect(viewer(game)).toContainText(`Moment ${index + 1} of ${turns.length}`);
    await expect(reviewCard(game)).toContainText(new RegExp(`move ${number}\\b`, "i"));
    await expectShown(game, board);
    await press(game, "Show the answer");
    await expect(reviewCard(game)).toContainText(`Moving ${betterWay} was better`);
    await press(game, "Next moment");
  }
  await expect(reviewCard(game)).toContainText(
    `One thing to work on ${WORDS.en[`${habit?.kind ?? "parted"}Habit`]}`,
  );
  await expect(game.button("Next moment")).toBeDisabled();
  await press(game, "Previous moment");
  await expect(reviewCard(game)).toContainText(`Moving ${turns.at(-1).betterWay} was better`);
});

test("the first moment can be answered before the review ends", async ({ game, page }) => {
  // The worker's last message is the whole review.
  const answers = await holdAnswers(page);
  const [{ number, betterWay }] = (await loseAndReview(game)).turns;
  await expect(reviewCard(game)).toContainText(`at move ${number} `);
  await expect(game.button("Next moment")).toBeDisabled();
  await page.keyboard.press(arrow(betterWay));
  await answers.arrived();
  await answers.release();
  await reviewed(game);
  await expect(reviewCard(game)).toContainText(`Yes, ${betterWay} is better`);
});

test.describe("no mistake is called yours", () => {
  test.use({ viewport: LAPTOP });
  /** The question is put to whoever reads it. */
  const withoutQuestion = (said) => said.replaceAll("Can you find a better one?", "");

  test("in somebody else's game", async ({ game }) => {
    const save = lostGame().save();
    await reviewInViewer(game, save);
    const said = await readMoments(game, (await expectedOf(save)).turns);
    expect(said).toContain("The move played was");
    expect(withoutQuestion(said)).not.toMatch(/\byour?\b/i);
    await expect(reviewCard(game)).toContainText("That’s the end of the review");
    await expect(viewer(game)).not.toContainText(/\byour?\b/i, { useInnerText: true });
  });

  test("in an assisted game", async ({ game }) => {
    const { turns } = await loseAndReview(game, {}, () => game.call("hint"));
    expect(withoutQuestion(await readMoments(game, turns))).not.toMatch(/\byour?\b/i);
    await expect(viewer(game)).not.toContainText(/your (chance|mistakes)/i);
  });
});

test("a review that is not calibrated shows no estimated percentage", async ({ game, page }) => {
  await page.setViewportSize(LAPTOP);
  // A game this short says too little about its player.
  const board = parseBoard("1024 512 256 128/8 16 32 64/128 4 0 0/256 2 0 0");
  const { turns, isCalibrated } = await loseAndReview(game, { board });
  expect(isCalibrated).toBe(false);
  const said = await readMoments(game, turns);
  expect(said).toContain("How safe the position was.");
  // A risk within a few moves is counted, not estimated.
  expect(said.replace(/.* risk (of|that) .*/g, "")).not.toContain("%");
  await expect(viewer(game)).not.toContainText("%");
});

test("Analyse opens the position on show, and its verdicts agree with the review's", async ({
  game,
  page,
}) => {
  const { turns } = await loseAndReview(game);
  const expectAnalysed = async ({ board, playedWay, betterWay, good }) => {
    const screen = await game.expectScreen("Analysis board");
    await expect(screen.getByRole("gridcell")).toHaveText(
      board.flat().map((value) => String(value || "empty")),
    );
    const verdictOn = (way) => screen.getByRole("listitem").filter({ hasText: new RegExp(`^${way} `, "i") });
    await expect(verdictOn(betterWay)).toHaveText(/^\w+ best/);
    await expect(verdictOn(playedWay)).toHaveText(/^\w+ (worse|poor)/);
    for (const way of good) await expect(verdictOn(way)).toHaveText(/^\w+ (best|good)/);
  };
  await reviewed(game);
  for (const [index, turn] of turns.entries()) {
    await expect(viewer(game)).toContainText(`Moment ${index + 1} of`);
    await press(game, "Show the answer");
    await press(game, "Analyse");
    await expectAnalysed(turn);
    await page.goBack();
    await press(game, "Next moment");
  }
  await press(game, "Watch the game");
  await viewer(game)
    .getByRole("slider")
    .fill(String(turns[0].number - 1));
  await press(game, "Analyse");
  await expectAnalysed(turns[0]);
});

for (const [rows, cols] of [
  [3, 3],
  [2, 3],
  [2, 5],
]) {
  test(`on ${rows}×${cols} no arrow covers a digit, and a better move is never worth less`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const { turns } = await loseAndReview(game, { rows, cols });
    await reviewed(game);
    for (const { played, better } of turns) {
      expect(better.points ?? better.chance).toBeGreaterThanOrEqual(played.points ?? played.chance);
      await press(game, "Show the answer");
      await game.frame();
      const digits = await inkOf(viewer(game).getByRole("grid").locator('[part~="tile"]'));
      expect(digits).not.toEqual([]);
      const box = await boxOf(arrows(game));
      expect(digits.filter((ink) => overlap(box, ink))).toEqual([]);
      await press(game, "Next moment");
    }
  });
}

test("a review shows its progress, and can be cancelled", async ({ game, page }) => {
  await reviewInViewer(game, await longSave(50_000));
  await expect
    .poll(() =>
      viewer(game)
        .getByRole("progressbar")
        .evaluate(({ value }) => value),
    )
    .toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1);
  await press(game, "Cancel");
  await game.expectScreen("Replay");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a review is kept only once it has had the endgame table", async ({ game, page }) => {
  const board = parseBoard("16384 8192 1024 0/4096 2048 512 0/0 0 0 2/0 0 2 0");
  await game.call("newGame", { board, seed: "late" });
  await game.play(3);
  const reviewsAfterOne = async () => {
    await game.call("replay");
    await game.link("Review this game").click();
    await expect(viewer(game)).toContainText(/Moment 1 of|no clear mistakes/);
    return Object.keys(await databaseItems(page)).filter((key) => key.startsWith("review:")).length;
  };
  await page.route("**/*.bin", (route) => route.abort());
  expect(await reviewsAfterOne()).toBe(0);
  await page.unroute("**/*.bin");
  await reload(game);
  expect(await reviewsAfterOne()).toBe(1);
});
