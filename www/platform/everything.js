// The wasm file that the features share: the catalogue, the importers, the viewer and Learn.

import { initSync } from "../../pkg/everything/twenty48.js";
import locate from "../../pkg/everything/twenty48_bg.wasm?url";
import { sharingLoader } from "./wasm.js";

export * from "../../pkg/everything/twenty48.js";

export const init = sharingLoader(initSync, locate);
