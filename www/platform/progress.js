// The progress of long work.

const QUIET_MS = 250;

/**
 * Passes on progress only once the work has gone on for a while, so that nothing flashes for short work.
 * @param {(share: number) => void} [onProgress]
 */
export function progressReporter(onProgress) {
  const start = performance.now();
  return (/** @type {number} */ share) => performance.now() > start + QUIET_MS && onProgress?.(share);
}
