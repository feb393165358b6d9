// The entry `twenty48/core`: the game with no DOM, for pages, workers and Node.

import { Game as Bound, initSync } from "../pkg/everything/twenty48.js";
import locate from "../pkg/everything/twenty48_bg.wasm?url";
import { loader, readAnywhere } from "./platform/wasm.js";

/** @type {ProxyHandler<typeof Bound>} Until `init` has run, these traps say what is missing. */
const early = {
  construct: refuse,
  get: (target, name) => (name === "load" || name === "verify" ? refuse : Reflect.get(target, name)),
};

/** @returns {never} */
function refuse() {
  throw new Error("The core is not loaded yet: `await init()` before using Game.");
}

export const Game = new Proxy(Bound, early);

export const init = loader(
  (options) => {
    initSync(options);
    delete early.construct;
    delete early.get;
  },
  locate,
  readAnywhere,
);
