// What a reader's worker does. Its first message brings the compiled wasm, and its second the input.

/**
 * @param {(options: { module: WebAssembly.Module }) => unknown} initSync
 * @param {typeof import("../../platform/full.js").digest} digest
 */
export function answer(initSync, digest) {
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
}
