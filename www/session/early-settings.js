// The few settings that the first paint needs, read before the wasm has loaded.

/** @import { Settings } from "../platform/play.js" */

/** A stored value follows the code of the time at which it was chosen. */
const STAMP_LENGTH = 12;

/** @param {string | null} storageKey Gives the database's name, which also starts each key in localStorage. */
export const storagePrefix = (storageKey) =>
  storageKey ? `twenty48:${storageKey.replace(/[%:]/g, encodeURIComponent)}:` : "";

/**
 * @param {string} prefix
 * @returns {Partial<Settings>}
 */
export function earlySettings(prefix) {
  /** @param {string} name */
  const read = (name) => [name, localStorage.getItem(`${prefix}setting:${name}`)?.slice(STAMP_LENGTH)];
  try {
    return prefix ? Object.fromEntries(["theme", "lang", "arrows"].map(read)) : {};
  } catch {
    // Storage that is refused holds nothing.
    return {};
  }
}
