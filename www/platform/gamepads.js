/** A frame whose policy refuses gamepads throws. */
export function connectedGamepads() {
  try {
    return navigator.getGamepads().flatMap((pad) => pad ?? []);
  } catch {
    return [];
  }
}
