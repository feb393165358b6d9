// The Export and Import buttons.

/** @import { TabbedDialog } from "../../ui/tabbed-dialog.js" */
import { html } from "../../ui/dom.js";

/**
 * The foot of the Settings tab: two buttons, and the form that Import reveals.
 * @param {TabbedDialog} menu
 */
export async function transferSection(menu) {
  const { host, words } = menu;
  /** @param {boolean} isOpen */
  const reveal = (isOpen) => {
    form.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
  };
  const form = (await host.feature("import")).form(menu, () => reveal(true));
  const opener = html(
    "button",
    { id: "import", "aria-controls": form.id, click: () => reveal(Boolean(form.hidden)) },
    words.text("import"),
  );
  reveal(false);
  const download = async () => (await host.feature("persistence")).download();
  const exporter = html("button", { click: menu.guard(download) }, words.text("exportAll"));
  return [html("h2", {}, words.text("transfer")), html("div", { class: "field" }, exporter, opener), form];
}
