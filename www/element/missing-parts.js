// Tells the player about a part of the game that did not download, and offers a reload where that would help.

/** @import { Action } from "../ui/card.js" */
/** @import { Controller } from "./controller.js" */
import { diagnose, onOutdated } from "../platform/downloads.js";
import { connected, reloadSafely } from "./reload.js";

export class MissingParts {
  #isOutdated = false;
  /** The language that the player has been told is missing. */
  #language = "";
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const controller = this.#controller;
    connected.add(controller);
    // An element that is only being moved, or restyled, keeps its place in the order.
    signal.addEventListener("abort", () => controller.element.isConnected || connected.delete(controller));
    addEventListener("online", () => controller.applyLook(), { signal });
    onOutdated(() => {
      this.#isOutdated = true;
      // A game that could not start makes the offer in its own message.
      if (controller.play.snapshot) this.#offerReload();
    }, signal);
  }

  /** @returns {Action[]} For every error, once the page is known to be outdated. */
  get actions() {
    if (!this.#isOutdated) return [];
    return [{ label: this.#controller.look.text("reload"), run: () => this.#reload() }];
  }

  /** Says that the wanted language did not load. Every change of look tries it again, so this says so once. */
  async reportLanguage() {
    const controller = this.#controller;
    const { wantedLang, lang, text } = controller.look;
    if (wantedLang === lang || wantedLang === this.#language) return;
    this.#language = wantedLang;
    const problem = await diagnose();
    if (this.#language !== wantedLang) return;
    this.#isOutdated ||= problem === "outdated";
    controller.view.closeSheet();
    const retry = { label: text("retry"), run: () => controller.applyLook() };
    if (problem === "outdated") controller.showError(text("outdated"), [], true);
    else controller.showError(text("languageMissing"), [retry], true);
  }

  /** @param {string} notice What `reportLanguage` said, which is no longer true. */
  withdrawLanguage(notice) {
    if (this.#language) this.#controller.view.withdrawNotice(notice);
    this.#language = "";
  }

  #offerReload() {
    const { view, look } = this.#controller;
    // A sheet would cover the offer.
    view.closeSheet();
    view.showNotice({ text: look.text("outdated"), actions: this.actions }, true);
  }

  async #reload() {
    const { view, look } = this.#controller;
    view.showNotice({ text: look.text("reloading") }, true);
    if (await reloadSafely()) return;
    const actions = [{ label: look.text("reload"), run: () => location.reload() }];
    view.showNotice({ text: look.text("reloadLoses"), actions }, true);
  }
}
