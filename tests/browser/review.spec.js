import { Coach } from "../../dist/coach.js";
import { Game, init } from "../../dist/core.js";
import { expectNoViolations } from "./support/axe.js";
import { inkOf, overlap } from "./support/fingers.js";
import { arrow, expect, test } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { databaseItems, longSave, reload } from "./support/storage.js";
import { expectShown, position, press, rewound, viewer, worstMoves } from "./support/viewer.js";
import { phrase, WORDS } from "./support/words.js";

const named = (direction) => direction[0].toUpperCase() + direction.slice(1);
const directionOf = (branch) => branch.line[0].turn.direction;

function lostGame(options) {
  const game = new Game({ seed: "review", ...options });
  while (["left", "up", "right", "down"].some((direction) => game.move(direction)));
  return game;
}

async function reviewOf(game, options) {
  const coach = await Coach.create();
  return coach.review(game, options).finally(() => coach.dispose());
}

/** Opens the viewer's review of a lost game, and gives the same review from the API. */
async function openReview(widget, options) {
  const game = lostGame(options);
  await widget.call("replay", game.save());
  await press(widget, "Review this game");
  const review = await reviewOf(game);
  await expect(worstMoves(widget).getByRole("listitem")).toHaveCount(review.moments.length);
  return { ...review, save: game.save() };
}

const arrows = (game) => viewer(game).locator('[part~="hints"] > *');
/** What is said of one mistake. The viewer's first live region is the board's caption. */
const remark = (game) => viewer(game).locator("[aria-live]").nth(1);
const comparison = (game) => viewer(game).getByRole("group", { name: / was played, but .* was better/ });

/** The buttons for the move that was "played" or is "better", and for the moves that follow it. */
const lineOf = (game, side) => comparison(game).locator("> *", { hasText: side }).getByRole("button");

const ringed = (game) =>
  viewer(game)
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.flatMap((cell, index) => (cell.dataset.ring ? [index] : [])));
const indices = (cells) => cells.map(({ row, col }) => row * 4 + col);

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

for (const [locale, lang, colorScheme] of [
  ["en", "en", "light"],
  ["zh-CN", "zh-Hans", "dark"],
]) {
  /** Matches a phrase, with whole numbers for its values. */
  const filled = (key) => new RegExp(WORDS[lang][key].replace(/{\w+}/g, "\\d+%?"));

  test.describe(`in ${locale}`, () => {
    test.use({ locale, colorScheme, viewport: { width: 320, height: 568 } });

    test("a lost game opens on its story, and its worst move can be tried again", async ({ game, page }) => {
      const save = lostGame().save();
      await game.call("load", save);
      await game.button(phrase("review")).click();
      await expect(viewer(game).getByRole("status").first()).toContainText(filled("storyLost"));
      await expect(viewer(game).getByRole("status").first()).toBeInViewport();
      await expect(viewer(game).locator("progress")).toHaveCount(0);
      await expect(viewer(game).getByRole("img")).toHaveAccessibleName(/\d+%/);
      await expect(viewer(game)).toContainText(filled("accuracy"));

      const worst = worstMoves(game).getByRole("button").first();
      const move = Number((await worst.locator("b").textContent()).match(/\d+/)[0]);
      await worst.click();
      await expect(remark(game)).toHaveText(await worst.locator("span").textContent());
      await expect(remark(game)).toBeInViewport();
      await expect(arrows(game)).toHaveCount(2);
      await expect(viewer(game)).not.toContainText(/[{}]|undefined|null/);
      await expectNoViolations(page);
      await press(game, phrase("tryFromHere"));
      await expect
        .poll(() => game.state())
        .toMatchObject({ board: rewound(save, move - 1).board, over: false });
      await expect.poll(() => page.workers().length).toBe(0);
    });
  });
}

