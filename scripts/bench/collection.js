// How long `importAll` and `exportAll` take, and the longest that they block the page. Run `npm run build` first.

import { withBrowser } from "./tools.js";

const COUNTS = [2000, 20_000];
const MOVES = 200;

/**
 * Runs in the page. A gap between two messages is time in which the page could do nothing else.
 * @param {any} game The element.
 * @param {string} file
 */
async function timeBoth(game, file) {
  await game.exportAll();
  const rows = [];
  for (const method of ["importAll", "exportAll"]) {
    const { port1, port2 } = new MessageChannel();
    const start = performance.now();
    let [last, longest] = [start, 0];
    port1.onmessage = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      setTimeout(() => port2.postMessage(0));
    };
    port2.postMessage(0);
    await game[method](file);
    port1.close();
    const [total, blocked] = [performance.now() - start, Math.max(longest, performance.now() - last)];
    rows.push(`${method} ${total.toFixed(0)} ms, blocking for at most ${blocked.toFixed(0)} ms`);
  }
  return rows.join("; ");
}

await withBrowser(async (browser, url) => {
  const { Game, init } = await import(new URL("../../dist/core.js", import.meta.url).href);
  await init();
  for (const count of COUNTS) {
    const games = Array.from({ length: count }, (_, index) => {
      const game = new Game({ rows: 5, cols: 5, seed: `${index}` });
      for (let turn = 0; turn < MOVES; turn++) game.move(["left", "up", "right", "down"][turn % 4]);
      const [save, times] = [game.save(), { started: index, updated: index, playedMs: 0, reachedMs: [] }];
      game.free();
      return { id: `game${index}`, inProgress: false, imported: false, ...times, save };
    });
    const file = JSON.stringify({
      format: "twenty48-export",
      version: 1,
      games,
      bests: [],
      settings: {},
      damaged: [],
    });
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(url);
    console.log(`${count} games: ${await page.locator("game-2048").evaluate(timeBoth, file)}`);
    await page.close();
  }
});
