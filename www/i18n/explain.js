// Puts whatever was thrown into the player's language. An error's own message is English, and is for programs.

/** @import { Key } from "./locales/en.js" */
import { explainLoading } from "./explain-loading.js";
import { otherScreens } from "./locales/en.js";

/** @type {Map<unknown, Key>} The kinds whose phrase is not `fault` and then the kind. */
const OWN_KEYS = new Map([
  ["Nothing", "importNothing"],
  ["OneFile", "importOneFile"],
  ["TooLarge", "tooLarge"],
  ["PartlyExported", "partlyExported"],
]);

/** @type {Map<unknown, Key>} The browser's errors, by name. */
const BROWSER_KEYS = new Map([
  ["QuotaExceededError", "faultStorageFull"],
  ["SecurityError", "faultStorageBlocked"],
  ["NotReadableError", "faultUnreadable"],
  // A file that has been moved since it was chosen, or a dropped folder.
  ["NotFoundError", "faultUnreadable"],
]);

/**
 * @param {unknown} error Anything. A string is taken to be in the player's language already.
 * @param {(key: Key, values?: object) => string} text
 * @returns {string}
 */
export function explain(error, text) {
  if (typeof error === "string") return error;
  const { name, message, cause } = Object(error);
  const { kind, first = 0, second = 0, quote } = Object(cause);
  const key = keyOf(kind) ?? BROWSER_KEYS.get(name);
  if (!key) return explainLoading(error, text);
  // No phrase of ours uses `cause`, but a host's own may.
  return text(key, { first, second, quote, cause: message });
}

/** @param {unknown} kind */
function keyOf(kind) {
  const key = /** @type {Key} */ (`fault${String(kind)}`);
  return key in otherScreens ? key : OWN_KEYS.get(kind);
}
