import type { Direction, GameOptions, Mode, State, Theme, Turn } from "./bindings.js";

export type { Direction, GameOptions, Mode, State, Theme, Turn };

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
  heading?: string;
  strict?: boolean;
  keys?: "focus" | "page";
  "tile-images"?: string;
  "storage-key"?: string;
  "storage-limit"?: number | string;
  "share-url"?: string;
  "wasm-src"?: string;
}

/** A win or a loss. Only `save` can be checked, with `Game.verify`: the rest is the browser's word. */
export interface GameResult extends State {
  save: string;
  undos: number;
  assisted: boolean;
  playedMs: number;
}

export interface Game2048Events {
  "game-ready": CustomEvent<State>;
  "game-move": CustomEvent<State & { turn: Turn }>;
  "game-win": CustomEvent<GameResult>;
  "game-over": CustomEvent<GameResult>;
  "game-change": CustomEvent<State & { reason: "start" | "undo" | "redo" | "sync" }>;
  "game-look": CustomEvent<{ theme: Theme; lang: string }>;
  "game-error": CustomEvent<{ message: string }>;
}

// The build makes custom-elements.json from this class and its tags.
/**
 * A whole game of 2048. Importing this module defines it.
 *
 * @tag game-2048
 * @slot help - Links at the end of the menu's Help tab.
 * @slot menu - Links at the foot of the menu.
 * @slot outcome - Your own content, in the card after a win or a loss.
 *
 * @fires {CustomEvent} game-ready - Once the game can be played, also after a retry: the state.
 * @fires {CustomEvent} game-move - After each move: the state and the `turn`.
 * @fires {CustomEvent} game-win - After the move that wins: the state, `save`, `undos`, `assisted` and `playedMs`.
 * @fires {CustomEvent} game-over - After the move that ends the game: the state, `save`, `undos`, `assisted` and `playedMs`.
 * @fires {CustomEvent} game-change - After a start, an undo, a redo or a change from another tab: the state and the `reason`.
 * @fires {CustomEvent} game-look - When `theme` or `lang` changes: both.
 * @fires {CustomEvent} game-error - For every problem that the element shows: its `message`.
 *
 * @csspart game - The box around everything.
 * @csspart board - The grid.
 * @csspart cell - Each place in the grid.
 * @csspart tile - A tile, with `data-value`, `data-row` and `data-col`. Also `tile-2`, `tile-4` and so on.
 * @csspart header - The row above the board.
 * @csspart title - The title in the header.
 * @csspart scores - The score boxes together.
 * @csspart score-box - The box around a score.
 * @csspart score - The score.
 * @csspart best - The best score.
 * @csspart gain - The points that a move gained.
 * @csspart toolbar - The row of buttons below the board.
 * @csspart note - A line under the header: the clock, or how a challenge stands.
 * @csspart clock - The clock and its splits.
 * @csspart nav - The tab bar, where `controls` has `daily` or `learn`.
 * @csspart arrows - The row of direction buttons.
 * @csspart button - Every control on the Play screen, and in the picker.
 * @csspart undo - The Undo button.
 * @csspart redo - The Redo button.
 * @csspart hint - The Hint button.
 * @csspart new - The New button.
 * @csspart menu - The button or tab that opens You.
 * @csspart tab - Each tab.
 * @csspart play - The Play tab.
 * @csspart daily - The Daily tab.
 * @csspart learn - The Learn tab.
 * @csspart arrow - A direction button.
 * @csspart picker - The chip that opens the picker.
 * @csspart setup - The same chip.
 * @csspart mode - A mode's button in the picker.
 * @csspart size - A size's button in the picker.
 * @csspart autoplay - The button for autoplay.
 * @csspart speed - The choice of autoplay's speed.
 * @csspart card - The card for messages.
 * @csspart about - The card, while it says how to move, or offers Go back or Redo.
 * @csspart intro - The card, while it says how to move.
 * @csspart coach - The card, while it shows a hint, a warning or autoplay.
 * @csspart outcome - The card, while it shows a win, a loss, or a failure to load.
 * @csspart notice - The card, while it shows news or a problem.
 * @csspart hints - The coach's arrow on the board.
 * @csspart ghost - Covers the board while it shows a hint's plan.
 * @csspart screen - Any screen but Play.
 * @csspart dialog - A sheet with a short question, such as the picker.
 *
 * @cssprop --t48-brand - One colour, from which the others are derived. Any that you set yourself wins.
 * @cssprop --t48-board - The board.
 * @cssprop --t48-cell - An empty cell.
 * @cssprop --t48-tile-2 - The 2 tile.
 * @cssprop --t48-tile-4 - The 4 tile.
 * @cssprop --t48-tile-8 - The 8 tile.
 * @cssprop --t48-tile-16 - The 16 tile.
 * @cssprop --t48-tile-32 - The 32 tile.
 * @cssprop --t48-tile-64 - The 64 tile.
 * @cssprop --t48-tile-128 - The 128 tile.
 * @cssprop --t48-tile-256 - The 256 tile.
 * @cssprop --t48-tile-512 - The 512 tile.
 * @cssprop --t48-tile-1024 - The 1024 tile.
 * @cssprop --t48-tile-2048 - The 2048 tile.
 * @cssprop --t48-tile-4096 - The 4096 tile.
 * @cssprop --t48-tile-8192 - The 8192 tile.
 * @cssprop --t48-tile-16384 - The 16384 tile.
 * @cssprop --t48-tile-32768 - The 32768 tile.
 * @cssprop --t48-tile-65536 - The 65536 tile.
 * @cssprop --t48-tile-131072 - The 131072 tile.
 * @cssprop --t48-tile-huge - Every tile above 131072.
 * @cssprop --t48-tile-text - The digits. For one value, use `::part(tile-8) { color: … }`.
 * @cssprop --t48-background - Behind the game.
 * @cssprop --t48-text - The text on the background.
 * @cssprop --t48-score - The score boxes and the chosen mode.
 * @cssprop --t48-score-text - The text on the score boxes and the chosen mode.
 * @cssprop --t48-button - Plain buttons.
 * @cssprop --t48-accent - The main button, the gain and the chart.
 * @cssprop --t48-accent-text - The text on the accent colour.
 * @cssprop --t48-panel - Messages and the menu.
 * @cssprop --t48-panel-text - The text of messages and the menu.
 * @cssprop --t48-hint - The mark on the best direction.
 * @cssprop --t48-hint-text - The text of the mark on the best direction.
 * @cssprop --t48-edge - The outlines of tiles and controls, which only `contrast` shows by default.
 * @cssprop --t48-focus - The focus ring.
 * @cssprop --t48-blocked - The wall that blocks a move.
 * @cssprop --t48-danger - A button that deletes.
 * @cssprop --t48-font - The font family.
 * @cssprop --t48-max-size - The largest that the board may be.
 */
