// The registry of what loads on demand. Each feature exports a class, of which an element makes one with its `Host`.

export const FEATURES = {
  assistant: () => import("../features/assistant/index.js"),
  import: () => import("../features/import/index.js"),
  keeping: () => import("../features/keeping/index.js"),
  menu: () => import("../features/menu/index.js"),
  replay: () => import("../features/replay/index.js"),
};

/** @typedef {keyof typeof FEATURES} FeatureName */

/**
 * @template {FeatureName} Name
 * @typedef {InstanceType<Awaited<ReturnType<(typeof FEATURES)[Name]>>["default"]>} Feature
 */
