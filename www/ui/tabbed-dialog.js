// A dialog with tabs, each of whose panels is drawn afresh when it is shown.

/** @import { Host } from "../element/host.js" */
/** @import { Key } from "../i18n/locales/en.js" */
import { html, icon } from "./dom.js";
import { CROSS } from "./icons.js";
import { closeOnBackdrop, showModal, tint } from "./modal.js";

/** @typedef {(dialog: TabbedDialog) => Node[] | Promise<Node[]>} Panel */

export class TabbedDialog {
  #name;
  #panels;
  #names;
  #tab;
  #tabs;
  #closeButton = html("button", { click: () => this.close() }, icon(CROSS));
  #panel = html("div", { id: "panel", role: "tabpanel", tabindex: 0 });
  #status = html("p", { class: "status", role: "status" });
  #dialog;
  #draws = 0;

  /**
   * @param {Host} host
   * @param {Key} name
   * @param {Partial<Record<Key, Panel>>} panels By the key of each tab's name.
   * @param {...Node} footer
   */
  constructor(host, name, panels, ...footer) {
    this.host = host;
    this.#name = name;
    this.#panels = /** @type {Record<Key, Panel>} */ (panels);
    this.#names = /** @type {Key[]} */ (Object.keys(panels));
    this.#tab = this.#names[0];
    this.#tabs = this.#names.map((tab) =>
      html("button", {
        role: "tab",
        id: `tab-${tab}`,
        "aria-controls": "panel",
        click: () => this.select(tab),
      }),
    );
    const tablist = html(
      "div",
      { role: "tablist", keydown: (event) => this.#stepTabs(event) },
      ...this.#tabs,
    );
    this.#dialog = showModal(
      this.host,
      "sheet",
      html("div", { class: "top" }, tablist, this.#closeButton),
      this.#status,
      this.#panel,
      ...footer,
    );
    closeOnBackdrop(this.#dialog);
  }

  get words() {
    return this.host.words;
  }

  close() {
    this.#dialog.close();
  }

  /** Reads the panel afresh, and reports the message. */
  async redraw(message = "") {
    const { text } = this.words;
    const draw = ++this.#draws;
    tint(this.host, this.#dialog);
    this.#dialog.setAttribute("aria-label", text(this.#name));
    this.#closeButton.setAttribute("aria-label", text("close"));
    this.#panel.setAttribute("aria-labelledby", `tab-${this.#tab}`);
    for (const [index, tab] of this.#names.entries()) {
      Object.assign(this.#tabs[index], { textContent: text(tab), tabIndex: tab === this.#tab ? 0 : -1 });
      this.#tabs[index].setAttribute("aria-selected", String(tab === this.#tab));
    }
    this.#status.textContent = message;

    const content = await Promise.resolve(this.#panels[this.#tab](this)).catch((error) => [
      html("p", { role: "alert" }, text("menuFailed", { cause: this.words.explain(error) })),
    ]);
    if (draw !== this.#draws) return;
    const focused = this.#panel.querySelector(":focus");
    this.#panel.replaceChildren(...content);
    if (focused)
      /** @type {HTMLElement} */ (
        (focused.id && this.#panel.querySelector(`#${focused.id}`)) || this.#panel
      ).focus();
  }

  /**
   * @param {string} question
   * @param {string} verb
   * @returns {Promise<boolean>}
   */
  confirm(question, verb) {
    const cancel = html("button", { click: () => dialog.close() }, this.words.text("cancel"));
    const accept = html("button", { class: "danger", click: () => dialog.close("yes") }, verb);
    /** @type {HTMLDialogElement} */
    const dialog = showModal(
      this.host,
      "confirm",
      html("p", { id: "question" }, question),
      html("div", { class: "actions" }, cancel, accept),
    );
    dialog.setAttribute("role", "alertdialog");
    dialog.setAttribute("aria-labelledby", "question");
    return new Promise((resolve) =>
      dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
    );
  }

  /** @param {() => unknown} work Makes a handler that reports its own failure. */
  guard(work) {
    return async () => {
      try {
        await work();
      } catch (error) {
        this.#status.textContent = this.words.explain(error);
      }
    };
  }

  /** @param {Key} tab */
  select(tab) {
    this.#tab = tab;
    this.#tabs[this.#names.indexOf(tab)].focus();
    this.#panel.replaceChildren();
    return this.redraw();
  }

  /** @param {KeyboardEvent} event */
  #stepTabs(event) {
    const at = this.#names.indexOf(this.#tab);
    const right = getComputedStyle(this.#dialog).direction === "rtl" ? -1 : 1;
    const next = { ArrowLeft: at - right, ArrowRight: at + right, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.select(this.#names[(next + this.#names.length) % this.#names.length]);
  }
}
