// The element inside other people's widgets, served by `serve`, which has clean URLs.

import { centreOf, fingersOn } from "../browser/support/fingers.js";
import { Widget } from "../browser/support/index.js";
import { openYou } from "../browser/support/you.js";
import { test as base, expect, installApp } from "./support/index.js";

let folder;
const test = base.extend({
  url: async ({ start }, use) => {
    folder ??= installApp("widgets");
    await use(
      await start(
        folder,
        (port) => ["node_modules/.bin/serve", "--no-clipboard", "-l", `tcp://127.0.0.1:${port}`],
        { NO_UPDATE_CHECK: "1" },
      ),
    );
  },
});

test.use({ hasTouch: true, viewport: { width: 420, height: 820 } });

for (const name of ["reveal", "swiper", "carousel"]) {
  test(`${name} keeps its slide through the game's keys and swipes, and turns by others`, async ({
    page,
    url,
  }) => {
    await page.goto(`${url}${name}.html`);
    const game = await new Widget(page).ready();
    const slide = () => page.evaluate(() => window.slide());
    const { swipe } = await fingersOn(page);
    await game.part("board").tap();
    await expect(game.part("board")).toBeFocused();
    await page.keyboard.press("ArrowRight");
    const centre = await centreOf(game.part("board"));
    await swipe(centre, -160, 0);
    await page.mouse.move(centre.x, centre.y);
    await page.mouse.down();
    await page.mouse.move(centre.x - 160, centre.y, { steps: 4 });
    await page.mouse.up();
    await openYou(game, "help");
    await page.keyboard.press("ArrowRight");
    await game.backToPlay();
    expect((await game.state()).moves).toBeGreaterThanOrEqual(2);
    expect(await slide()).toBe(0);

    await swipe(await centreOf(game.part("best")), -290, 0, { steps: 10 });
    await expect.poll(slide).toBe(1);
  });
}

test("Bootstrap's modal stays open through the game's Esc, and closes by its own", async ({ page, url }) => {
  await page.goto(`${url}modal.html`);
  const game = await new Widget(page).ready();
  await openYou(game, "help");
  await game.backToPlay();
  await page.keyboard.press("p");
  await expect(game.part("autoplay")).toHaveText("Stop");
  await page.keyboard.press("Escape");
  await expect(game.part("autoplay")).toHaveText("Let the coach play");
  await page.keyboard.press("Escape");
  await expect(game.node).toBeHidden();
});

test("serve's redirects leave the game page and the frame working", async ({ page, url }) => {
  const dist = `${url}node_modules/twenty48/dist/`;
  await page.goto(`${dist}index.html`, { waitUntil: "commit" });
  await page.waitForURL(dist);
  const game = await new Widget(page).ready();
  await page.goto(`${dist}embed.html#size=3`);
  expect((await (await game.ready()).state()).board).toHaveLength(3);
  await page.goto(`${dist}embed.html?size=3`);
  await expect(game.part("notice")).toContainText('after "#"');
});
