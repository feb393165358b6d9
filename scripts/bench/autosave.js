// The cost of a move with autosave, early in a game and very late. Run `npm run build` first.

import { median, withBrowser } from "./tools.js";

const LENGTHS = [10, 120_000, 1_200_000];
const ROUNDS = 5;

/**
 * Runs in the page. Gives the mean microseconds of 4,000 moves, enough to store pieces along the way.
 * @param {any} game The element.
 * @param {number} length
 */
async function timeMoves(game, length) {
  const { port1, port2 } = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  let turn = 0;
  const move = () => {
    while (!game.move(["left", "up", "right", "down"][turn++ % 4]));
  };
  await game.ready;
  let total = 0;
  for (let count = 0; count < 4000; count++) {
    // A short game is kept short: moves 10 to 29, over and over.
    if (length === 10 && count % 20 === 0) {
      game.newGame({ rows: 8, cols: 8 });
      for (let opening = 1; opening < 10; opening++) move();
    }
    await nextTask();
    const start = performance.now();
    move();
    // A deferred write runs here.
    await Promise.resolve();
    total += performance.now() - start;
  }
  return total / 4;
}

await withBrowser(async (browser, url) => {
  const { Game, init } = await import(new URL("../../dist/core.js", import.meta.url).href);
  await init();
  const long = new Game({ rows: 8, cols: 8, seed: "long" });
  const runs = [];
  for (const length of LENGTHS) {
    for (let turn = 0; long.moves < length; turn++) long.move(["left", "up", "right", "down"][turn % 4]);
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(url);
    const game = page.locator("game-2048");
    await game.evaluate((/** @type {any} */ element, save) => element.load(save), long.save());
    runs.push({ length, game, times: /** @type {number[]} */ ([]) });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { length, game, times } of runs) times.push(await game.evaluate(timeMoves, length));
  }
  for (const { length, times } of runs) {
    const ratio = (median(times) / median(runs[0].times)).toFixed(2);
    console.log(`move ${length}: ${median(times).toFixed(0)} µs, ${ratio} times move 10`);
  }
});
