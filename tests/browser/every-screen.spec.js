// Visits every screen at each size that the design names, and checks what must hold on all of them.

import { expectNoViolations } from "./support/axe.js";
import { expect, LONG, test } from "./support/index.js";
import { phrase } from "./support/words.js";

const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
  { width: 667, height: 320 },
  { width: 1366, height: 768 },
];
const LOOKS = [
  { locale: "en-US", colorScheme: "light" },
  { locale: "en-US", colorScheme: "dark" },
  { locale: "ar-EG", colorScheme: "light" },
];
const ADDRESSES = [
  ...["daily", "learn", "you"],
  ...["chapter/trouble", "lesson/avoid", "practice/corner", "drills", "analysis"].map(
    (name) => `learn/${name}`,
  ),
  ...["games", "statistics", "settings", "backup", "help"].map((name) => `you/${name}`),
];

/** Calls `check` on each state of Play, the picker, a review, and every other screen. */
async function tour(game, check) {
  const { page } = game;
  const checkOn = async (name, part) => {
    await expect(part).toBeVisible();
    await check(name);
  };
  await checkOn("first visit", game.part("intro"));
  await game.part("setup").click();
  await game.button(phrase("rectangles")).click();
  await checkOn("picker", game.part("dialog"));
  await page.keyboard.press("Escape");
  await game.call("newGame", { seed: "tour" });
  await game.play(5000);
  await checkOn("loss", game.button(phrase("tipLesson")));
  await game.part("hint").click();
  await checkOn("review's question", game.button(phrase("showAnswer")));
  await game.button(phrase("showAnswer")).click();
  await checkOn("review's answer", game.button(phrase("playOn")));
  const next = game.button(phrase("nextMistake"));
  do await next.click();
  while (await next.isEnabled());
  await checkOn("review's end", game.button(phrase("watchGame")));
  await game.button(phrase("watchGame")).click();
  await checkOn("viewer", game.button(phrase("share")).and(game.screen().getByRole("button")));
  await game.backToPlay();
  await game.part("new").click();
  await game.play(30);
  await game.part("hint").click();
  await checkOn("question", game.button(phrase("hintCostAccept")));
  await game.button(phrase("hintCostAccept")).click();
  await checkOn("hint", game.button(phrase("letCoachPlay")));

  for (const address of ADDRESSES) {
    await game.backToPlay();
    await page.evaluate((hash) => location.assign(`#${hash}`), address);
    await game.expectScreen(/./);
    await checkOn(address, game.screen());
  }
}

/** What sticks out of the window's sides, and each word that is broken across two lines. */
const flawsOf = (game) =>
  game.node.evaluate(({ shadowRoot }) => {
    const flaws = [];
    const texts = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const parent = text.parentElement;
      if (
        !parent.checkVisibility({ visibilityProperty: true }) ||
        parent.closest('[aria-live], [translate="no"]')
      )
        continue;
      for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const boxes = [...range.getClientRects()];
        if (boxes.some(({ top }) => top >= boxes[0].bottom - 4)) flaws.push(`broken: ${word}`);
        const holder = parent.closest("a, button")?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
        if (boxes.some(({ left, right }) => left < holder.left - 1 || right > holder.right + 1))
          flaws.push(`sticks out: ${word}`);
      }
    }
    return flaws;
  });

for (const [sizeIndex, viewport] of SIZES.entries()) {
  for (const [lookIndex, look] of LOOKS.entries()) {
    // Each size and each look has one quick run.
    const tags = sizeIndex % LOOKS.length === lookIndex ? {} : LONG;
    test.describe(`${viewport.width}×${viewport.height}, ${look.locale}, ${look.colorScheme}`, tags, () => {
      test.use({ viewport, ...look, hasTouch: viewport.width < 1000, reducedMotion: "reduce" });

      test("every screen fits, and axe finds nothing", async ({ game, page }) => {
        test.slow();
        await tour(game, async (name) => {
          await expectNoViolations(page, name);
          expect.soft(await flawsOf(game), name).toEqual([]);
        });
      });
    });
  }
}

for (const locale of ["de", "ru"]) {
  test.describe(`320×568, ${locale}`, () => {
    test.use({ viewport: SIZES[0], locale, reducedMotion: "reduce" });

    test("no word is broken or sticks out", async ({ game }) => {
      await tour(game, async (name) => expect.soft(await flawsOf(game), name).toEqual([]));
    });
  });
}
