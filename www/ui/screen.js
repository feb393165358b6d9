// What every screen but Play has: a heading, a way back, and its focus and scroll position on return.

/** @import { Host } from "../element/host.js" */
import { adopt, html, icon, setText, styleSheet } from "./dom.js";
import { formStyles } from "./forms.js";
import { PREVIOUS } from "./icons.js";
import styles from "./screen.css";

const sheet = styleSheet(styles);

export class Screen {
  /** Of the screens of one kind, only the latest is kept. Without a kind, a screen is always kept. */
  kind = "";
  #disposing = new AbortController();
  /** Aborted when the screen is gone for good. */
  signal = this.#disposing.signal;
  title = html("h2", { id: "screen-title", tabindex: -1 });
  subtitle = html("p", { class: "note" });
  node = html("section", {
    class: "screen",
    part: "screen",
    tabindex: -1,
    "aria-labelledby": "screen-title",
  });
  scroller = this.node;
  /** @type {HTMLElement | null} */
  #focused = null;
  #scrollTop = 0;
  #back = html("button", { class: "back", click: () => this.goBack() }, icon(PREVIOUS));
  header = html("header", {}, this.#back, this.title, this.subtitle);
  #parent;
  #lang;

  /**
   * @param {Host} host
   * @param {string} [parent] The address that this screen lies under. A screen with a tab has none.
   */
  constructor(host, parent) {
    this.host = host;
    this.#parent = parent;
    this.#lang = host.look.lang;
    adopt(host.element, formStyles);
    adopt(host.element, sheet);
    this.node.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.defaultPrevented) return;
      event.preventDefault();
      this.goBack();
    });
    // A browser leaves the page for a dropped file that nothing takes.
    for (const type of /** @type {const} */ (["dragover", "drop"]))
      this.node.addEventListener(type, (event) => {
        if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
      });
  }

  get words() {
    return this.host.words;
  }

  /** Whether a visit to this address needs a new screen. */
  isOutdated() {
    return this.signal.aborted || this.#lang !== this.host.look.lang;
  }

  /**
   * @param {string} title
   * @param {string} [subtitle]
   */
  name(title, subtitle = "") {
    setText(this.title, title);
    setText(this.subtitle, subtitle);
    this.#back.ariaLabel = this.words.text("back");
    this.#back.hidden = this.#hasTab;
  }

  get #hasTab() {
    return this.#parent === undefined && this.host.look.hasTabs;
  }

  goBack() {
    const { router } = this.host;
    return this.#hasTab ? router.go("") : router.back(this.#parent ?? "");
  }

  /** @param {HTMLElement} place */
  enter(place) {
    if (this.node.parentNode) return;
    place.append(this.node);
    this.scroller.scrollTop = this.#scrollTop;
  }

  leave() {
    this.#scrollTop = this.scroller.scrollTop;
    this.#focused = this.node.querySelector(":focus");
    this.node.remove();
  }

  focus() {
    (this.#focused?.isConnected ? this.#focused : this.title).focus({ preventScroll: true });
  }

  dispose() {
    this.#disposing.abort();
  }

  /** @param {() => unknown} work Makes a handler that shows its own failure. */
  guard(work) {
    return async () => {
      try {
        await work();
      } catch (error) {
        this.host.showError(error);
      }
    };
  }
}
