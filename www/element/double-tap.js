// Keeps the second tap of a double tap from pressing whatever the first one put under the finger.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 32;

/** @param {MouseEvent} event A control that is drawn again with the same words is still the same control. */
function labelOf(event) {
  const control = /** @type {Element} */ (event.target).closest("button,a,label,select,summary,dialog");
  return control && (control.ariaLabel ?? control.textContent);
}

/** @param {HTMLElement} root */
export function ignoreSecondTaps(root) {
  /** @type {{ event: MouseEvent, label: string | null } | undefined} */
  let first;
  let isTouch = false;

  /** @param {MouseEvent} event */
  const check = (event) => {
    // A click from the keyboard has no count.
    if (!event.detail) return;
    const label = labelOf(event);
    // A browser counts a mouse's clicks, but not every browser counts taps.
    const isSecond =
      first?.label &&
      (isTouch || event.detail > 1) &&
      event.timeStamp - first.event.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) < DOUBLE_TAP_PX;
    if (isSecond && label !== first?.label) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") first = { event, label };
  };

  /** @param {PointerEvent} event */
  const notePointer = ({ pointerType }) => {
    isTouch = pointerType !== "mouse";
  };
  root.addEventListener("pointerdown", notePointer, true);
  // A list opens, and a field takes the focus, before the click.
  root.addEventListener("mousedown", check, true);
  root.addEventListener("click", check, true);
}
