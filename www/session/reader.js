// The import worker's script. Its first message brings the compiled wasm, and its second the input.

import { digest, initSync } from "../../pkg/full/twenty48.js";

self.onmessage = ({ data: module }) => {
  initSync({ module });
  self.onmessage = ({ data: source }) => {
    try {
      const read = digest(source, (share) => self.postMessage(share));
      self.postMessage({ read }, { transfer: [read.checkpoints.buffer] });
    } catch (error) {
      const { message, cause } = /** @type {Error} */ (error);
      self.postMessage({ message, cause });
    }
  };
  self.postMessage("ready");
};
