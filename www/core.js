// The entry `twenty48/core`: the game with no DOM, for pages, workers and Node.

import { initSync } from "../pkg/full/twenty48.js";
import locate from "../pkg/full/twenty48_bg.wasm?url";
import { loader, readAnywhere } from "./wasm.js";

export { Game } from "../pkg/full/twenty48.js";

export const init = loader(initSync, locate, readAnywhere);
