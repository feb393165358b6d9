export type Origin = "played" | "daily" | "challenge" | "retry" | "position" | "imported";
export type Notice = "unsaved" | "recovered" | "damaged" | "newer" | "unreadable" | "grown";
export type Outcome = "done" | "unmet" | "failed";

/** A part of a database transaction: expect this many keys in a range, remove a range, or store a text. */
export type Step = { from: string; to: string; count?: number } | { key: string; text: string; old?: string };

export type Change =
  | { kind: "move"; turn: Turn; wins: boolean }
  | { kind: "blocked"; direction: Direction }
  | { kind: "undo" | "redo" | "start" | "sync" };

export interface Snapshot {
  state: { board: number[][]; score: number; best: number; moves: number; over: boolean; won: boolean };
  rules: Rules;
  canUndo: boolean;
  canRedo: boolean;
  canGoBack: boolean;
  /** Whether the game may still set records. */
  isRanked: boolean;
  isFirstDailyTry: boolean;
  /** Its place among the names of `Origin`, so 0 for a game that was simply dealt. */
  origin: number;
}

/** What a library wants done. src/library/protocol.rs explains each. */
export interface Effects {
  show(change: Change, snapshot: Snapshot): unknown;
  tell(notice: Notice): unknown;
  writeLocal(key: string, text: string): unknown;
  readDatabase(starts: string[]): unknown;
  writeDatabase(name: string, steps: Step[]): unknown;
  wake(ms: number): unknown;
  pause(): unknown;
}

export type Effect = { [Name in keyof Effects]: [Name, ...Parameters<Effects[Name]>] }[keyof Effects];

/** What a player or a host asks for. `start` answers `true` if the save does not open. */
export interface Commands {
  open(): void;
  openLast(): void;
  openHostGame(): void;
  resumeOrStart(save: string, origin: Origin): void;
  pick(choice: GameOptions): void;
  newGame(): void;
  deal(options: GameOptions, origin?: Origin): void;
  start(save: string, origin: Origin, checkpoints?: Uint8Array): boolean | undefined;
  times(a: undefined, b: undefined, clock: Uint8Array): void;
  reopen(entry: string): void;
  discard(entry: string): void;
  goBack(): void;
  move(direction: Direction): void;
  undo(): void;
  redo(): void;
  assist(): void;
}

/** All that a library takes, named after its methods. One function takes them, since each export costs bytes. */
export interface Inputs extends Commands {
  configure(options: GameOptions | undefined): void;
  localChanged(key: string, text: string): void;
  localWritten(isDone: boolean): void;
  found(key: string, text: string): void;
  read(isDone: boolean): void;
  written(name: string, outcome: Outcome): void;
  lost(): void;
  wake(): void;
  pause(): void;
  set(key: string, text: string): void;
  get(key: string): string;
  entry(): string;
  suspend(): string;
  resume(slot: string, entry: string): void;
  slot(): string;
  settings(): Record<string, string | undefined>;
  changeSetting(name: string, value: string): void;
  originalBest(): number;
  raiseOriginalBest(score: number): void;
  unsaved(): [key: string, text: string][];
  isWaiting(): boolean;
  shouldAskForPersistence(): boolean;
  isCrowded(size: number, limit: number): boolean;
  snapshot(): Snapshot;
  save(): string;
}

export interface Library {
  give<Name extends keyof Inputs>(name: Name, ...values: Parameters<Inputs[Name]>): ReturnType<Inputs[Name]>;
}