test("a moment plays both moves and what follows, and leads to the next mistake", async ({ game }) => {
  const { moves, moments, save } = await openReview(game);
  const number = moments.find((each) => moves.slice(each).some(({ moment }) => moment));
  const { moment } = moves[number - 1];
  await viewer(game)
    .getByRole("button", { name: `Move ${number} ·` })
    .click();
  await expect.poll(() => ringed(game)).toEqual(indices(moment.cells));
  for (const side of ["played", "better"]) {
    const [branch, buttons] = [moment[side], lineOf(game, side)];
    await expect(buttons.first()).toHaveText(
      `${side} ${named(directionOf(branch))} ${Math.round(100 * branch.chance)}%`,
    );
    for (const [step, { board }] of branch.line.entries()) {
      await buttons.nth(step).click();
      await expectShown(game, board);
      await expect(position(game)).toContainText(
        `How it ${side === "played" ? "really went" : "could have gone"}, at move ${number + step}`,
      );
      expect(await ringed(game)).toEqual(step ? [] : indices(branch.cells));
    }
  }
  await viewer(game).getByRole("button", { pressed: true }).click();
  await expectShown(game, rewound(save, number - 1).board);

  await press(game, "Next mistake");
  const next = moves.findIndex((each, index) => index >= number && each.moment);
  await expect(position(game)).toContainText(`Move ${next} of`);
  await press(game, "Previous mistake");
  await expect(position(game)).toContainText(`Move ${number - 1} of`);
  await press(game, "Go to the start");
  await expect(game.button("Next mistake")).toBeHidden();
  expect(await ringed(game)).toEqual([]);
});

test("finding the better move hides it until it is found", async ({ game, page }) => {
  const { moves, moments } = await openReview(game);
  const [first, second] = moments.toSorted((one, other) => one - other);
  const { played, better } = moves[first - 1].moment;
  await press(game, "Can you find the better moves?");
  await expect(remark(game)).toContainText("Can you find a better one?");
  await expect(arrows(game)).toHaveCount(1);
  await expect(worstMoves(game)).toBeHidden();
  await expectNoViolations(page);
  await page.keyboard.press(arrow(directionOf(played)));
  await expect(remark(game)).toHaveText(`${named(directionOf(played))} isn’t it. Try another move.`);
  await press(game, named(directionOf(better)));
  await expect(remark(game)).toContainText("Yes!");
  await expect(arrows(game)).toHaveCount(2);
  await page.keyboard.press("Enter");
  await expect(position(game)).toContainText(`Move ${second - 1} of`);
  await press(game, "Show me");
  await expect(comparison(game)).toBeVisible();

  // Leaving the questions ends them.
  await press(game, "Go to the start");
  await expect(game.button("Next mistake")).toBeHidden();
  await viewer(game)
    .getByRole("slider")
    .fill(String(first - 1));
  await expect(comparison(game)).toBeVisible();
});

for (const [rows, cols] of [
  [3, 3],
  [2, 3],
  [2, 5],
]) {
  test(`on ${rows}×${cols} no arrow covers a digit, and a better move never shows worse chances`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await openReview(game, { rows, cols });
    for (const moment of await worstMoves(game).getByRole("button").all()) {
      await moment.click();
      await game.frame();
      await expect(arrows(game)).toHaveCount(2);
      const [played, better] = await comparison(game).locator("span").allTextContents();
      if (played) expect(Number.parseInt(better, 10)).toBeGreaterThan(Number.parseInt(played, 10));
      const digits = await inkOf(viewer(game).locator('[part~="tile"]'));
      expect(digits).not.toEqual([]);
      for (const mark of await arrows(game).all()) {
        const box = await mark.boundingBox();
        expect(digits.filter((ink) => overlap(box, ink))).toEqual([]);
      }
    }
  });
}

test("a review shows its progress, and can be cancelled", async ({ game, page }) => {
  await game.call("replay", await longSave(50_000));
  await press(game, "Review this game");
  await expect
    .poll(() =>
      viewer(game)
        .getByRole("progressbar")
        .evaluate(({ value }) => value),
    )
    .toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1);
  await press(game, "Cancel");
  await expect(viewer(game)).toContainText("You stopped the review.");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a review is kept only once it has had the endgame table", async ({ game, page }) => {
  const board = parseBoard("16384 8192 1024 0/4096 2048 512 0/0 0 0 2/0 0 2 0");
  await game.call("newGame", { board, seed: "late" });
  await game.play(3);
  const reviewsAfterOne = async () => {
    await game.call("replay");
    await press(game, "Review this game");
    await expect(viewer(game)).toContainText("Accuracy");
    return Object.keys(await databaseItems(page)).filter((key) => key.startsWith("review:")).length;
  };
  await page.route("**/*.bin", (route) => route.abort());
  expect(await reviewsAfterOne()).toBe(0);
  await page.unroute("**/*.bin");
  await reload(game);
  expect(await reviewsAfterOne()).toBe(1);
});
