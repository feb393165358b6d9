// Runs a snippet. What is picked in its game goes back into the choices, so the two stay alike.

/** @import { Game2048Element } from "../../element/hosted.js" */
/** @typedef {Game2048Element[typeof PLAYER_CHOICES]} Picked */
import { PLAYER_CHOICES } from "../../element/hosted.js";
import { html } from "../../ui/dom.js";

/** @param {string} markup */
const withoutColours = (markup) => markup.replace(/ style="--t48-[^"]*"/, "");

export class Preview {
  /** @type {Game2048Element | undefined} In this page, or in the snippet's frame. */
  #game;
  #markup = "";
  #place = html("div");
  #readout = html("output", { translate: "no" });
  note = html("p", { class: "note" });
  node = html("section", { class: "preview" }, this.#place, this.#readout, this.note);
  #pick;

  /** @param {(picked: Picked) => void} pick */
  constructor(pick) {
    this.#pick = pick;
  }

  /** Resolves once the picker is closed. It reports each choice as it is made, and must outlast them. */
  async idle() {
    const sheet = this.#game?.shadowRoot?.querySelector("dialog[open]");
    if (sheet) await new Promise((resolve) => sheet.addEventListener("close", resolve));
  }

  /** @param {string} markup Its script tag stays inert: this page has defined the element already. */
  show(markup) {
    const before = this.#markup;
    if (markup === before) return;
    this.#markup = markup;
    const { content } = Object.assign(html("template"), { innerHTML: markup });
    const node = /** @type {HTMLElement} */ (content.lastElementChild);
    // The game goes on while its colours are tried out.
    if (this.#game && withoutColours(markup) === withoutColours(before)) {
      this.#game.style.cssText = node.style.cssText;
      return;
    }
    this.#game = undefined;
    this.note.textContent = "";
    this.#place.replaceChildren(node);
    if (node instanceof HTMLIFrameElement)
      node.addEventListener("load", () => this.#follow(node.contentDocument?.querySelector("game-2048")));
    else this.#follow(node);
  }

  /**
   * Notes that the game of one snippet has become that of another, and need not be replaced.
   * @param {string} before
   * @param {string} after
   */
  rename(before, after) {
    if (this.#markup === before) this.#markup = after;
  }

  /** Runs the snippet afresh. */
  restart() {
    const markup = this.#markup;
    this.#markup = "";
    this.show(markup);
  }

  /** Wins at once, so that an owner need not play to 512 to see the prize. */
  async win() {
    const game = this.#game;
    await game?.ready;
    const rules = game?.[PLAYER_CHOICES].rules;
    if (!rules) return;
    const board = Array.from({ length: rules.rows }, () => Array(rules.cols).fill(0));
    board[rules.rows - 1].fill(rules.target / 2, 0, 2);
    game.newGame({ board });
    game.move("left");
  }

  /** @param {Element | null | undefined} node */
  #follow(node) {
    if (!node) return;
    const game = /** @type {Game2048Element} */ (node);
    this.#game = game;
    const showScore = () => {
      const { state } = game;
      if (state) this.#readout.value = `score: ${state.score}, over: ${state.over}`;
    };
    for (const type of ["game-ready", "game-move", "game-change"]) game.addEventListener(type, showScore);
    showScore();
    // The game may be replaced, which must wait until it has finished with the event.
    const report = () => setTimeout(() => game === this.#game && this.#pick(game[PLAYER_CHOICES]));
    game.addEventListener("game-change", report);
    game.shadowRoot?.addEventListener("change", report, { capture: true });
  }

  /**
   * As #rrggbb.
   * @param {string} name A surface, or a tile, as its CSS property names it.
   */
  colourOf(name) {
    const shell = this.#game?.shadowRoot?.firstElementChild?.firstElementChild;
    if (!shell) return "#000000";
    const style = getComputedStyle(shell);
    const pixel = /** @type {CanvasRenderingContext2D} */ (
      html("canvas").getContext("2d", { willReadFrequently: true })
    );
    pixel.fillStyle =
      style.getPropertyValue(`--t48-${name}`) || style.getPropertyValue(`--${name.replace("tile", "fill")}`);
    pixel.fillRect(0, 0, 1, 1);
    const bytes = [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  }
}
