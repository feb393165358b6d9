import type { Cell, Direction, Game, Rules, Turn } from "./core.js";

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
  /**
   * With `reasons`: what it does worse than the best move. For the best move, it is the first such reason
   * against another that is concrete. A forced move has none.
   */
  reason: Reason | null;
  /** With `reasons`: whether a player would want to be stopped from making it. */
  isBlunder: boolean;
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
  /** Fills in `reason` and `isBlunder`. A move that lifts the largest tile from its corner is then never `"close"`. */
  reasons?: boolean;
  /** Stops the search, and rejects its promise. */
  signal?: AbortSignal;
  /** Hears a share from 0 to 1 while a board of up to eight cells is being solved. */
  onProgress?: (share: number) => void;
}

export interface ReviewOptions {
  /** Stops the review, and rejects its promise. */
  signal?: AbortSignal;
  /** Hears a share from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface Review {
  /** Whether the game reached the endgame table, and that could not be had. A later review would be better. */
  missingData: boolean;
  /** From 0 to 1: how near the unforced moves came to the search's own. */
  accuracy: number;
  /** An entry for each move. */
  moves: MoveReview[];
  /** The numbers, from 1, of at most five moves that decided the game, weightiest first. */
  moments: number[];
  /** A chance is that of a player like this one lasting this many more moves. */
  horizon: number;
  /** The moves before the last 100,000, which have no entry. */
  skipped: number;
  /** The last move that left better than even chances, if the game ended below them. */
  lastSafe: number | null;
  /** The kind of reason that cost most in all, and how many moves have it. */
  habit: { kind: Exclude<Reason["kind"], "order">; count: number } | null;
}

export interface MoveReview {
  played: Direction;
  mark: "forced" | "sound" | "mistake" | "blunder";
  /** From 0 to 1, after the move and before its new tile. */
  chance: number;
  /** Where this is set, `chance` is the coach's own, of making this tile. */
  goal: number | null;
  /** How much of the chance the move gave away. It is 0 where that was little, or is not sure. */
  cost: number;
  /** What the new tile added to the chance or took away, likewise. */
  luck: number;
  /** Given for a mistake or a blunder. */
  moment: Moment | null;
}

export interface Moment {
  reason: Reason;
  /** The tiles that the reason is about, before the move. */
  cells: Cell[];
  /** As the game went on. */
  played: Branch;
  /** As the coach would go on, with made-up tiles. */
  better: Branch;
  /** The better move, and any that is about as good. */
  good: Direction[];
  /** Whether it would make a puzzle: the search agrees, no other move is about as good, and the reason is concrete. */
  isClear: boolean;
}

/** The manual's page on the review says what each kind claims. Later releases may add kinds. */
export interface Reason {
  kind:
    | "risk"
    | "leftCorner"
    | "missedCorner"
    | "eviction"
    | "missedMerge"
    | "parted"
    | "shutIn"
    | "room"
    | "order";
  tile: number | null;
  other: number | null;
  figures: [played: number, better: number] | null;
}

export interface Branch {
  chance: number;
  /** What perfect play can still expect, on boards of up to eight cells. */
  points: number | null;
  /** The cells that the reason is about, after the first turn. */
  cells: Cell[];
  /** The move and up to three more. */
  line: { turn: Turn; board: number[][] }[];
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
  /** Judges the moves that led to the game's board. The same game always gets the same review. */
  review(game: Game, options?: ReviewOptions): Promise<Review>;
  /** Ends the worker. Answers that are still awaited reject. */
  dispose(): void;
}
