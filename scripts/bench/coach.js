// The coach in wasm, as Node runs it: time a move at each effort, and memory. Run `npm run build` first.
// It plays the native benchmark's first games, so the two can be compared move for move.

import { readFileSync } from "node:fs";
import { Engine, initSync } from "../../pkg/coach/twenty48.js";
import { cpuMs, median } from "./tools.js";

const GAMES = Number(process.argv[2] ?? 2);
const { Game, init } = await import(new URL("../../dist/core.js", import.meta.url).href);
await init();
const { memory } = initSync({
  module: readFileSync(new URL("../../pkg/coach/twenty48_bg.wasm", import.meta.url)),
});
const engine = new Engine();

/**
 * @param {number[][]} board
 * @param {string} effort
 * @returns {any[]}
 */
function analyse(board, effort) {
  engine.begin(Float64Array.from(board.flat()), 4, "once", 0.1, effort);
  for (;;) {
    const ranked = engine.think();
    if (ranked) return JSON.parse(ranked);
  }
}

/** @type {number[][][]} */
const positions = [];
for (let index = 0; index < GAMES; index++) {
  const game = new Game({ seed: `report-${index}` });
  const start = cpuMs();
  while (!game.over) {
    if (game.moves % 200 === 100) positions.push(game.board);
    game.move(analyse(game.board, "quick")[0].direction);
  }
  const ms = cpuMs() - start;
  const speed = `${(ms / 1000).toFixed(2)} s, ${(ms / game.moves).toFixed(2)} ms a move`;
  console.log(`quick, game ${index + 1}: score ${game.score}, ${game.moves} moves, ${speed}`);
}

for (const [effort, every] of Object.entries({ normal: 1, deep: 6 })) {
  const times = positions
    .filter((_, index) => index % every === 0)
    .map((board) => {
      const start = cpuMs();
      analyse(board, effort);
      return cpuMs() - start;
    });
  const longest = Math.max(...times).toFixed(0);
  console.log(
    `${effort}: median ${median(times).toFixed(0)} ms, longest ${longest} ms, of ${times.length} positions`,
  );
}
console.log(`memory: ${(memory.buffer.byteLength / 1e6).toFixed(1)} MB`);
