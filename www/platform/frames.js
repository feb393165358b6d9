// The one animation-frame loop, shared by every board. It sleeps while nothing moves.
// A board that was moved into another window takes that window's frames, since a hidden window gets none.

/** @typedef {(now: number) => boolean} Painter Says whether it needs the next frame too. */

/** @type {Map<Painter, Element>} Each with what it paints on. */
const awake = new Map();
/** @type {WeakSet<Document>} Those that have a frame coming. */
const requested = new WeakSet();

/** @param {Element} node The window that shows it, which need not be the one that runs this script. */
export const windowOf = (node) => node.ownerDocument.defaultView ?? window;

/** @param {Window} other Each window counts time from its own start. Painters go by this script's clock. */
export const clockLagOf = (other) => (other === window ? 0 : performance.now() - other.performance.now());

/**
 * @param {Window} shown
 * @param {number} time By that window's clock.
 */
function frame(shown, time) {
  const now = time + clockLagOf(shown);
  requested.delete(shown.document);
  for (const [paint, node] of [...awake]) {
    if (windowOf(node) !== shown) continue;
    awake.delete(paint);
    if (paint(now)) wake(paint, node);
  }
}

/**
 * @param {Painter} paint
 * @param {Element} node
 */
export function wake(paint, node) {
  const shown = windowOf(node);
  awake.set(paint, node);
  if (requested.has(shown.document)) return;
  requested.add(shown.document);
  shown.requestAnimationFrame((time) => frame(shown, time));
}

/** @param {Painter} paint */
export function sleep(paint) {
  awake.delete(paint);
}

/** @param {() => unknown} work It then holds up no frame that is due, and finds the layout done. */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));
