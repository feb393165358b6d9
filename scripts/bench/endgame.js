// The coach in wasm from a late position, until 32768 or the end. Run `npm run build` first.
// `--peer` is the docs folder of game-difficulty/2048EndgameTablebase, which plays the same seeds in the same run.

import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { Coach, Game } from "./package.js";
import { cpuMs } from "./tools.js";

/** @typedef {(board: number[][]) => Promise<string>} Player */

const LATE = [
  [16384, 8192, 1024, 0],
  [4096, 2048, 0, 0],
  [0, 0, 0, 2],
  [0, 0, 2, 0],
];

const { values: options } = parseArgs({
  options: {
    effort: { type: "string", default: "quick" },
    games: { type: "string", default: "200" },
    seeds: { type: "string", default: "report" },
    peer: { type: "string" },
    "peer-every": { type: "string", default: "1" },
  },
});
const print = console.log;

/**
 * Runs its worker's script here, at its fastest setting.
 * @param {string} folder
 * @returns {Promise<Player>}
 */
async function startPeer(folder) {
  const script = pathToFileURL(join(folder, "worker.js"));
  /** @type {(message: any) => void} */
  let hear = () => {};
  const heard = () =>
    new Promise((resolve) => {
      hear = resolve;
    });
  const scope = Object.assign(globalThis, {
    self: /** @type {any} */ (globalThis),
    postMessage: (/** @type {unknown} */ message) => hear(message),
    require: createRequire(script),
  });
  // It prints every board.
  console.log = () => {};
  await Promise.all([heard(), import(script.href)]);
  scope.self.onmessage({ data: { type: "update_speed", ratio: 0.1 } });
  return async (board) => {
    const digits = board.flat().map((value) => Math.log2(value || 1).toString(16));
    const answer = heard();
    scope.self.onmessage({ data: { type: "calculate", board_encoded: digits.join("") } });
    return ["left", "right", "up", "down"][(await answer).best_move - 1];
  };
}

class Tally {
  games = 0;
  won = 0;
  moves = 0;
  ms = 0;

  /**
   * @param {Player} player
   * @param {string} seed
   */
  async play(player, seed) {
    const [game, start] = [new Game({ board: LATE, seed, target: 32768 }), cpuMs()];
    while (!game.won && !game.over) {
      if (!game.move(await player(game.board))) throw new Error(`A blocked move was chosen in ${seed}.`);
    }
    this.ms += cpuMs() - start;
    this.games++;
    this.won += Number(game.won);
    this.moves += game.moves;
    game.free();
  }

  toString() {
    const share = this.won / this.games;
    const error = Math.sqrt((share * (1 - share)) / this.games);
    const result = `${this.won} of ${this.games}, ${(100 * share).toFixed(1)}% ± ${(100 * error).toFixed(1)}`;
    return `${result}, at ${(this.ms / this.moves).toFixed(2)} ms a move`;
  }
}

const [coach, peer] = [await Coach.create(), options.peer && (await startPeer(options.peer))];
const rules = { merge: "once", fourChance: 0.1 };
const [ours, theirs] = [new Tally(), new Tally()];
for (let index = 0; index < Number(options.games); index++) {
  const seed = `${options.seeds}-${index}`;
  await ours.play(async (board) => (await coach.analyse({ board, rules }, options)).best, seed);
  if (peer && index % Number(options["peer-every"]) === 0) await theirs.play(peer, seed);
  if (index % 10 === 9) console.error(`so far: ${ours}${peer ? `; peer: ${theirs}` : ""}`);
}
coach.dispose();
print(`${options.effort}: ${ours}`);
if (peer) print(`peer: ${theirs}`);
