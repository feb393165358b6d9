// The wasm file that play needs: `Game` and `Library`. Every element on the page shares it.

import { initSync } from "../../pkg/play/twenty48.js";
import locate from "../../pkg/play/twenty48_bg.wasm?url";
import { loader } from "./wasm.js";

export * from "../../pkg/play/twenty48.js";

export const init = loader(initSync, locate);
