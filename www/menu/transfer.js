// Export to a file, and import from one.

/** @import { Controller } from "../element/controller.js" */
/** @import { Menu } from "./context.js" */
import { html } from "../element/dom.js";
import { exportFile, importFile } from "./collection.js";

/** The core's own limit, checked here before the file is read. */
const LARGEST_FILE = 100_000_000;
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
 * @param {Menu} menu
 * @param {HTMLInputElement} input
 */
export async function importChosen(menu, input) {
  const { controller } = menu;
  const [file] = input.files ?? [];
  input.value = "";
  if (!file) return;
  if (file.size > LARGEST_FILE) throw new Error(menu.words.text("tooLarge"));
  const count = await importFile(controller.store, new Uint8Array(await file.arrayBuffer()));
  controller.dress();
  controller.table.sync();
  await menu.redraw(menu.words.text("importDone", { count }));
}
