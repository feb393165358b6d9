// The core in wasm, as Node runs it: moves a second, and the time and memory of loading. Run `npm run build` first.
// `examples/speed.rs` does the same natively.

import { readFileSync } from "node:fs";
import { cpuMs } from "./tools.js";

/** @typedef {typeof import("../../pkg/everything/twenty48.js")} Core */

const CIRCLE = /** @type {const} */ (["left", "up", "right", "down"]);
const MOVES = 50_000;
const module = new WebAssembly.Module(
  readFileSync(new URL("../../pkg/everything/twenty48_bg.wasm", import.meta.url)),
);

/**
 * A core with memory of its own.
 * @param {string} name
 */
async function freshCore(name) {
  /** @type {Core} */
  const { Game, initSync } = await import(`../../pkg/everything/twenty48.js?${name}`);
  return { Game, memory: initSync({ module }).memory };
}

/**
 * Moves in a circle until the game is over or has gone this much further. Gives the moves made.
 * @param {InstanceType<Core["Game"]>} game
 * @param {number} moves
 */
function circle(game, moves) {
  let made = 0;
  for (let turn = 0, blocked = 0; made < moves && blocked < 4; turn++) {
    blocked = game.move(CIRCLE[turn % 4]) ? 0 : blocked + 1;
    if (!blocked) made++;
  }
  return made;
}

const { Game } = await freshCore("play");
const long = new Game({ rows: 8, cols: 8, seed: "speed" });
for (const moves of [100_000, 1_000_000]) {
  circle(long, moves - long.moves);
  const [save, core] = [long.save(), await freshCore(String(moves))];
  const before = core.memory.buffer.byteLength;
  const times = Array.from({ length: 5 }, () => {
    const start = cpuMs();
    core.Game.load(save).free();
    return cpuMs() - start;
  });
  const kilobytes = (core.memory.buffer.byteLength - before) / 1000;
  console.log(
    `load ${moves} moves: ${Math.min(...times).toFixed(1)} ms, ${kilobytes.toFixed(0)} KB at the peak`,
  );
}

console.log("size  rule     move/s");
for (let side = 2; side <= 8; side++) {
  for (const merge of /** @type {const} */ (["once", "cascade"])) {
    const start = cpuMs();
    for (let left = MOVES; left > 0; ) {
      const game = new Game({ rows: side, cols: side, merge, seed: "speed" });
      left -= circle(game, left);
      game.free();
    }
    console.log(`${side}×${side}   ${merge.padEnd(8)} ${((MOVES / (cpuMs() - start)) * 1000).toFixed(0)}`);
  }
}
