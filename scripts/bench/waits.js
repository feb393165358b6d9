// How long a player waits for each screen, and a host for each of the element's methods. Run `npm run build` first.
// docs/benchmarks.md has the method. Arguments such as `20,000` or `long` choose among the players.

/** @import { Page } from "@playwright/test" */
import { exportFile, longGame, lostGame, lostGames } from "./players.js";
import { median, withBrowser } from "./tools.js";

const ROUNDS = 3;
const SCREENS = [
  "daily",
  "learn",
  "learn/lesson/slide",
  "learn/practice/basics",
  "learn/analysis",
  "you",
  "you/games",
  "you/games/game0",
  "you/statistics",
  "you/settings",
  "you/backup",
  "you/help",
  "replay",
];

const short = () => lostGame("waits").save();
/** @type {Record<string, () => { earlier: string[], current: string }>} The saves of each player. */
const PLAYERS = {
  "new player": () => ({ earlier: [short()], current: short() }),
  "2,000 games": () => ({ earlier: lostGames(2000), current: short() }),
  "20,000 games": () => ({ earlier: lostGames(20_000), current: short() }),
  "a long game": () => {
    const save = longGame(120_000).save();
    return { earlier: [save], current: save };
  },
};

/**
 * Runs in the page. Gives the time from a change of address until the screen has its content.
 * @param {Element} game
 * @param {string} address
 */
async function timeScreen(game, address) {
  const shows = (/** @type {string} */ selector) => game.shadowRoot?.querySelector(selector);
  const start = performance.now();
  location.hash = address;
  while (!shows('[part="screen"]') || shows('[aria-busy="true"]')) await new Promise(requestAnimationFrame);
  const ms = performance.now() - start;
  location.hash = "";
  while (shows('[part="screen"]')) await new Promise(requestAnimationFrame);
  return ms;
}

/**
 * Runs in the page. Gives the time until the review of the game on the board has its graph.
 * @param {Element} game
 */
async function timeReview(game) {
  const start = performance.now();
  location.hash = "review";
  while (!game.shadowRoot?.querySelector(".graph")) await new Promise((next) => setTimeout(next, 10));
  return performance.now() - start;
}

/**
 * Runs in the page. Gives the mean time of a method, and of any write that it puts off.
 * @param {any} game
 * @param {{ method: string, calls: unknown[][] }} task
 */
async function timeMethod(game, { method, calls }) {
  const start = performance.now();
  for (const call of calls) await game[method](...call);
  return (performance.now() - start) / calls.length;
}

/** @param {Page} page Gives the time from coming back to the page until the game is playable. */
async function reopen(page) {
  await page.goto("about:blank");
  await page.goBack({ waitUntil: "commit" });
  const ms = await page.locator("game-2048").evaluate(async (/** @type {any} */ game) => {
    await customElements.whenDefined("game-2048");
    await game.ready;
    return performance.now();
  });
  // A player looks at the board before going anywhere.
  await page.waitForTimeout(300);
  return ms;
}

/**
 * @param {Page} page
 * @param {ReturnType<(typeof PLAYERS)[string]>} player
 */
async function measure(page, { earlier, current }) {
  const game = page.locator("game-2048");
  /** @type {(method: string, ...calls: unknown[][]) => Promise<number>} */
  const time = (method, ...calls) => game.evaluate(timeMethod, { method, calls });
  /** @type {Record<string, string>} */
  const rows = {};
  /** @type {(name: string, ...times: number[]) => void} */
  const note = (name, ...times) => {
    rows[name] = times.map((ms) => ms.toFixed(ms < 10 ? 2 : 0)).join(", then ");
  };

  note("importAll", await time("importAll", [exportFile(earlier)]));
  note("load", await time("load", [current]));
  note("start", await reopen(page));
  for (const address of SCREENS) {
    const [first, later] = [[], []].map((times) => /** @type {number[]} */ (times));
    for (let round = 0; round < ROUNDS; round++) {
      await reopen(page);
      for (const times of [first, later]) times.push(await game.evaluate(timeScreen, address));
    }
    note(`#${address}`, median(first), median(later));
  }
  note("#review", await game.evaluate(timeReview));
  await page.evaluate(() => history.back());

  const often = Array.from({ length: 100 }, () => []);
  note("exportAll", await time("exportAll", []));
  note("save", await time("save", ...often));
  note("undo", await time("undo", ...often));
  note("redo", await time("redo", ...often.slice(50)));
  note("hint", await time("hint", []), await time("hint", []));
  note("move", await time("move", ...often.map((_, turn) => [["left", "up", "right", "down"][turn % 4]])));
  note("newGame", await time("newGame", []));
  return rows;
}

await withBrowser(async (browser, url) => {
  const wanted = process.argv.slice(2);
  /** @type {Record<string, Record<string, string>>} */
  const table = {};
  for (const [name, player] of Object.entries(PLAYERS)) {
    if (wanted.length && !wanted.some((part) => name.includes(part))) continue;
    console.error(name);
    const page = await browser.newPage();
    await page.goto(url);
    await page.waitForFunction("navigator.serviceWorker.controller");
    for (const [row, ms] of Object.entries(await measure(page, player())))
      table[row] = { ...table[row], [name]: ms };
    await page.close();
  }
  console.table(table);
});
