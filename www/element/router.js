// Decides which screen shows. Play has the empty address, and each of the others loads when it is first visited.

/** @import { Attributes } from "../ui/dom.js" */
/** @import { Controller } from "./controller.js" */
/** @import { ScreenHistory } from "./history.js" */
import { html } from "../ui/dom.js";
import { MemoryHistory } from "./history.js";

/** @typedef {"replay" | "sharing" | "daily" | "learn" | "you"} ScreenFeature */

/** @type {[RegExp, ScreenFeature][]} The feature that makes the screen at each address. The first match counts. */
const ROUTES = [
  [/^(review$|replay\b|you\/games\/.|daily\/.)/, "replay"],
  [/^(compare$|game=|challenge=)/, "sharing"],
  [/^daily$/, "daily"],
  [/^(learn($|\/)|analyse=)/, "learn"],
  [/^you($|\/)/, "you"],
];

export class Router {
  /** That of the screen which shows, or is on its way. */
  address = "";
  /** @type {ScreenHistory} */
  history = new MemoryHistory();
  /** @type {HTMLDialogElement | undefined} An open sheet has a history entry of its own, so that Back closes it. */
  #sheet;
  #visits = 0;
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  /**
   * Resolves once the screen shows. A failure is shown, and not thrown.
   * @param {string} address
   * @param {{ replaces?: boolean }} [options] Whether Back skips the screen that is being left.
   */
  go(address, { replaces = false } = {}) {
    if (this.#closeSheet() || replaces || address === this.history.address) this.history.replace(address);
    else this.history.push(address);
    return this.#show(address);
  }

  /** @param {string} parent Where to go if this screen was the first. */
  async back(parent) {
    if (!this.history.canGoBack) return this.go(parent, { replaces: true });
    const visits = this.#visits;
    await this.history.back();
    if (visits === this.#visits) await this.followHistory();
  }

  /** Shows the screen that the history has come to. */
  followHistory() {
    const { address } = this.history;
    return this.#closeSheet() && address === this.address ? undefined : this.#show(address);
  }

  /**
   * A link where screens have real addresses, and otherwise a button.
   * @param {string} address
   * @param {Attributes} attributes
   * @param {...(Node | string)} content
   */
  link = (address, attributes, ...content) => {
    const href = this.history.hrefOf?.(address);
    /** @param {MouseEvent} event */
    const click = (event) => {
      if (href && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      this.go(address);
    };
    return html(href ? "a" : "button", { ...attributes, href, click }, ...content);
  };

  /** @param {HTMLDialogElement} sheet It has just opened. */
  noteSheet(sheet) {
    if (!this.#closeSheet()) this.history.push(this.address);
    this.#sheet = sheet;
    sheet.addEventListener("close", () => sheet === this.#sheet && this.#closeSheet() && this.history.back());
  }

  /** Says whether a sheet was open. */
  #closeSheet() {
    const sheet = this.#sheet;
    this.#sheet = undefined;
    sheet?.close();
    return Boolean(sheet);
  }

  /** @param {string} address */
  async #show(address) {
    const controller = this.#controller;
    const [, feature] = ROUTES.find(([pattern]) => pattern.test(address)) ?? [];
    const visit = ++this.#visits;
    this.address = feature ? address : "";
    controller.noteAddress();
    try {
      const screen = feature && (await controller.features.screen(feature, address));
      if (visit === this.#visits) controller.view.showScreen(screen);
    } catch (error) {
      if (visit !== this.#visits) return;
      // The history keeps the address, so that a reload tries it again.
      this.#show("");
      if (controller.phase === "ready") controller.features.showFailure(error, () => this.go(address));
    }
  }
}
