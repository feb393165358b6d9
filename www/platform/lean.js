// The core in its smallest build, shared by every element on the page.

import { initSync } from "../../pkg/lean/twenty48.js";
import locate from "../../pkg/lean/twenty48_bg.wasm?url";
import { loader } from "./wasm.js";

export * from "../../pkg/lean/twenty48.js";

export const init = loader(initSync, locate);
