import { Game, init } from "../../dist/core.js";
import { expectNoViolations } from "./support/axe.js";
import { expect, test } from "./support/index.js";
import { Model } from "./support/model.js";
import { sharedText } from "./support/sharing.js";
import { listedGames, reload } from "./support/storage.js";
import { choose, openYou } from "./support/you.js";

const days = (game) => game.node.getByRole("region", { name: /^Daily/ });
const gameName = (game) => game.part("setup");

/** Presses the button for today, or for another day of the calendar, and waits for that game. */
async function playDay(game, label, named, day) {
  await game.part("daily").click();
  await game.expectScreen(/^Daily #/);
  for (const key of day ?? []) await days(game).locator('[aria-pressed="true"]').press(key);
  await expect(days(game).getByRole("status")).toContainText(day ? named : "Today");
  await days(game).getByRole("button", { name: label, exact: true }).click();
  await game.expectPlay();
  await expect(gameName(game)).toHaveText(`Daily ${named}`);
}

test.beforeAll(() => init());
test.beforeEach(({ page }) => page.clock.setFixedTime("2027-03-01T18:00:00Z"));
test.use({ timezoneId: "America/Los_Angeles", permissions: ["clipboard-read", "clipboard-write"] });

test("the daily game goes by the local date, is named everywhere, and resumes", async ({ game, page }) => {
  await page.clock.setFixedTime("2027-03-02T06:00:00Z");
  await playDay(game, "Play", "#67");
  expect((await game.state()).board).toEqual(new Model({ seed: "daily-2027-03-01" }).board);
  await game.play(12);
  await game.call("newGame");
  await expect(gameName(game)).toHaveText("Classic 4×4");
  await playDay(game, "Continue", "#67");
  expect((await game.state()).moves).toBe(12);
  await reload(game);
  await game.play(5000);
  await expect(game.part("outcome")).toContainText("Your streak is one day.");
  await expect(gameName(game)).toHaveText("Daily #67");
  await openYou(game, "games");
  await expect(listedGames(game)).toContainText("Daily #67");
});

test("New game and the picker both lead from the daily game to the one that waits", async ({ game }) => {
  await game.play(20);
  const classic = await game.state();
  await playDay(game, "Play", "#67");
  await game.play(1);
  await game.button("New").click();
  await expect.poll(() => game.state()).toEqual(classic);
  await playDay(game, "Continue", "#67");
  await game.pick({});
  await expect.poll(() => game.state()).toEqual(classic);
});

test("a retry is marked on the board, in the list and when shared, and the result stays", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2027-03-02T06:00:00Z");
  await playDay(game, "Play", "#67");
  await game.play(5000);
  const result = (await game.state()).score.toLocaleString("en");
  await page.clock.setFixedTime("2027-03-02T07:00:00Z");
  await playDay(game, "Try again", "#67");
  await expect(game.part("note")).toContainText(
    `This is an extra try. Your result for the day stays ${result}.`,
  );
  await game.node.evaluate((element) => {
    while (["down", "right", "left", "up"].some((direction) => element.move(direction)));
  });
  await expect(game.part("outcome")).toContainText("This is an extra try.");
  expect(await sharedText(game)).toMatch(/^2048 · Daily #67 · Extra try\n/);
  await openYou(game, "games");
  await expect(listedGames(game)).toHaveText([/Extra try · Daily #67$/, /points Daily #67$/]);
  await game.backToPlay();
  await game.part("daily").click();
  await expect(days(game)).toContainText(`${result} points`);
  await expectNoViolations(page);
});

test("a retry that ties the result is shared as a retry, and the result is not", async ({ game }) => {
  const shared = async () => (await sharedText(game)).split("\n")[0];
  await playDay(game, "Play", "#67");
  await game.play(5000);
  const { score } = await game.state();
  expect(await shared()).toBe("2048 · Daily #67");
  await game.page.clock.setFixedTime("2027-03-01T19:00:00Z");
  await playDay(game, "Try again", "#67");
  await expect(game.part("note")).toContainText("This is an extra try.");
  await game.play(1);
  await game.call("undo");
  await game.play(5000);
  expect((await game.state()).score).toBe(score);
  expect(await shared()).toBe("2048 · Daily #67 · Extra try");
});

test("a streak runs across a clock change, and a past day does not mend it", async ({ game, page }) => {
  // The clocks go forward on 14 March.
  for (const [time, named] of [
    ["2027-03-11T20:00:00Z", "#77"],
    ["2027-03-14T07:59:00Z", "#79"],
    ["2027-03-15T06:59:00Z", "#80"],
    ["2027-03-15T07:01:00Z", "#81"],
  ]) {
    await page.clock.setFixedTime(time);
    await playDay(game, "Play", named);
    await game.play(5000);
  }
  await playDay(game, "Play", "#78", [
    "ArrowUp",
    "ArrowRight",
    "ArrowDown",
    "ArrowRight",
    "ArrowRight",
    "ArrowRight",
  ]);
  await expect(game.part("note")).toContainText("won’t count for your streak");
  expect(Game.load(await game.call("save")).seed).toBe("daily-2027-03-12");
  await game.play(6);
  await game.part("daily").click();
  await expect(days(game)).toContainText("That’s 3 days in a row.");
  const onTime = days(game).getByRole("button", { name: /scored [\d,]+\.(, \w+)?$/ });
  await expect(onTime).toHaveText(["11", "13", "14", "15"]);
  await expect(days(game).getByRole("button", { name: /Played late/ })).toHaveText("12");
  await expect(days(game).getByRole("button", { name: "Mar 16" })).toBeDisabled();
});

test("a deal that is left untouched overnight is late, and the guard leaves the day's result alone", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2027-03-01T20:00:00Z");
  await choose(game, { guard: "on" });
  await playDay(game, "Play", "#67");
  await page.clock.setFixedTime("2027-03-02T09:00:00Z");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(game.part("note")).toContainText("won’t count for your streak");

  await playDay(game, "Play", "#68");
  await page.keyboard.press("p");
  await expect(game.part("notice")).toContainText("no hints in your first try");
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  expect(Game.load(await game.call("save"))).toMatchObject({ canUndo: true, assisted: false });
});

test("today's date needs no locale", async ({ game, page }) => {
  // A browser that lacks a locale's data falls back on its own.
  await page.evaluate(() => {
    const { toLocaleDateString } = Date.prototype;
    Date.prototype.toLocaleDateString = function (_, options) {
      return toLocaleDateString.call(this, "en-US", options);
    };
  });
  await playDay(game, "Play", "#67");
  expect(Game.load(await game.call("save")).seed).toBe("daily-2027-03-01");
});

for (const isHidden of [false, true]) {
  test(`a calendar that is ${isHidden ? "hidden" : "in view"} over midnight offers the new day`, async ({
    game,
    page,
  }) => {
    await page.clock.setFixedTime("2027-03-01T07:59:00Z");
    // A hidden page's timers may not run at all.
    if (isHidden) await page.evaluate(() => Object.assign(window, { setInterval() {} }) && undefined);
    await playDay(game, "Play", "#66");
    await game.play(5000);
    await game.part("daily").click();
    await expect(days(game).getByRole("status")).toContainText(/Feb\s28 .*[\d,]+ points/);
    await page.clock.setFixedTime(isHidden ? "2027-03-02T08:01:00Z" : "2027-03-01T08:01:00Z");
    if (isHidden) await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    const [day, streak] = isHidden ? [2, "Play today to start a streak."] : [1, "Your streak is one day."];
    await expect(days(game).getByRole("status")).toContainText(
      `Today, Mar ${day} Everyone gets the same tiles`,
    );
    await expect(days(game)).toContainText(streak);
    await expect(days(game).getByRole("button", { pressed: true })).toHaveAccessibleName(`Mar ${day}`);
    await page.keyboard.press("Enter");
    await expect(gameName(game)).toHaveText(`Daily #${66 + day}`);
    expect(Game.load(await game.call("save")).seed).toBe(`daily-2027-03-0${day}`);
  });
}

test("an embed has it under You", async ({ host }) => {
  const game = await (await host('<game-2048 heading="Ours">')).ready();
  await openYou(game);
  await game.link("Daily game").click();
  await game.button("Play").click();
  await expect(gameName(game)).toHaveText("Daily #67");
  await expect(game.part("title")).toHaveText("Ours");
});

test("a daily game that is left untouched and in view over midnight is late", async ({ game, page }) => {
  await page.clock.install({ time: "2027-03-01T07:00:00Z" });
  await playDay(game, "Play", "#66");
  await page.clock.fastForward("02:00:00");
  await expect(game.part("note")).toContainText("won’t count for your streak");
});

test("a first try has no undo, hint, replay or review until it is over, and then it is final", async ({
  game,
  page,
  site,
}) => {
  await playDay(game, "Play", "#67");
  await expect(game.part("note")).toHaveText("Make 256 for bronze.");
  await game.play(12);
  const save = await game.call("save");
  for (const [name, why] of [
    ["Undo", "no undo"],
    ["Hint", "no hints"],
  ]) {
    await expect(game.button(name)).toBeDisabled();
    await game.button(name).click({ force: true });
    await expect(game.part("notice")).toContainText(why);
  }
  expect([await game.call("undo"), await game.call("hint")]).toEqual([false, null]);
  for (const address of ["review", "replay", "daily/2027-03-01/review", `game=${save}`]) {
    await page.goto(`${site.url}#${address}`);
    await expect(game.screen()).toContainText("Finish your first try");
    await game.button("Continue").click();
    await game.expectPlay();
  }
  expect(await game.call("save")).toBe(save);
  await game.part("daily").click();
  await expect(days(game)).toContainText(
    /Next in 14 h 0 min.*Finish this game or win a medal.*start a streak/,
  );
  await game.backToPlay();
  await game.play(5000);
  await expect(game.button("Share")).toBeVisible();
  await page.keyboard.press("u");
  await expect(game.part("notice")).toContainText("Your first try is final.");
  await game.button("See why").click();
  await game.expectScreen("Review");
});
