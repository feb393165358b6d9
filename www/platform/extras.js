// The core as the features need it: the collection, the viewer and Learn. They share one instance.
// Its `Game.load` reads only our own saves.

import { initSync } from "../../pkg/extras/twenty48.js";
import locate from "../../pkg/extras/twenty48_bg.wasm?url";
import { sharingLoader } from "./wasm.js";

export * from "../../pkg/extras/twenty48.js";

export const init = sharingLoader(initSync, locate);
