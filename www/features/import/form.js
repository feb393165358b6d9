// The menu's import form: paste or type, pick a file, or drop one.

import { readGame } from "../../session/read-game.js";
/** @import { Host } from "../../element/host.js" */
import { adopt, html } from "../../ui/dom.js";
import { sheet } from "./progress.js";
import { receive } from "./receive.js";

/**
 * The dialog that the form is in.
 * @typedef {object} Sheet
 * @property {() => void} close
 * @property {(message?: string) => Promise<void>} redraw Reads the panel afresh, and reports the message.
 * @property {(work: () => unknown) => () => Promise<void>} guard Makes a handler that reports its own failure.
 */

/** Laying out more text than this would freeze the page, so a longer paste is imported at once. */
const LONGEST_SHOWN = 100_000;

/**
 * @param {Host} host
 * @param {Sheet} menu
 * @param {() => void} reveal Shows the form, for a file that is dropped while it is hidden.
 */
export function importForm(host, menu, reveal) {
  const { text } = host.words;
  adopt(host.element, sheet);

  /** @param {number} share */
  const showProgress = (share) => Object.assign(bar, { hidden: false, value: share });
  /** @param {string | File[]} input */
  const take = async (input) => {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      const { message, isGame } = await receive(host, input, (source) => readGame(source, showProgress));
      if (!isGame) return await menu.redraw(message);
      menu.close();
      host.showNotice(message);
      host.focus();
    } catch (error) {
      if (!form.isConnected) host.showError(error);
      throw error;
    } finally {
      form.ariaBusy = null;
      bar.hidden = true;
    }
  };
  /** @param {string | File[]} input */
  const run = (input) => menu.guard(() => take(input))();

  const area = html("textarea", {
    id: "import-text",
    rows: 4,
    placeholder: "2 4 8 16\n0 0 2 4\n0 0 0 2\n0 0 0 0",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    "aria-describedby": "import-formats",
    /** @param {ClipboardEvent} event */
    paste(event) {
      const { files = [] } = event.clipboardData ?? {};
      const pasted = event.clipboardData?.getData("text");
      // A spreadsheet offers a picture of its cells as well as their text.
      const input = pasted || [...files];
      if (pasted ? pasted.length <= LONGEST_SHOWN : !files.length) return;
      event.preventDefault();
      run(input);
    },
  });
  const picker = html("input", {
    type: "file",
    hidden: true,
    change() {
      const files = [...(picker.files ?? [])];
      picker.value = "";
      if (files.length) run(files);
    },
  });
  const bar = html("progress", { class: "reading", hidden: true, "aria-label": text("importReading") });
  const form = html(
    "div",
    { id: "import-form", class: "importer" },
    html("label", { for: area.id }, text("importPaste")),
    html("p", { id: "import-formats", class: "note" }, text("importFormats")),
    area,
    html(
      "div",
      { class: "ways" },
      html("button", { class: "go", click: () => run(area.value) }, text("importGo")),
      html("button", { click: () => picker.click() }, text("importChoose")),
      html("span", { class: "note" }, text("importDrop")),
    ),
    picker,
    bar,
  );

  // The whole dialog takes a file, since a near miss would make the browser leave the page for it.
  const dialog = /** @type {HTMLElement} */ (host.root.querySelector("dialog.sheet") ?? form);
  /** @type {(handle: (files: File[]) => unknown) => (event: DragEvent) => void} */
  const forFiles = (handle) => (event) => {
    if (!form.isConnected || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    reveal();
    form.classList.toggle("target", event.type === "dragover");
    handle([...event.dataTransfer.files]);
  };
  dialog.ondragover = forFiles(() => {});
  dialog.ondrop = forFiles(run);
  dialog.ondragleave = () => form.classList.remove("target");
  return form;
}
