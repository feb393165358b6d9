// How long a review takes in wasm, as Node runs it. Run `npm run build` first.

import { cpuMs } from "./tools.js";

const MOVES = 1000;
const { Game, init } = await import(new URL("../../dist/core.js", import.meta.url).href);
const { Coach } = await import(new URL("../../dist/coach.js", import.meta.url).href);
await init();
const coach = await Coach.create();

for (const options of [{}, { mode: "cascade" }, { rows: 3, cols: 4 }, { rows: 8, cols: 8 }]) {
  const game = new Game({ ...options, seed: "report" });
  while (!game.over && game.moves < MOVES) {
    // A flawless game would leave the review little to do.
    const [best, second] = (await coach.analyse(game, { effort: "quick" })).moves;
    game.move((second?.grade === "close" && game.moves % 3 === 0 ? second : best).direction);
  }
  const start = cpuMs();
  await coach.review(game);
  const { mode, rows, cols } = game.rules;
  console.log(`${mode} ${rows}×${cols}, ${game.moves} moves: ${((cpuMs() - start) / 1000).toFixed(1)} s`);
}
coach.dispose();
