import type { Analysis, MoveReview, Review } from "./coach-bindings.js";
import type { Direction, Game, Rules } from "./core.js";

export type {
  Analysis,
  Branch,
  Moment,
  MoveReview,
  Plan,
  Reason,
  Review,
  Verdict,
} from "./coach-bindings.js";

/** A budget of work, not of time: the same position always gets the same answer. */
export type Effort = "quick" | "normal" | "deep";

/** The files `endgame-*.bin` and `three-*.bin`, or their URLs. */
export type TableSources = { [name in "endgame" | "three"]?: string | URL | ArrayBuffer | Uint8Array };

export interface AnalyseOptions {
  /** `"normal"` by default. It makes no difference with `reasons`. */
  effort?: Effort;
  /** Gives advice for a person, with reasons and a plan. Its grades are those that a review gives. */
  reasons?: boolean;
  /** Stops the search, and rejects its promise. */
  signal?: AbortSignal;
  /** Hears a share from 0 to 1 during a slow download of a table, or while a board of up to eight cells is being solved. */
  onProgress?: (share: number) => void;
}

export interface ReviewOptions {
  /** Stops the review, and rejects its promise. */
  signal?: AbortSignal;
  /** Hears a share from 0 to 1. */
  onProgress?: (share: number) => void;
  /** Hears `moments[0]` and its move as soon as they are settled. It is not called if there is no moment. */
  onFirstMoment?: (number: number, move: MoveReview) => void;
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
  /** Gives `null` unless the move is a blunder, and then what `analyse` gives with `reasons`. */
  check(
    game: { board: number[][]; rules: Pick<Rules, "merge" | "fourChance"> },
    direction: Direction,
    options?: { signal?: AbortSignal },
  ): Promise<Analysis | null>;
  /** Judges the moves that led to the game's board. The same game always gets the same review. */
  review(game: Game, options?: ReviewOptions): Promise<Review>;
  /** Ends the worker. Answers that are still awaited reject. */
  dispose(): void;
}
