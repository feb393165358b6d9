// How long reviews, hints and blunder warnings take in wasm, as Node runs it. Run `npm run build` first.
// The argument is the number of classic games, which is 5 by default.

import { Coach, Game } from "./package.js";
import { cpuMs, median } from "./tools.js";

const MOVES = 1000;
const GAMES = Number(process.argv[2] ?? 5);
/** Hints and warnings are timed at every so many moves. */
const SAMPLED = 25;
const coach = await Coach.create();

/** @param {() => Promise<unknown>} work */
async function timed(work) {
  const start = cpuMs();
  await work();
  return cpuMs() - start;
}

/**
 * Plays 1,000 moves with slips, since a flawless game would leave the review little to do. Then it loses.
 * @param {object} options
 */
async function play(options) {
  const game = new Game(options);
  /** @type {{ position: object, direction: string }[]} */
  const samples = [];
  while (!game.over && game.moves < MOVES) {
    const [best, second] = (await coach.analyse(game, { effort: "quick" })).moves;
    const { direction } = second && second.grade !== "poor" && game.moves % 3 === 0 ? second : best;
    if (game.moves % SAMPLED === 0)
      samples.push({ position: { board: game.board, rules: game.rules }, direction });
    game.move(direction);
  }
  while (game.rules.rows < 5 && ["left", "up", "right", "down"].some((direction) => game.move(direction)));
  return { game, samples };
}

/** @param {number[]} times */
function summary(times) {
  const mean = times.reduce((sum, each) => sum + each) / times.length;
  if (times.length === 1) return `${mean.toFixed(0)} ms`;
  const squares = times.reduce((sum, each) => sum + (each - mean) ** 2, 0);
  const error = Math.sqrt(squares / (times.length - 1) / times.length);
  const spread = `median ${median(times).toFixed(1)}, longest ${Math.max(...times).toFixed(0)}`;
  return `${mean.toFixed(1)} ± ${error.toFixed(1)} ms (${spread}, of ${times.length})`;
}

for (const [name, options, games] of /** @type {const} */ ([
  ["classic", {}, GAMES],
  ["cascade", { mode: "cascade" }, 1],
  ["3×4", { rows: 3, cols: 4 }, 1],
  ["8×8", { rows: 8, cols: 8 }, 1],
])) {
  /** @type {Record<string, number[]>} */
  const times = {
    "review, for each 1,000 moves": [],
    "first moment": [],
    hint: [],
    "sound move's check": [],
  };
  const [reviews, firstMoments, hints, checks] = Object.values(times);
  for (let index = 0; index < games; index++) {
    const { game, samples } = await play({ ...options, seed: `report-${index}` });
    const start = cpuMs();
    const { moves } = await coach.review(game, { onFirstMoment: () => firstMoments.push(cpuMs() - start) });
    reviews.push(((cpuMs() - start) * MOVES) / moves.length);
    for (const [sample, { position, direction }] of samples.entries()) {
      hints.push(await timed(() => coach.analyse(position, { reasons: true })));
      if (moves[sample * SAMPLED].mark === "sound")
        checks.push(await timed(() => coach.check(position, direction)));
    }
  }
  console.log(name);
  for (const [figure, each] of Object.entries(times))
    if (each.length) console.log(`  ${figure}: ${summary(each)}`);
}
coach.dispose();
