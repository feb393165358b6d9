import type { Direction, GameOptions, Mode, Turn } from "./core.js";

export type { Direction, GameOptions, Mode, Turn };

export interface State {
  /** Rows of tile values, top first, 0 for empty. */
  board: number[][];
  score: number;
  best: number;
  moves: number;
  over: boolean;
  won: boolean;
}

export type Theme = "auto" | "light" | "dark" | "contrast";

/** docs/element.md describes each attribute. */
export interface Game2048Attributes {
  mode?: Mode;
  size?: number | string;
  seed?: string;
  board?: string;
  target?: number | string;
  theme?: Theme;
  motion?: "normal" | "slow" | "fast" | "off";
  lang?: string;
  controls?: string;
  keys?: "focus" | "page";
  "tile-images"?: string;
  "storage-key"?: string;
  "storage-limit"?: number | string;
  "share-url"?: string;
  "wasm-src"?: string;
}

export interface Game2048Events {
  "game-move": CustomEvent<State & { turn: Turn }>;
  "game-win": CustomEvent<State>;
  "game-over": CustomEvent<State>;
  "game-change": CustomEvent<State & { reason: "start" | "undo" | "redo" | "sync" }>;
  "game-look": CustomEvent<{ theme: Theme; lang: string }>;
  "game-error": CustomEvent<{ message: string }>;
}

/** `<game-2048>`. Importing this module defines it. */
export class Game2048Element extends HTMLElement {
  mode: Mode | null;
  get size(): string | null;
  set size(value: string | number | null);
  seed: string | null;
  get board(): string | null;
  set board(value: string | number[][] | null);
  get target(): string | null;
  set target(value: string | number | null);
  theme: Theme | null;
  motion: "normal" | "slow" | "fast" | "off" | null;
  controls: string | null;
  keys: "focus" | "page" | null;
  tileImages: string | null;
  storageKey: string | null;
  get storageLimit(): string | null;
  set storageLimit(value: string | number | null);
  shareUrl: string | null;
  wasmSrc: string | null;
  /** Words that replace the built-in ones, by key. */
  strings: Record<string, string>;

  /** Resolves once the game can be played, and rejects if it cannot load. */
  readonly ready: Promise<void>;
  /** `null` until `ready`. */
  readonly state: State | null;

  /** Gives `null` for a blocked move. */
  move(direction: Direction): Turn | null;
  undo(): boolean;
  redo(): boolean;
  /** Starts a game, and keeps the old one among the earlier games. */
  newGame(options?: GameOptions): void;
  save(): string;
  /** Plays a saved game. It sets no record. */
  load(source: string | Uint8Array | ArrayBuffer): Promise<void>;
  /** Shows the coach's move, and marks the game as assisted. `null` if it is over, or the board changes first. */
  hint(): Promise<Direction | null>;
  /** Opens the viewer on a save, a link or an import; by default, on the current game. */
  replay(source?: string | Uint8Array | ArrayBuffer): Promise<void>;
  /** Loads again after a failure, and gives the new `ready`. */
  retry(): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "game-2048": Game2048Element;
  }
  interface GlobalEventHandlersEventMap extends Game2048Events {}
}

/** Written without React's own types, so that nobody else needs them installed. */
type ReactProps = Game2048Attributes & {
  [Type in keyof Game2048Events as `on${Type}`]?: (event: Game2048Events[Type]) => void;
} & {
  strings?: Record<string, string>;
  ref?: { current: Game2048Element | null } | ((element: Game2048Element | null) => void) | null;
  [other: string]: unknown;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "game-2048": ReactProps;
    }
  }
}