export class Game2048Element extends HTMLElement {
  /**
   * `classic`, `cascade` or `twos`.
   * @attr mode
   * @reflect
   */
  mode: Mode | null;
  /**
   * `5`, or rows and columns such as `3x4`; each from 2 to 8.
   * @attr size
   * @reflect
   */
  get size(): string | null;
  set size(value: string | number | null);
  /**
   * Any text. Everyone gets the same tiles, and New game starts them over.
   * @attr seed
   * @reflect
   */
  seed: string | null;
  /**
   * The starting tiles, such as `2 2 0 0/0 0 0 0/0 4 0 0/0 0 0 0`. It sets the size.
   * @attr board
   * @reflect
   */
  get board(): string | null;
  set board(value: string | number[][] | null);
  /**
   * The tile that wins.
   * @attr target
   * @reflect
   */
  get target(): string | null;
  set target(value: string | number | null);
  /**
   * `auto` has no background and takes the page's text colour. `light`, `dark` and `contrast` bring their
   * own.
   * @attr theme
   * @reflect
   */
  theme: Theme | null;
  /**
   * `slow`, `normal`, `fast` or `off`. Reduced motion in the system turns it off.
   * @attr motion
   * @reflect
   */
  motion: "normal" | "slow" | "fast" | "off" | null;
  /**
   * A tag such as `en`, `de` or `zh-Hant`. By default the page's, then the browser's.
   * @attr lang
   * @reflect
   */
  lang: string;
  /**
   * Any of `title`, `score`, `undo`, `hint`, `new`, `picker`, `menu` and `arrows`, or `none` for the bare
   * board. `hint` brings autoplay, and the keys for both; the keys for moves and undo always work.
   * @attr controls
   * @reflect
   */
  controls: string | null;
  /**
   * The title above the board.
   * @attr heading
   * @reflect
   */
  heading: string | null;
  /**
   * No undo, redo, hints, autoplay or blunder warnings.
   * @attr strict
   * @reflect
   */
  strict: boolean;
  /**
   * `focus` hears keys while the element has the focus. `page` also hears keys and swipes that nothing else
   * on the page wants.
   * @attr keys
   * @reflect
   */
  keys: "focus" | "page" | null;
  /**
   * A URL such as `img/cube_{value}.png`, or `garden` for the built-in set. A tile with no image keeps its
   * digits.
   * @attr tile-images
   * @reflect
   */
  tileImages: string | null;
  /**
   * Saves games in the browser under this name. Without it, nothing is stored.
   * @attr storage-key
   * @reflect
   */
  storageKey: string | null;
  /**
   * Kilobytes of the host's storage to use, or `none`. At 80% the player is told, and offered an export;
   * after that the oldest earlier games go. Games in progress always stay.
   * @attr storage-limit
   * @reflect
   */
  get storageLimit(): string | null;
  set storageLimit(value: string | number | null);
  /**
   * The address of a hosted game page. With it the viewer offers links; without it, only files.
   * @attr share-url
   * @reflect
   */
  shareUrl: string | null;
  /**
   * The URL of the `play-….wasm` file. The first element to load decides for all.
   * @attr wasm-src
   * @reflect
   */
  wasmSrc: string | null;
  /** Words that replace the built-in ones, by key. */
  strings: Record<string, string>;

  /** Resolves once the game can be played, and rejects if it cannot load. */
  readonly ready: Promise<void>;
  /** Current as soon as a move returns, and `null` until `ready`. */
  readonly state: State | null;

  /** Moves the tiles. Gives the turn, or `null` if the move is blocked. */
  move(direction: Direction): Turn | null;
  /** Takes back a move. Gives `true` if it did. */
  undo(): boolean;
  /** Makes an undone move again. Gives `true` if it did. */
  redo(): boolean;
  /** Starts a game, and keeps the old one among the earlier games. */
  newGame(options?: GameOptions): void;
  /** The whole game as text. */
  save(): string;
  /** Plays a saved game. It sets no record. */
  load(source: string | Uint8Array | ArrayBuffer): Promise<void>;
  /** Shows the coach's move, and marks the game as assisted. `null` if it is over, or the board changes first. */
  hint(): Promise<Direction | null>;
  /** Opens the viewer on a save, a link or an import; by default, on the current game. */
  replay(source?: string | Uint8Array | ArrayBuffer): Promise<void>;
  /** The export file's text, with the game on the board. It rejects rather than give part of the games. */
  exportAll(): Promise<string>;
  /** Merges an export file, and gives the number of games that it added or updated. */
  importAll(source: string | Uint8Array | ArrayBuffer): Promise<number>;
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
