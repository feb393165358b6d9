// Crashes and long play. `KILLS=100` and `MOVES=100000` make them soak tests.

import { Game, init } from "../../dist/core.js";
import { animationsEnded, CIRCLE, expect, LONG, test } from "./support/index.js";
import { localItems, openTab } from "./support/storage.js";
import { watchWasm } from "./support/wasm.js";

const KILLS = Number(process.env.KILLS ?? 8);
const MOVES = Number(process.env.MOVES ?? 3000);
const OPTIONS = { rows: 8, cols: 8, seed: "killed" };

/** Runs in the page. The direction depends only on the board and the count, so any prefix can be checked. */
function playForEver(element, circle) {
  setInterval(() => {
    for (let count = 0; count < 25; count++) {
      const { moves } = element.state;
      circle.some((_, index) => element.move(circle[(moves + index) % 4]));
    }
  });
}

test("a page that is killed in mid-play always reopens its game", LONG, async ({ context, site }) => {
  test.setTimeout(60_000 + KILLS * 10_000);
  await init();
  const expected = new Game(OPTIONS);
  let game = await openTab(context, site.url);
  await game.call("newGame", OPTIONS);
  for (let kill = 0; kill < KILLS; kill++) {
    const { page } = game;
    const devtools = await context.newCDPSession(page);
    await game.node.evaluate(playForEver, CIRCLE);
    const goal = expected.moves + 100 + ((kill * 397) % 1000);
    await page.waitForFunction((moves) => document.querySelector("game-2048").state.moves > moves, goal);
    devtools.send("Page.crash").catch(() => {});
    await page.waitForEvent("crash");
    await page.close();

    game = await openTab(context, site.url);
    const { moves } = await game.state();
    expect(moves).toBeGreaterThan(goal);
    while (expected.moves < moves)
      CIRCLE.some((_, index) => expected.move(CIRCLE[(expected.moves + index) % 4]));
    expect(await game.call("save")).toBe(expected.save());
    await expect(game.part("notice")).toBeHidden();
  }
  expect(Object.keys(await localItems(game.page)).join()).not.toContain("damaged");
});

/** Runs in the page. Autoplay goes on, game after game, until it has made this many moves. */
function autoplay(element, moves) {
  const toggle = () => element.dispatchEvent(new KeyboardEvent("keydown", { key: "p" }));
  const listening = new AbortController();
  let left = moves;
  return new Promise((resolve) => {
    const count = ({ detail }) => {
      if (--left === 0) listening.abort();
      if (left > 0 && !detail.over) return;
      setTimeout(() => {
        if (detail.over) element.newGame({ seed: `after ${detail.score}` });
        toggle();
        if (left <= 0) resolve();
      });
    };
    element.addEventListener("game-move", count, { signal: listening.signal });
    toggle();
  });
}

test("memory and nodes stay flat through long autoplay", LONG, async ({ context, site }) => {
  test.setTimeout(90_000 + MOVES * 20);
  await context.addInitScript(watchWasm);
  const game = await openTab(context, site.url);
  const devtools = await context.newCDPSession(game.page);
  await devtools.send("Performance.enable");
  await game.call("newGame", { seed: "flat" });
  await game.page.keyboard.press("p");
  await game.node.getByRole("slider").press("End");
  await game.button("Stop").click();

  const measure = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { metrics } = await devtools.send("Performance.getMetrics");
    const metric = (name) => metrics.find((each) => each.name === name).value;
    const wasm = await game.page.evaluate(() => window.wasmMemories[0].buffer.byteLength);
    return {
      heap: metric("JSHeapUsedSize"),
      wasm,
      nodes: metric("Nodes"),
      listeners: metric("JSEventListeners"),
    };
  };
  const samples = [];
  for (let fifth = 0; fifth < 5; fifth++) {
    await game.node.evaluate(autoplay, MOVES / 5);
    await game.expectPainted();
    // A new largest tile throws sparks, each of which is a node.
    await animationsEnded(game.page);
    samples.push(await measure());
  }
  if (process.env.MOVES) console.table(samples);
  // Room for compiled code, a longer history and a fuller board: far less than one of anything a move.
  for (const [name, room] of Object.entries({ heap: 500_000, wasm: 131_072, nodes: 40, listeners: 5 })) {
    // Work that is still under way has listeners for a moment. A leak stays.
    await expect.poll(async () => (await measure())[name] - samples[0][name], name).toBeLessThanOrEqual(room);
  }
});
