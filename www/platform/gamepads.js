/**
 * A frame whose policy refuses gamepads throws.
 * @param {Window} window The one that shows the game, since a hidden window gets no input.
 */
export function connectedGamepads({ navigator }) {
  try {
    return navigator.getGamepads().flatMap((pad) => pad ?? []);
  } catch {
    return [];
  }
}
