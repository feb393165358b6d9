// The import's words in an element's language.

/** @import { Controller } from "../element/controller.js" */
/** @import { ImportKey } from "./strings.js" */
import { textFrom } from "../element/text.js";
import { IMPORT_STRINGS } from "./strings.js";

/** @type {(controller: Controller) => (key: ImportKey, values?: object) => string} */
export const importText = ({ look, strings }) => textFrom({ ...IMPORT_STRINGS[look.lang], ...strings });

/**
 * The core's messages are English. It gives their facts too, for the other languages.
 * @param {Controller} controller
 * @param {unknown} error
 */
export function explain(controller, error) {
  const { message, cause } = /** @type {Error} */ (error);
  const key = /** @type {ImportKey} */ (`fault${Object(cause).kind}`);
  return key in IMPORT_STRINGS.en
    ? importText(controller)(key, { ...Object(cause), cause: message })
    : message;
}
