// Turns one gamepad's buttons and axes into presses.

/** @typedef {"Up" | "Down" | "Left" | "Right"} Push */
/** @typedef {Push | "accept" | "back" | "hint" | "buttons" | "menu"} Press */

/** @type {Record<number, Press>} By their places in the standard mapping. */
const BUTTONS = {
  0: "accept",
  1: "back",
  2: "hint",
  3: "buttons",
  9: "menu",
  12: "Up",
  13: "Down",
  14: "Left",
  15: "Right",
};
/** A stick counts from this far out, and again only once it has come most of the way back. */
const [PUSHED, RELEASED] = [0.6, 0.3];

export class GamepadReader {
  /** @type {Set<Press>} */
  #held = new Set();
  /** @type {Push | undefined} */
  #stick;
  /** For each of the stick's axes. Pedals and throttles rest at one end, where they would look pushed. */
  #wasCentred = [false, false];

  /**
   * Gives the presses that began since the last call.
   * @param {Gamepad} pad
   */
  read({ mapping, buttons, axes }) {
    // In any other mapping, a button's number says nothing about which button or switch it is.
    const known = mapping === "standard" ? buttons : [];
    const held = new Set(known.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []));
    this.#followStick(axes);
    if (this.#stick) held.add(this.#stick);
    const begun = [...held].filter((press) => !this.#held.has(press));
    this.#held = held;
    return begun;
  }

  /** @param {readonly number[]} axes */
  #followStick(axes) {
    this.#wasCentred = this.#wasCentred.map((was, axis) => was || Math.abs(axes[axis]) < RELEASED);
    const [x, y] = this.#wasCentred.map((was, axis) => (was ? axes[axis] : 0));
    // A quick stick crosses the centre between two frames, so only the way that it was pushed is measured.
    const reach = { Left: -x, Right: x, Up: -y, Down: y };
    if (this.#stick && reach[this.#stick] < RELEASED) this.#stick = undefined;
    if (Math.hypot(x, y) > PUSHED)
      this.#stick ??= Math.abs(x) > Math.abs(y) ? (x < 0 ? "Left" : "Right") : y < 0 ? "Up" : "Down";
  }
}
