// The coach in wasm, as Node runs it: time a move at each effort, the solver of 2×4, and memory.
// Run `npm run build` first. It plays the native benchmark's first games, so the two can be compared move for move.

import { readFileSync } from "node:fs";
import { Game } from "./package.js";
import { cpuMs, median } from "./tools.js";

const GAMES = Number(process.argv[2] ?? 1);

/** @param {string} path */
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

/**
 * An engine with memory of its own.
 * @param {string} name
 */
async function freshEngine(name) {
  /** @type {typeof import("../../pkg/coach/twenty48.js")} */
  const { Engine, initSync } = await import(`../../pkg/coach/twenty48.js?${name}`);
  const { memory } = initSync({ module: read("pkg/coach/twenty48_bg.wasm") });
  const engine = new Engine();
  return {
    engine,
    megabytes: () => (memory.buffer.byteLength / 1e6).toFixed(0),
    /** @type {(board: number[][], effort: string) => any} */
    analyse(board, effort) {
      engine.begin(Float64Array.from(board.flat()), board[0].length, "once", 0.1, effort, false);
      for (;;) {
        const answer = engine.think();
        if (answer) return answer;
      }
    },
  };
}

/** @param {() => unknown} work */
function timed(work) {
  const start = cpuMs();
  work();
  return cpuMs() - start;
}

const solver = await freshEngine("solver");
const solving = timed(() => solver.analyse(new Game({ rows: 2, cols: 4, seed: "report" }).board, "quick"));
console.log(`2×4 solved in ${(solving / 1000).toFixed(1)} s and ${solver.megabytes()} MB`);

const { engine, analyse, megabytes } = await freshEngine("search");
for (const name of ["endgame", "three"]) {
  console.log(`${name}.bin read in ${timed(() => engine.learn(read(`data/${name}.bin`))).toFixed(0)} ms`);
}

/** @type {number[][][]} */
const positions = [];
for (let index = 0; index < GAMES; index++) {
  const game = new Game({ seed: `report-${index}` });
  const ms = timed(() => {
    while (!game.over) {
      if (game.moves % 400 === 100) positions.push(game.board);
      game.move(analyse(game.board, "quick").best);
    }
  });
  const speed = `${(ms / 1000).toFixed(2)} s, ${(ms / game.moves).toFixed(2)} ms a move`;
  console.log(`quick, game ${index + 1}: score ${game.score}, ${game.moves} moves, ${speed}`);
}

for (const [effort, every] of Object.entries({ normal: 1, deep: 6 })) {
  const boards = positions.filter((_, index) => index % every === 0);
  const times = boards.map((board) => timed(() => analyse(board, effort)));
  const longest = Math.max(...times).toFixed(0);
  console.log(
    `${effort}: median ${median(times).toFixed(0)} ms, longest ${longest} ms, of ${times.length} positions`,
  );
}
console.log(`memory, with both tables: ${megabytes()} MB`);
