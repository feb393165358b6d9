// How the time to read a replay grows with its moves, in each format. Run `npm run build` first.

import { crc32 } from "node:zlib";
import { Coach, Game } from "./package.js";
import { cpuMs, median } from "./tools.js";

/** @typedef {{ direction: string, spawn: { row: number, col: number, value: number } }} Turn */

const LENGTHS = [1000, 10_000];
const CLOCKWISE = ["up", "right", "down", "left"];
const OLD_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

/** @param {Turn[]} turns The first two only place tiles. */
function oldVerse(turns) {
  const records = turns.map(({ direction, spawn: { row, col, value } }) => {
    const number = 32 * (CLOCKWISE.indexOf(direction) + 1) + (value === 4 ? 16 : 0) + 4 * col + row;
    return OLD_LETTERS[number - 127] ?? String.fromCharCode(number);
  });
  return `replay_${records.join("")}`;
}

/** @param {Turn[]} turns The same. */
function next(turns) {
  const records = turns.flatMap(({ direction, spawn: { row, col, value } }, index) => {
    const tile = 4 * row + col + (value === 4 ? 16 : 0);
    return index < 2 ? [tile] : [tile * 4 + CLOCKWISE.indexOf(direction), 100];
  });
  const body = Buffer.from([...Buffer.from("RPL1"), 0x44, 0, 2, ...records]);
  return Buffer.concat([body, new Uint8Array(Uint32Array.of(crc32(body)).buffer)]);
}

/** @param {string | Uint8Array} input */
function timeLoad(input) {
  const start = cpuMs();
  for (let count = 0; count < 20; count++) Game.load(input).free();
  return (cpuMs() - start) / 20;
}

// The old format holds only boards up to 4×4, where it takes the coach to last this long.
const [game, coach] = [new Game({ seed: "imports" }), await Coach.create()];
/** @type {Turn[]} */
const turns = game.board.flat().flatMap((/** @type {number} */ value, /** @type {number} */ cell) => {
  return value ? [{ direction: "up", spawn: { row: cell >> 2, col: cell & 3, value } }] : [];
});
/** @type {Record<string, string | Uint8Array>[]} */
const inputs = [];
for (const length of LENGTHS) {
  while (game.moves < length) turns.push(game.move((await coach.analyse(game, { effort: "quick" })).best));
  inputs.push({ "2048verse": game.toVerse(), "old 2048verse": oldVerse(turns), "2048next": next(turns) });
}
coach.dispose();

for (const format of Object.keys(inputs[0])) {
  const rounds = Array.from({ length: 9 }, () => inputs.map((input) => timeLoad(input[format])));
  const [short, long] = [0, 1].map((index) => median(rounds.map((round) => round[index])));
  console.log(`${format}: ${short.toFixed(2)} ms, ${long.toFixed(2)} ms, ratio ${(long / short).toFixed(1)}`);
}
