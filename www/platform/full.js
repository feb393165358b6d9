// The core in its full build: one instance, shared by every feature on the page.

import { initSync } from "../../pkg/full/twenty48.js";
import locate from "../../pkg/full/twenty48_bg.wasm?url";
import { loader } from "./wasm.js";

export * from "../../pkg/full/twenty48.js";

/** Gives the compiled file, for a worker. */
export const init = loader(({ module }) => {
  initSync({ module });
  return module;
}, locate);
