// The worker that reads a long game.

import { expose, transfer } from "comlink";
import { digest, initSync } from "../../../pkg/everything/twenty48.js";
import { reportProgress } from "../../platform/in-worker.js";

const reader = {
  /** @param {WebAssembly.Module} module */
  init(module) {
    initSync({ module });
  },

  /** @param {import("../read-game.js").Source} source */
  read(source) {
    const game = digest(source, (share) => reportProgress(share));
    return transfer(game, [game.checkpoints.buffer]);
  },
};

expose(reader);

/** @typedef {typeof reader} Reader */
