/// <reference lib="esnext.disposable" />

export type {
  Cell,
  Direction,
  GameOptions,
  MergeRule,
  Mode,
  Pass,
  Preview,
  Rules,
  Slide,
  Tile,
  Turn,
  Verified,
} from "./bindings.js";
export { Game } from "./bindings.js";

/**
 * Loads the wasm file, once. A failed load can be tried again.
 * @param source The file or its URL. By default it is found beside this module.
 */
export function init(source?: string | URL | ArrayBuffer | Uint8Array): Promise<void>;
