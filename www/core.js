// The entry `twenty48/core`: the game with no DOM, for pages, workers and Node.

import { initSync } from "../pkg/full/twenty48.js";
import locate from "../pkg/full/twenty48_bg.wasm?url";
import { download, loader } from "./wasm.js";

export { Game } from "../pkg/full/twenty48.js";

export const init = loader(initSync, locate, async (url) => {
  if (!String(url).startsWith("file:") || !globalThis.process?.versions?.node) return download(url);
  const files = "node:fs/promises";
  const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ `${files}`);
  return readFile(new URL(url));
});
