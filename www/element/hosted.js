// The element as other sites get it. The game page needs none of this, and so does not download it.

import { outcomeSlot } from "../ui/card.js";
import { adopt, styleSheet } from "../ui/dom.js";
import { Game2048Element as Base, controllerOf } from "./element.js";
import styles from "./styles/hosted.css";

const sheet = styleSheet(styles);

/** The Embed page reads this member of its preview, which may be another copy of the script, in a frame. */
export const PLAYER_CHOICES = Symbol.for("twenty48.playerChoices");

export class Game2048Element extends Base {
  constructor() {
    super();
    adopt(this, sheet);
    const root = /** @type {ShadowRoot} */ (this.shadowRoot);
    // A form around the game must not take the game's fields for its own. Slotted fields are the host's.
    root.addEventListener("input", (event) => {
      if (root.contains(/** @type {Node} */ (event.target))) event.stopPropagation();
    });
    for (const type of ["game-win", "game-over"]) this.addEventListener(type, () => this.#ensureOutcome());
  }

  get [PLAYER_CHOICES]() {
    const { session, play } = controllerOf(this);
    return { settings: session.settings, rules: play.snapshot?.rules };
  }

  /** The host's content must show even if the result card cannot be downloaded, and over the notice that says so. */
  async #ensureOutcome() {
    const { features, play, view, look } = controllerOf(this);
    if (!this.querySelector("[slot=outcome]") || (await features.loadPlayFeatures())) return;
    const { state, rules } = /** @type {import("../platform/play.js").Snapshot} */ (play.snapshot);
    if (!state.won && !state.over) return;
    const withdraw = () => view.messages.get("outcome") === message && view.messages.show("outcome");
    const action = state.over
      ? { label: look.text("tryAgain"), run: () => play.run("new") }
      : { label: look.text("dismiss"), run: withdraw };
    const message = {
      title: look.text(state.over ? "over" : "won", rules),
      text: look.text("result", state),
      figure: outcomeSlot(state),
      actions: [{ ...action, isMain: true }],
    };
    view.messages.show("outcome", message);
    this.addEventListener("game-change", withdraw, { once: true });
  }
}
