// `npm run bench -- [folder…]`: measures our page beside any other 2048 pages, in one run.
// docs/benchmarks.md has the method.

/** @import { Browser, Page } from "@playwright/test" */
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { findFile, listen } from "../lib/server.js";
import { root } from "../lib/shell.js";
import { median, withBrowser } from "./tools.js";

/** Times are noisy, so the median needs many. */
const ROUNDS = Number(process.env.ROUNDS ?? 9);
const KEYS = 48;
const KEY_MS = 150;
const FAST_KEY_MS = 80;
const LATE_MS = 25;
const VIEWPORT = { width: 900, height: 900 };
const ARROWS = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];
/** Lighthouse's "slow 4G". */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/**
 * Serves a folder gzipped, as a real host would, and counts what it sends. A browser must revalidate each file.
 * @param {string} folder
 */
async function serveGzipped(folder) {
  const sent = { bytes: 0, requests: 0 };
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  const server = await listen(async (request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const file = await findFile(folder, path);
    if (!file) return void response.writeHead(404).end();
    // No file changes during a run.
    const caching = { "Cache-Control": "no-cache", ETag: '"1"' };
    if (request.headers["if-none-match"]) return void response.writeHead(304, caching).end();
    const body = packed.get(path) ?? gzipSync(file.body, { level: 9 });
    packed.set(path, body);
    sent.bytes += body.length;
    sent.requests++;
    response.writeHead(200, { ...caching, "Content-Type": file.type, "Content-Encoding": "gzip" }).end(body);
  }, 0);
  return { ...server, sent };
}

/** Runs in the page before its own scripts, and counts what they do. */
function instrument() {
  const probe = {
    elements: 0,
    frames: 0,
    boardAt: 0,
    playableAt: 0,
    nextFrame: window.requestAnimationFrame.bind(window),
  };
  const game = () => document.querySelector("game-2048")?.shadowRoot ?? document;
  const tiles = () => [...game().querySelectorAll(".tile")];
  Object.assign(window, { probe: Object.assign(probe, { tiles }) });
  for (const name of /** @type {const} */ (["createElement", "createElementNS"])) {
    const create = /** @type {Function} */ (document[name]);
    document[name] = (/** @type {unknown[]} */ ...args) => ++probe.elements && create.apply(document, args);
  }
  window.requestAnimationFrame = (paint) => ++probe.frames && probe.nextFrame(paint);
  const hasBoard = () => {
    const waiting = document.querySelector("game-2048:not(:defined)");
    if (waiting) return getComputedStyle(waiting, "::before").visibility === "visible";
    return game().querySelector(".cell, .grid-cell");
  };
  const watch = () => {
    if (hasBoard()) probe.boardAt ||= performance.now();
    if (tiles().length) probe.playableAt = performance.now();
    else probe.nextFrame(watch);
  };
  watch();
}

/** Runs in the page. Resolves with the number of frames from the next key until a tile has moved. */
function countFramesToChange() {
  const { probe } = /** @type {any} */ (window);
  const places = () =>
    JSON.stringify(probe.tiles().map((/** @type {Element} */ tile) => tile.getBoundingClientRect()));
  const before = new Set(JSON.parse(places()).map(JSON.stringify));
  const hasChanged = () =>
    JSON.parse(places()).some((/** @type {DOMRect} */ box) => box.width && !before.has(JSON.stringify(box)));
  probe.changed = new Promise((resolve) => {
    let frames = 0;
    // A timer set within a frame runs once that frame is done.
    const look = () =>
      setTimeout(() =>
        ++frames && (hasChanged() || frames === 30) ? resolve(frames) : probe.nextFrame(look),
      );
    addEventListener("keydown", () => probe.nextFrame(look), { once: true, capture: true });
  });
}

/** @param {Browser} browser A first visit is measured without the offline copy, which downloads later. */
const firstPage = (browser) => browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });

/**
 * @param {Page} page
 * @param {string} url
 * @param {boolean} isThrottled
 */
async function visit(page, url, isThrottled) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  if (isThrottled) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  await page.addInitScript(instrument);
  await page.goto(url, { waitUntil: "networkidle" });
  await page.waitForFunction("probe.playableAt");
  /** @returns {Promise<Record<string, number>>} */
  const read = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const counts = await page.evaluate("JSON.parse(JSON.stringify(probe))");
    return { ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])), ...Object(counts) };
  };
  return { page, read, devtools };
}

/**
 * The median over the four directions, without any that is blocked.
 * @param {Page} page
 */
