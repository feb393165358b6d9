/** None of these is public API. src/training/ explains each field. */
export interface Overview {
  lessons: [name: string, isDone: boolean][];
  mistakes: number;
  levels: string[];
  puzzles: [theme: string, solved: number[]][];
  drills: [name: string, score: number | null][];
}

export interface ExerciseState {
  board: number[][];
  rules: Rules;
  task: number;
  tasks: number;
  isTaskDone: boolean;
  isDone: boolean;
  isSolved: boolean;
}

export interface Reply<Reason> {
  isRight: boolean;
  turn: Turn;
  board: number[][];
  cells: Cell[];
  reason: [Reason, [worse: Direction, better: Direction]] | null;
}

export interface DrillState {
  board: number[][];
  rules: Rules;
  moves: number;
  length: number;
  score: number | null;
  isPassed: boolean;
  isDone: boolean;
}

export interface AnalysisState {
  board: number[][];
  rules: Rules;
  /** The moves that led to the board, and the last one's new tile. */
  line: Direction[];
  spawn: Tile | null;
  landings: Cell[];
  canRedo: boolean;
  /** Whether the coach's values are the points that perfect play can expect. */
  isSolvable: boolean;
}
