import { LANGUAGES } from "../../www/i18n/languages.js";
import { expectNoViolations } from "./support/axe.js";
import { expect, test } from "./support/index.js";
import { openInLearn, remark } from "./support/learn.js";
import { reload } from "./support/storage.js";
import { WORDS } from "./support/words.js";
import { choose, openYou } from "./support/you.js";

const downloaded = (site) => [
  ...new Set(site.requests.flatMap((path) => LANGUAGES.filter((tag) => path.includes(`/${tag}-`)))),
];
const rowsOf = (locator) =>
  locator.evaluateAll((nodes) => new Set(nodes.map(({ offsetTop }) => offsetTop)).size);

for (const locale of LANGUAGES.filter((tag) => tag !== "en")) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test("the first screen, a card and a lesson fit a small phone", async ({ game, page, site }) => {
      const words = WORDS[locale];
      const expectFit = async (...rows) => {
        for (const row of rows) expect(await rowsOf(game.part(row).locator("a, button")), row).toBe(1);
        const spills = await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
        expect(spills).toEqual([320, 568]);
      };
      await expect(game.part("new")).toHaveText(words.newGame);
      await expectFit("toolbar", "nav");
      await game.call("newGame", { seed: "fit" });
      await game.play(5000);
      await expect(game.part("outcome")).toContainText(words.tip);
      await game.expectPainted();
      await expectFit("toolbar");
      await expect(game.part("outcome")).toBeInViewport({ ratio: 0.99 });
      await openInLearn(game, "cornerChapter", "rowLesson");
      // Its edge and directions depend on the player's corner.
      for (const part of words.rowTask1.split(/\{\w+\}/)) await expect(remark(game)).toContainText(part);
      await expect(remark(game)).toBeInViewport({ ratio: 1 });
      expect(downloaded(site)).toEqual([locale]);
    });
  });
}

for (const [tag, lang, language, day] of [
  ["en_US.UTF-8", "", "en", "Mar 1"],
  ["en_GB.UTF-8", "C", "en", "1 Mar"],
  ["en-US@posix", "not a tag", "en", "Mar 1"],
  ["en-", "en--", "en", "Mar 1"],
  ["C", "de_DE.UTF-8", "de", "1. März"],
  ["", "", "en", "Mar 1"],
  ["kok-IN", "kok-IN", "en", "Mar 1"],
  ["kok-IN", "ko", "ko", "3월 1일"],
]) {
  test(`a browser in "${tag}" on a page in "${lang}" gets its games and Daily in ${language}`, async ({
    host,
    page,
  }) => {
    await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
    await page.addInitScript((value) => {
      Object.defineProperties(navigator, { language: { value }, languages: { value: [value] } });
    }, tag);
    const game = await (await host(`<game-2048 lang="${lang}" controls="menu daily">`)).ready();
    await expect(game.part("game")).toHaveAttribute("lang", language);
    await game.play(6);
    await expect((await openYou(game, "games")).getByRole("listitem")).toHaveCount(1);
    await game.backToPlay();
    await game.part("daily").click();
    await expect(game.screen().getByRole("status")).toContainText(day);
  });
}

test.describe("in Arabic", () => {
  test.use({ locale: "ar-EG", serviceWorkers: "allow" });

  test("the controls are mirrored and the board is not, and only its words are kept for offline use", async ({
    game,
    page,
    site,
  }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await choose(game, { arrows: "on" });
    expect(downloaded(site)).toEqual(["ar"]);
    site.close();
    await reload(game);
    await game.call("newGame", {
      board: [
        [0, 2],
        [0, 0],
      ],
    });
    await page.keyboard.press("ArrowLeft");
    await game.expectPainted();
    const left = async (locator) => (await locator.boundingBox()).x;
    expect(await left(game.part("undo"))).toBeGreaterThan(await left(game.part("new")));
    for (const part of ["cell", "arrow"])
      expect(await left(game.part(part).first())).toBeLessThan(await left(game.part(part).last()));
    await expectNoViolations(page);
  });

  test("a game's date and size each run in one direction", async ({ game, page }) => {
    await page.clock.setFixedTime(new Date(2027, 2, 21, 12));
    await reload(game);
    await game.call("newGame", { rows: 3, cols: 5 });
    await game.play(3);
    const row = (await openYou(game, "games")).getByRole("listitem");
    const lefts = await row.getByText(/مارس/).evaluate(({ firstChild: line }) =>
      ["3×", "5", "21", "مارس"].map((part) => {
        const range = new Range();
        range.setStart(line, line.data.indexOf(part));
        range.setEnd(line, line.data.indexOf(part) + 1);
        return range.getBoundingClientRect().left;
      }),
    );
    const [rows, cols, day, month] = lefts;
    expect([rows < cols, day < rows, month < day]).toEqual([true, true, true]);
  });
});
