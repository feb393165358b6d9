// The live result of the choices. What is picked in it goes back into them.

/** @import { Choices, Options } from "./choices.js" */
/** @import { Game2048Element } from "../../types/game-2048.js" */
import { controllerOf } from "../../element/element.js";
import { html } from "../../ui/dom.js";
import { styleOf } from "./snippets.js";

export class Preview {
  #game = /** @type {Game2048Element} */ (document.createElement("game-2048"));
  #readout = html("output", { translate: "no" });
  #rules = "";
  node = html("section", { class: "preview" }, this.#game, this.#readout);

  /** @param {(picked: Partial<Choices>) => void} pick */
  constructor(pick) {
    for (const type of ["game-ready", "game-move", "game-change"]) {
      this.node.addEventListener(type, (/** @type {any} */ { detail }) => {
        this.#readout.value = `score: ${detail.score}, over: ${detail.over}`;
        const rules = controllerOf(this.#game).play.snapshot?.rules;
        if (detail.reason === "start" && rules)
          pick({ mode: rules.mode, size: `${rules.rows}x${rules.cols}` });
      });
    }
    this.node.addEventListener("game-look", () => {
      const { theme, lang } = controllerOf(this.#game).session.settings;
      if (theme) pick({ theme: theme === "auto" ? "" : theme });
      if (lang) pick({ lang });
    });
  }

  /**
   * Says whether the game that these options start has a move.
   * @param {Options} options
   */
  async show(options) {
    // The picker reports each choice as it is made, and a new element would take it away before the next.
    const { sheet } = controllerOf(this.#game).view;
    if (sheet) await new Promise((resolve) => sheet.addEventListener("close", resolve));
    // The preview saves nothing, and a new element has none of the last one's games or settings.
    const attributes = options.attributes.filter(([name]) => name !== "storage-key");
    if (JSON.stringify(attributes) !== this.#rules) {
      this.#rules = JSON.stringify(attributes);
      const game = /** @type {Game2048Element} */ (document.createElement("game-2048"));
      for (const [name, value] of attributes) game.setAttribute(name, value);
      this.#game.replaceWith(game);
      this.#game = game;
    }
    const game = this.#game;
    game.style.cssText = styleOf(options);
    await game.ready;
    return !game.state?.over || game.state.moves > 0;
  }

  /** @param {string} name A surface, or a tile, as its CSS property names it. */
  colourOf(name) {
    const root = /** @type {Element} */ (this.#game.shadowRoot?.firstElementChild);
    const colour = getComputedStyle(root)
      .getPropertyValue(`--${name.replace("tile", "fill")}`)
      .trim();
    return colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour || "#000000";
  }
}
