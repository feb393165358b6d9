// The worker's script. Its first message brings the compiled wasm, so it fetches nothing itself.

import { Thinker } from "./thinker.js";

self.onmessage = ({ data: module }) => {
  const thinker = new Thinker(module, (reply) => self.postMessage(reply));
  self.onmessage = ({ data }) => thinker.postMessage(data);
  self.postMessage("ready");
};
