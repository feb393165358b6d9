/** A game's clock. It is no public API. */
export interface Times {
  playedMs: number;
  reachedMs: [tile: number, ms: number][];
}

/** A game that has been read, in a form that can leave a worker. It is no public API. */
export interface Digest {
  save: string;
  checkpoints: Uint8Array;
  rules: Rules;
  board: number[][];
  score: number;
  moves: number;
  verified: boolean;
  times: Times | null;
  /** Those times, as a library takes them. */
  clock: Uint8Array | undefined;
  /** The original game's. */
  bestScore: number | null;
}
