// The core with every importer. Few players need it, so a first visit does not fetch it.

import { initSync } from "../../pkg/full/twenty48.js";
import locate from "../../pkg/full/twenty48_bg.wasm?url";
import { sharingLoader } from "./wasm.js";

export { Catalogue, digest, isExport, Merge } from "../../pkg/full/twenty48.js";

export const init = sharingLoader(initSync, locate);