async function framesToChange(page) {
  const counts = [];
  for (const key of ARROWS) {
    await page.evaluate(countFramesToChange);
    await page.keyboard.press(key);
    counts.push(Number(await page.evaluate("probe.changed")));
    await page.waitForTimeout(700);
  }
  return median(counts.filter((count) => count < 30));
}

/** Runs in the page. Notes the time of every frame. */
function watchFrames() {
  const { probe } = /** @type {any} */ (window);
  /** @param {number} now */
  const note = (now) => probe.times.push(now) && probe.nextFrame(note);
  probe.times = [];
  probe.nextFrame(note);
}

/**
 * The frames that came half a frame late or more, in fast play on a slow processor.
 * @param {Browser} browser
 * @param {string} url
 * @param {number} [side] Only our page can be given a size.
 */
async function lateFrames(browser, url, side) {
  const { page, devtools } = await visit(await firstPage(browser), url, false);
  if (side)
    await page.evaluate(`document.querySelector("game-2048")?.newGame({ rows: ${side}, cols: ${side} })`);
  // Enough to load whatever waits for the first move.
  await press(page, 4, KEY_MS);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(watchFrames);
  await press(page, KEYS, FAST_KEY_MS);
  /** @type {number[]} */
  const times = await page.evaluate("probe.times");
  await page.close();
  return times.filter((time, index) => time - times[index - 1] > LATE_MS).length;
}

/** @type {(page: Page, keys: number, ms: number) => Promise<void>} */
async function press(page, keys, ms) {
  for (let key = 0, start = performance.now(); key < keys; key++) {
    await page.keyboard.press(ARROWS[key % 4]);
    await new Promise((resolve) => setTimeout(resolve, start + (key + 1) * ms - performance.now()));
  }
}

/**
 * The time until a game that was left on an earlier visit is playable again.
 * @param {Browser} browser
 * @param {string} url
 */
async function returnVisit(browser, url) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  const { page, devtools } = await visit(await context.newPage(), url, false);
  await press(page, 4, KEY_MS);
  await page.waitForFunction("!document.querySelector('game-2048') || navigator.serviceWorker.controller");
  await page.goto("about:blank");
  // By the next visit, a browser has long stopped the service worker.
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  const { playableAt } = await (await visit(await context.newPage(), url, true)).read();
  await context.close();
  return playableAt;
}

/**
 * @param {Browser} browser
 * @param {Awaited<ReturnType<typeof serveGzipped>>} server
 */
async function measure(browser, { url, sent }) {
  Object.assign(sent, { bytes: 0, requests: 0 });
  const { page, read } = await visit(await firstPage(browser), url, false);
  const { bytes, requests } = sent;
  const isOurs = await page.locator("game-2048").count();
  const before = await read();
  await press(page, KEYS, KEY_MS);
  await page.waitForTimeout(1000);
  const after = await read();
  await page.waitForTimeout(1000);
  const idle = await read();
  const frames = await framesToChange(page);
  await page.close();

  const slow = await visit(await firstPage(browser), url, true);
  const { boardAt, playableAt } = await slow.read();
  await slow.page.close();
  /** @param {string} name */
  const aKey = (name) => (after[name] - before[name]) / KEYS;
  return {
    "first visit, KB": bytes / 1000,
    requests,
    "main-thread ms a key": aKey("TaskDuration") * 1000,
    "layouts a key": aKey("LayoutCount"),
    "elements made a key": aKey("elements"),
    "ms to a board, throttled": boardAt,
    "ms to playable, throttled": playableAt,
    "ms to playable on return, throttled": await returnVisit(browser, url),
    "frames from key to change": frames,
    "frames while still": idle.frames - after.frames,
    "late frames, 4×4": await lateFrames(browser, url),
    "late frames, 8×8": isOurs ? await lateFrames(browser, url, 8) : Number.NaN,
  };
}

await withBrowser(async (browser) => {
  const folders = process.argv.slice(2).map((folder) => resolve(process.env.INIT_CWD ?? "", folder));
  const servers = await Promise.all([resolve(root, "dist"), ...folders].map(serveGzipped));
  /** @type {Record<string, number>[][]} */
  const rounds = servers.map(() => []);
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`round ${round} of ${ROUNDS}`);
    for (const [index, server] of servers.entries()) rounds[index].push(await measure(browser, server));
  }
  for (const server of servers) server.close();

  const names = ["ours", ...process.argv.slice(2)];
  /** @param {string} figure */
  const row = (figure) =>
    names.map((name, index) => [name, +median(rounds[index].map((each) => each[figure])).toFixed(2)]);
  console.table(
    Object.fromEntries(Object.keys(rounds[0][0]).map((figure) => [figure, Object.fromEntries(row(figure))])),
  );
});
