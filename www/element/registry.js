// The registry of what loads on demand. Each feature exports a class, of which an element makes one with its `Host`.

export const FEATURES = {
  assistant: () => import("../features/assistant/index.js"),
  companion: () => import("../features/companion/index.js"),
  daily: () => import("../features/daily/index.js"),
  guard: () => import("../features/guard/index.js"),
  import: () => import("../features/import/index.js"),
  keeping: () => import("../features/keeping/index.js"),
  learn: () => import("../features/learn/index.js"),
  menu: () => import("../features/menu/index.js"),
  replay: () => import("../features/replay/index.js"),
  setup: () => import("../features/setup/index.js"),
  sharing: () => import("../features/sharing/index.js"),
};

/** @typedef {keyof typeof FEATURES} FeatureName */

/**
 * What a feature hears of, if it has that method.
 * @typedef {object} Hooks
 * @property {(change: import("../platform/lean.js").Change) => unknown} [noteChange] The game has changed.
 * @property {() => unknown} [applyLook] So has an attribute, a setting or the language.
 * @property {(direction: import("../platform/lean.js").Direction) => boolean} [intercept] The player
 *   wants this move. With `true`, it is the feature's to make.
 * @property {() => unknown} [noteGrowth] One more earlier game takes up room.
 * @property {() => unknown} [pause] A dialog is about to cover the board.
 * @property {() => unknown} [rest] The element is removed, or the viewer opens: let go of workers.
 */

/**
 * @template {FeatureName} Name
 * @typedef {InstanceType<Awaited<ReturnType<(typeof FEATURES)[Name]>>["default"]>} Feature
 */
