// The one animation-frame loop, shared by every board. It sleeps while nothing moves.

/** @typedef {(now: number) => boolean} Painter Says whether it needs the next frame too. */

/** @type {Set<Painter>} */
const awake = new Set();
let request = 0;

/** @param {number} now */
function frame(now) {
  request = 0;
  for (const paint of [...awake]) {
    awake.delete(paint);
    if (paint(now)) wake(paint);
  }
}

/** @param {Painter} paint */
export function wake(paint) {
  awake.add(paint);
  if (!request) request = requestAnimationFrame(frame);
}

/** @param {Painter} paint */
export function sleep(paint) {
  awake.delete(paint);
}

/** @param {() => unknown} work It then holds up no frame that is due, and finds the layout done. */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));
