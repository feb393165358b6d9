import type { Direction, Rules } from "./core.js";

/** A budget of work, not of time: the same position always gets the same answer. */
export type Effort = "quick" | "normal" | "deep";

export interface Verdict {
  direction: Direction;
  /**
   * Higher is better. On boards of up to eight cells it is the points that perfect play can expect from
   * here. On others it has no unit, and compares only within one analysis.
   */
  value: number;
  grade: "best" | "close" | "worse" | "poor";
  /** From 0 to 1: the chance that the coach's play makes `goal` after this move. `null` where that is. */
  chance: number | null;
}

export interface Analysis {
  /** `null` when the game is over. */
  best: Direction | null;
  /** Every legal direction, best first. */
  moves: Verdict[];
  /** The tile that each `chance` is of. `null` where the coach has no calibrated figure. */
  goal: number | null;
  /** Whether it answered by search alone, since its table for the position could not be had. */
  missingData: boolean;
}

/** The files `endgame-*.bin` and `three-*.bin`, or their URLs. */
export type TableSources = { [name in "endgame" | "three"]?: string | URL | ArrayBuffer | Uint8Array };

export interface AnalyseOptions {
  /** `"normal"` by default. */
  effort?: Effort;
  /** Stops the search, and rejects its promise. */
  signal?: AbortSignal;
  /** Hears a share from 0 to 1 while a board of up to eight cells is being solved. */
  onProgress?: (share: number) => void;
}

/** Finds good moves. It thinks in a worker where it can, and otherwise in short slices. */
export class Coach {
  private constructor();
  /** `wasm` is the coach's wasm file or its URL. By default it and the tables are found beside this module. */
  static create(options?: {
    wasm?: string | URL | ArrayBuffer | Uint8Array;
    tables?: TableSources;
  }): Promise<Coach>;
  /** Takes a `Game`, or just its board and rules. It never sees the seed. */
  analyse(
    game: { board: number[][]; rules: Pick<Rules, "merge" | "fourChance"> },
    options?: AnalyseOptions,
  ): Promise<Analysis>;
  /** Ends the worker. Answers that are still awaited reject. */
  dispose(): void;
}
