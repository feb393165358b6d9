export type Direction = "left" | "right" | "up" | "down";
export type Mode = "classic" | "cascade" | "twos";
export type MergeRule = "once" | "cascade";

/** The rules of a game. They are also valid options for another like it. */
export interface Rules {
  mode: Mode;
  /** From 2 to 8. */
  rows: number;
  /** From 2 to 8. */
  cols: number;
  merge: MergeRule;
  /** The chance, from 0 to 1, that a new tile is a 4. */
  fourChance: number;
  /** The tile that wins. */
  target: number;
}

/** Whatever is left out comes from the mode, which is `"classic"` by default. */
export type GameOptions = { [Name in keyof Rules]?: Rules[Name] | undefined } & {
  /** Any text. The same options, seed and moves always give the same game. */
  seed?: string | undefined;
  /** Rows of tile values, top first, 0 for empty. It sets the size and the starting tiles. */
  board?: readonly (readonly number[])[] | undefined;
};

/** A place on the board, counted from 0 at the top left. */
export interface Cell {
  row: number;
  col: number;
}

export interface Tile extends Cell {
  value: number;
}

/** One tile's journey in a pass. `value` is the one before any merge. */
export interface Slide {
  from: Cell;
  to: Cell;
  value: number;
}

/** One sweep over every line of the board. */
export interface Pass {
  /** The tiles that change cell. */
  slides: Slide[];
  /** The tiles made. Each replaces the two that the slides leave on its cell. */
  merges: Tile[];
}

/** All that one move did. */
export interface Turn {
  direction: Direction;
  /** The passes that changed the board, in order. Only a cascade has several. */
  passes: Pass[];
  /** The points scored. */
  gained: number;
  /** The new tile. */
  spawn: Tile;
}

/** The result of a slide, before any new tile. */
export interface Preview {
  board: number[][];
  gained: number;
  moved: boolean;
}
