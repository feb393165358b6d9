// The way to hints and autoplay. It loads the assistant when one is first asked for.

/** @import Assistant from "../features/assistant/index.js" */
/** @import { Controller } from "./controller.js" */

export class Coaching {
  /** @type {Assistant | undefined} */
  assistant;
  #changes = 0;
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  /**
   * Gives `null` if the player has moved on by the time that the assistant has loaded.
   * A failure is shown, and then thrown.
   * @param {"hint" | "autoplay"} task
   */
  async ask(task) {
    const [controller, asked] = [this.#controller, this.#changes];
    try {
      this.assistant ??= await controller.feature("assistant");
      if (asked !== this.#changes || !controller.element.isConnected) return null;
      return (await (task === "hint" ? this.assistant.hint() : this.assistant.toggleAutoplay())) ?? null;
    } catch (error) {
      controller.showError(
        controller.look.text("coachFailed", { cause: /** @type {Error} */ (error).message }),
      );
      throw error;
    }
  }

  /** @param {import("../platform/lean.js").Change} change */
  noteChange(change) {
    this.#changes++;
    this.assistant?.noteChange(change);
  }
}
