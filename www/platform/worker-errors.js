// Makes errors keep their `cause` when Comlink passes them between threads. The page and each worker import this.
// The core puts an error's code and details there, and translations are chosen by them.

/** @import { TransferHandler } from "comlink" */
import { transferHandlers } from "comlink";

const { canHandle } = /** @type {TransferHandler<unknown, unknown>} */ (transferHandlers.get("throw"));

transferHandlers.set("throw", {
  canHandle,
  serialize(/** @type {{ value: Error }} */ { value: { message, cause } }) {
    return [{ message, cause }, []];
  },
  deserialize(/** @type {{ message: string, cause: unknown }} */ { message, cause }) {
    throw new Error(message, { cause });
  },
});
