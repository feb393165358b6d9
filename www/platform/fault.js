// Makes errors that can be put into the player's language, in the same shape as the core's.

/**
 * @typedef {"Nothing" | "OneFile" | "TooLarge" | "PartlyExported" | "Damaged" | "Worker" | "Storage" | "StorageFull"
 *   | "StorageBlocked" | "GameGone" | "Cancelled"} FaultKind The kinds that JavaScript throws. i18n/explain.js has a
 *   phrase for each.
 */

/**
 * @param {FaultKind} kind
 * @param {string} message In English, for programs.
 */
export const fault = (kind, message) => new Error(message, { cause: { kind } });

/** @param {unknown} error */
export const isCancellation = (error) => Object(error).cause?.kind === "Cancelled";
