// What Learn, reviews, the daily game and challenges have stored must keep opening. The fixtures are never written again.

import { readFileSync } from "node:fs";
import { Game, init } from "../../dist/core.js";
import { reviewOf } from "./support/coach.js";
import { expect, test, Widget } from "./support/index.js";
import { opener, openInLearn, remark } from "./support/learn.js";
import { databaseItems } from "./support/storage.js";
import { reviewCard } from "./support/viewer.js";
import { openYou } from "./support/you.js";

const fixture = (name) => readFileSync(`tests/fixtures/v2/${name}.json`, "utf8");

async function expectWhole(game) {
  await expect(game.part("setup")).toHaveText("Beat 272");
  await (await openYou(game, "statistics")).getByLabel("Mode and size").selectOption("Classic 4×4");
  await expect(game.screen().getByRole("row").first()).toHaveText(/^\d+100%$/);
  await game.backToPlay();
  await game.part("daily").click();
  await expect(game.screen()).toContainText("That’s 2 days in a row.");
  await game.backToPlay();
  await openInLearn(game, "basicsChapter");
  await expect(game.node.getByRole("img", { name: "Done", exact: true })).toHaveCount(1);
  // The fixtures' mistakes are due a day after they were found.
  await game.page.clock.setSystemTime("2027-03-04T13:00:00Z");
  await opener(game, "puzzles").click();
  await expect(remark(game)).toContainText("You went wrong here");
  await game.backToPlay();
}

test.use({ timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.setSystemTime("2027-03-03T12:00:00Z"));

test("in a browser's storage", async ({ host, page, site }) => {
  const { local, database, reviewed } = JSON.parse(fixture("coached-storage"));
  await host("", { script: false });
  await page.evaluate((items) => Object.assign(localStorage, items) && 0, local);
  await databaseItems(page, "twenty48:page:", database);
  await page.goto(site.url);
  const game = await new Widget(page).ready();
  await expectWhole(game);
  await game.call("replay", reviewed);
  await game.link("Review this game").click();
  // The stored review is an earlier judge's, so it is made again.
  await init();
  const { moments } = await reviewOf(Game.load(reviewed));
  await expect(reviewCard(game)).toContainText(new RegExp(`move ${moments[0]}\\b`, "i"));
  await expect(game.screen()).toContainText(`Moment 1 of ${moments.length}`);
});

test("in an export file", async ({ game }) => {
  await game.call("importAll", fixture("coached-export"));
  await expectWhole(game);
});

test("in links", async ({ game, page, site }) => {
  const { challenge, claim, analyse } = JSON.parse(fixture("links"));
  const signed = JSON.parse(readFileSync("tests/fixtures/v4/links.json", "utf8"));
  for (const [fragment, words] of [
    [challenge, /Beat 272.*really do add up/],
    [claim, /Beat 120,000.*can’t be checked/],
    [analyse, /Analysis board.*2×2/],
    [signed.challenge, /Beat 272.*Zoë/],
    [`${signed.analyse}).`, /Analysis board.*2×2/],
  ]) {
    await page.goto(site.url + fragment);
    await expect(game.screen()).toHaveText(words);
  }
});
