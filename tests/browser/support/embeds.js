// For tests that paste a snippet into a page.

import { expect, Widget } from "./index.js";

/** Stands in for a bundler; tests/hosts tries real ones. */
export const importMap = (folder) =>
  `<script type="importmap">{"imports":{"twenty48":"${folder}game-2048.js"}}</script>`;

/** The page's game, framed or not, once it is ready. */
export async function pastedGame(page) {
  await expect.poll(() => page.frames().at(-1).locator("game-2048").count()).toBe(1);
  return new Widget(page.frames().at(-1)).ready();
}

/** Checks that it plays by real keys. */
export async function expectToPlay(page) {
  const game = await pastedGame(page);
  await game.part("board").click();
  for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expect.poll(async () => (await game.state()).moves).toBeGreaterThan(0);
}
