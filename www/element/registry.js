// The screens and features that load on demand. Each exports a class. An element makes one instance of it, and passes its `Host`.

export const FEATURES = {
  daily: () => import("../screens/daily/index.js"),
  learn: () => import("../screens/learn/index.js"),
  replay: () => import("../screens/replay/index.js"),
  you: () => import("../screens/you/index.js"),

  assistant: () => import("../features/assistant/index.js"),
  clock: () => import("../features/clock/index.js"),
  effects: () => import("../features/effects/index.js"),
  "game-status": () => import("../features/game-status/index.js"),
  gamepad: () => import("../features/gamepad/index.js"),
  guard: () => import("../features/guard/index.js"),
  import: () => import("../features/import/index.js"),
  persistence: () => import("../features/persistence/index.js"),
  picker: () => import("../features/picker/index.js"),
  sharing: () => import("../features/sharing/index.js"),
  "storage-limit": () => import("../features/storage-limit/index.js"),
};

/** @typedef {keyof typeof FEATURES} FeatureName */

/**
 * These run alongside play. They load together after the first move, or earlier for a gamepad.
 * @type {FeatureName[]}
 */
export const PLAY_FEATURES = ["game-status", "effects", "gamepad", "storage-limit"];

/**
 * Methods that a feature may have. The element calls them on every feature that has loaded.
 * @typedef {object} Hooks
 * @property {(change: import("../platform/play.js").Change) => unknown} [noteChange] The game has changed.
 * @property {() => unknown} [applyLook] An attribute, a setting or the language has changed.
 * @property {(direction: import("../platform/play.js").Direction) => boolean} [intercept] The player
 *   wants this move. Return `true` to hold it back: the feature may then make the move itself.
 * @property {(command: import("../board/keyboard.js").Command) => boolean} [refuse] Return `true`, having said
 *   why, if the player may not do this now.
 * @property {() => unknown} [noteGrowth] One more game has been stored.
 * @property {() => unknown} [pause] A sheet or another screen is about to cover the board.
 * @property {() => unknown} [suspend] The element is removed: stop workers and timers.
 */

/**
 * @template {FeatureName} Name
 * @typedef {InstanceType<Awaited<ReturnType<(typeof FEATURES)[Name]>>["default"]>} Feature
 */
