import { expectNoViolations } from "./support/axe.js";
import { expect, test, Widget } from "./support/index.js";

for (const file of ["embedding.html", "embed.html"]) {
  for (const colorScheme of ["light", "dark"]) {
    test(`${file} passes axe and fits a phone and a desktop: ${colorScheme}`, async ({ page, site }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.goto(site.url + file);
      const game = await new Widget(page).ready();
      for (const width of [320, 1280]) {
        await page.setViewportSize({ width, height: 700 });
        await game.expectPainted();
        await expectNoViolations(page, `${width}px`);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    });
  }
}
