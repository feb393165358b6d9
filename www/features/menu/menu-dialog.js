// The menu's dialog, with its tabs.

/** @import { Host } from "../../element/host.js" */
import { html, icon } from "../../ui/dom.js";
import { CROSS, showModal, tint } from "../../ui/modal.js";
import { gamesPanel } from "./games.js";
import { helpPanel } from "./help.js";
import { settingsPanel } from "./settings.js";
import { statisticsPanel } from "./statistics.js";

const PANELS = { games: gamesPanel, statistics: statisticsPanel, settings: settingsPanel, help: helpPanel };
const TABS = /** @type {(keyof typeof PANELS)[]} */ (Object.keys(PANELS));

export class MenuDialog {
  #tab = TABS[0];
  #tabs = TABS.map((tab) =>
    html("button", {
      role: "tab",
      id: `tab-${tab}`,
      "aria-controls": "panel",
      click: () => this.#select(tab),
    }),
  );
  #closer = html("button", { click: () => this.close() }, icon(CROSS));
  #panel = html("div", { id: "panel", role: "tabpanel", tabindex: 0 });
  #status = html("p", { class: "status", role: "status" });
  #dialog;
  #draws = 0;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    const tablist = html(
      "div",
      { role: "tablist", keydown: (event) => this.#stepTabs(event) },
      ...this.#tabs,
    );
    const footer = html("slot", { name: "menu" });
    this.#dialog = showModal(
      this.host,
      "sheet",
      html("div", { class: "top" }, tablist, this.#closer),
      this.#status,
      this.#panel,
      footer,
    );
    // A press that starts outside the dialog lands on its backdrop.
    this.#dialog.addEventListener("pointerdown", ({ target }) => {
      this.#dialog.onclick = target === this.#dialog ? () => this.close() : null;
    });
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
    this.#dialog.setAttribute("aria-label", text("menu"));
    this.#closer.setAttribute("aria-label", text("close"));
    this.#panel.setAttribute("aria-labelledby", `tab-${this.#tab}`);
    for (const [index, tab] of TABS.entries()) {
      Object.assign(this.#tabs[index], { textContent: text(tab), tabIndex: tab === this.#tab ? 0 : -1 });
      this.#tabs[index].setAttribute("aria-selected", String(tab === this.#tab));
    }
    this.#status.textContent = message;

    const content = await Promise.resolve(PANELS[this.#tab](this)).catch((error) => [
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

  /** @param {keyof typeof PANELS} tab */
  #select(tab) {
    this.#tab = tab;
    this.#tabs[TABS.indexOf(tab)].focus();
    this.#panel.replaceChildren();
    this.redraw();
  }

  /** @param {KeyboardEvent} event */
  #stepTabs(event) {
    const at = TABS.indexOf(this.#tab);
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#select(TABS[(next + TABS.length) % TABS.length]);
  }
}
