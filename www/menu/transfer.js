// The ways out of the store and into it.

/** @import { Controller } from "../element/controller.js" */
/** @import { Menu } from "./context.js" */
import { html } from "../element/dom.js";
import { importForm } from "../import/form.js";
import { exportFile } from "./collection.js";

const DOWNLOAD_MS = 60_000;

/** @param {Controller} controller */
export async function exportAll(controller) {
  const url = URL.createObjectURL(
    new Blob([await exportFile(controller.store)], { type: "application/json" }),
  );
  // Swedish writes the local date as YYYY-MM-DD.
  html("a", { href: url, download: `2048-${new Date().toLocaleDateString("sv")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MS);
}

/**
 * The top of the Games tab: two buttons, and the form that Import reveals.
 * @param {Menu} menu
 */
export function importSection(menu) {
  const { controller, words } = menu;
  /** @param {boolean} isOpen */
  const reveal = (isOpen) => {
    form.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
  };
  const form = importForm(menu, () => reveal(true));
  const opener = html(
    "button",
    { id: "import", "aria-controls": form.id, click: () => reveal(Boolean(form.hidden)) },
    words.text("import"),
  );
  reveal(false);
  const exporter = html(
    "button",
    { click: menu.guard(() => exportAll(controller)) },
    words.text("exportAll"),
  );
  return [html("div", { class: "field" }, exporter, opener), form];
}
