// The ways out of the store and into it.

/** @import { Controller } from "../element/controller.js" */
/** @import { Menu } from "./context.js" */
import { html } from "../element/dom.js";
import { importForm } from "../import/form.js";
import { exportFile } from "./collection.js";
import { today } from "./daily.js";
import { saveFile } from "./save-file.js";

/** @param {Controller} controller */
export async function exportAll(controller) {
  saveFile(`2048-${today()}.json`, await exportFile(controller.store), "application/json");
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
