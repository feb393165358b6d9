// Times `Game` and `Coach` in Node, on a short game and on a very long one. Run `npm run build` first.
// `examples/speed.rs` does the same natively.

import { Coach, Game } from "./package.js";
import { longGame, lostGame } from "./players.js";
import { cpuMs } from "./tools.js";

/** Quick work is repeated for this long. */
const LEAST_MS = 500;

/** @param {() => unknown} work Gives the mean processor time of a call. */
async function microseconds(work) {
  const start = cpuMs();
  let calls = 0;
  // Reading the clock takes longer than the quickest work, so the calls between two readings double.
  while (cpuMs() < start + LEAST_MS) {
    for (const end = 2 * calls + 1; calls < end; calls++) await work();
  }
  return ((cpuMs() - start) * 1000) / calls;
}

/** @type {(name: string, microseconds: number) => void} */
const report = (name, microseconds) =>
  console.log(`  ${name.padEnd(10)} ${microseconds.toFixed(2).padStart(12)} µs`);

/** @param {() => any} playAll Plays the whole game. */
async function measure(playAll) {
  const [game, coach] = [playAll(), await Coach.create()];
  const save = game.save();
  report("move", (await microseconds(() => playAll().free())) / game.moves);
  report("save", await microseconds(() => game.save()));
  report("load", await microseconds(() => Game.load(save).free()));
  report("verify", await microseconds(() => Game.verify(save, { ...game.rules, seed: game.seed })));

  /** @type {number[]} When the review said that it was a quarter, a half and three quarters done. */
  const quarters = [];
  const start = cpuMs();
  /** @param {number} share */
  const onProgress = (share) => share * 4 >= quarters.length + 1 && quarters.push(cpuMs() - start);
  await coach.review(game, { onProgress });
  const ms = cpuMs() - start;
  report("review", ms * 1000);
  console.log(
    `    each quarter of its progress came at: ${quarters.map((at) => (at / ms).toFixed(2)).join(", ")}`,
  );

  report("undo, redo", await microseconds(() => game.undo() && game.redo()));
  // A lost game's last positions would give the coach nothing to think about.
  for (let count = 0; count < 50; count++) game.undo();
  for (const effort of ["quick", "normal"])
    report(effort, await microseconds(() => coach.analyse(game, { effort })));
  report("hint", await microseconds(() => coach.analyse(game, { reasons: true })));
  coach.dispose();
}

console.log("A lost classic game");
await measure(() => lostGame("waits"));
console.log("120000 moves on 8×8");
await measure(() => longGame(120_000));
