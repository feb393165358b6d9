// A plain, slow 2048 written from the manual alone, to check the Rust core against.

const wrap = (n) => BigInt.asUintN(64, n);

function mix(n) {
  let z = wrap(n + 0x9e3779b97f4a7c15n);
  z = wrap((z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = wrap((z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return z ^ (z >> 31n);
}

function pcg32(start, stream) {
  const increment = wrap((stream << 1n) | 1n);
  const step = (state) => wrap(state * 6364136223846793005n + increment);
  let state = step(start + increment);
  return () => {
    const bits = Number(BigInt.asUintN(32, ((state >> 18n) ^ state) >> 27n));
    const turn = Number(state >> 59n);
    state = step(state);
    return ((bits >>> turn) | (bits << -turn)) >>> 0;
  };
}

const transpose = (board) => board[0].map((_, col) => board.map((row) => row[col]));
const mirror = (board) => board.map((row) => row.toReversed());
const TURNS = { left: [], right: [mirror], up: [transpose], down: [transpose, mirror] };
const MODES = { classic: [4, 0.1], cascade: [5, 0.5], twos: [4, 0] };
const CASCADE_START = "2 2 4 0 4/0 2 4 0 0/0 2 2 0 16/2 4 4 8 32/2 4 4 8 32";

export const parseBoard = (text) => text.split("/").map((row) => row.split(" ").map(Number));

export class Model {
  score = 0;
  moves = 0;

  constructor({ mode = "classic", seed, ...options }) {
    const [side, chance] = MODES[mode];
    const { rows = side, cols = side, fourChance = chance } = options;
    const fnv = (hash, byte) => wrap((hash ^ BigInt(byte)) * 0x100000001b3n);
    this.key = new TextEncoder().encode(seed).reduce(fnv, 0xcbf29ce484222325n);
    this.fourChance = fourChance;
    this.cascades = mode === "cascade";
    if (this.cascades && rows === 5 && cols === 5) {
      this.board = parseBoard(CASCADE_START);
    } else {
      this.board = Array.from({ length: rows }, () => Array(cols).fill(0));
      this.addTile(0);
      this.addTile(1);
    }
  }

  addTile(number) {
    const draw = pcg32(mix(this.key ^ mix(BigInt(number))), this.key);
    const empty = this.board.flatMap((row) => row.flatMap((value, col) => (value ? [] : [[row, col]])));
    const [row, col] = empty[Math.floor((draw() * empty.length) / 2 ** 32)];
    row[col] = draw() < Math.floor(this.fourChance * 2 ** 32) ? 4 : 2;
  }

  slideLeft(row) {
    const [waiting, placed] = [row.filter(Boolean), []];
    while (waiting.length) {
      const merges = waiting[0] === waiting[1];
      placed.push(waiting.shift() + (merges ? waiting.shift() : 0));
      if (merges) this.score += placed.at(-1);
    }
    const slid = row.map((_, col) => placed[col] ?? 0);
    return this.cascades && `${slid}` !== `${row}` ? this.slideLeft(slid) : slid;
  }

  move(direction) {
    const apply = (board, turn) => turn(board);
    const slid = TURNS[direction].reduce(apply, this.board).map((row) => this.slideLeft(row));
    const board = TURNS[direction].reduceRight(apply, slid);
    if (`${board}` === `${this.board}`) return false;
    this.board = board;
    this.addTile(2 + this.moves++);
    return true;
  }
}
