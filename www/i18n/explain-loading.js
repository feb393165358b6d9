// Says why the game, or a part of it, did not load. This is in the first load; explain.js has all other errors.

/** @import { Problem } from "../platform/downloads.js" */
/** @import { FirstKey } from "./locales/en.js" */
/** @import { Text } from "./text.js" */

/** @type {Record<Problem, FirstKey>} */
const PHRASES = {
  offline: "downloadFailed",
  outdated: "outdated",
  missing: "fileMissing",
  damaged: "fileDamaged",
  blocked: "wasmBlocked",
  unsupported: "wasmOff",
};

/**
 * @param {any} error
 * @param {Text} text
 */
export const explainLoading = (error, text) => text(Reflect.get(PHRASES, error?.problem) ?? "unexpected");

/**
 * On a page that has only just opened, a file that is gone is more likely a fault of the site than an update.
 * @param {any} error
 * @param {Text} text
 */
export const explainStart = (error, text) =>
  text("loadFailed", {
    cause: error?.problem === "outdated" ? text("fileMissing") : explainLoading(error, text),
  });
