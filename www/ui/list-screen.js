// A screen of boxes that scrolls. It is drawn afresh on every visit, since the player's games may have changed.

/** @import { Host } from "../element/host.js" */
/** @import { Key } from "../i18n/locales/en.js" */
import { html, icon } from "./dom.js";
import { NEXT } from "./icons.js";
import { Screen } from "./screen.js";

/** @typedef {(screen: ListScreen) => Node[] | Promise<Node[]>} Draw */

export class ListScreen extends Screen {
  #boxes = html("div", { class: "boxes" });
  #draws = 0;
  #titleKey;
  #draw;

  /**
   * @param {Host} host
   * @param {Key} title
   * @param {Draw} draw
   * @param {string} [parent]
   */
  constructor(host, title, draw, parent) {
    super(host, parent);
    this.#titleKey = title;
    this.#draw = draw;
    this.node.classList.add("list-screen");
    this.node.append(this.header, this.#boxes);
    // A language may arrive, or a host may change it, while this screen shows.
    const follow = () => this.node.isConnected && this.redraw();
    host.element.addEventListener("game-look", follow, { signal: this.signal });
  }

  /** @override It follows a change of language by itself. */
  isOutdated() {
    return this.signal.aborted;
  }

  /**
   * @override
   * @param {HTMLElement} place
   */
  enter(place) {
    super.enter(place);
    this.redraw();
  }

  async redraw() {
    const { text, explain } = this.words;
    const draw = ++this.#draws;
    this.name(text(this.#titleKey), this.subtitle.textContent);
    this.node.ariaBusy = "true";
    /** @type {Node[]} */
    let content;
    try {
      content = await this.#draw(this);
    } catch (error) {
      const retry = html("button", { click: () => this.redraw() }, text("retry"));
      content = [box(html("p", { role: "alert" }, text("menuFailed", { cause: explain(error) })), retry)];
    }
    if (draw !== this.#draws) return;
    const focused = this.#boxes.querySelector(":focus");
    this.#boxes.replaceChildren(...content);
    this.node.ariaBusy = null;
    if (!focused) return;
    const successor = [...this.#boxes.querySelectorAll("[id]")].find(({ id }) => id === focused.id);
    /** @type {HTMLElement} */ (successor ?? this.title).focus({ preventScroll: true });
  }

  /**
   * A row that leads to another screen.
   * @param {string} address
   * @param {...(Node | string)} content
   */
  row(address, ...content) {
    return this.host.router.link(address, { class: "row", id: address }, ...content, icon(NEXT));
  }
}

/** Says why another screen cannot be shown yet. That may have changed by the next visit. */
export class StandInScreen extends ListScreen {
  /** @override */
  isOutdated() {
    return true;
  }
}

/** @param {...(Node | string)} content */
export const box = (...content) => html("div", { class: "box" }, ...content);

/** @type {(title: string, ...content: (Node | string)[]) => HTMLElement} */
export const titledBox = (title, ...content) => box(html("h3", {}, title), ...content);

/** @param {string} words Secondary text. */
export const note = (words) => html("p", { class: "note" }, words);
