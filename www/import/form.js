// The menu's import form: paste or type, pick a file, or drop one.

/** @import { Menu } from "../menu/context.js" */
import { adopt, html } from "../element/dom.js";
import { readGame } from "./index.js";
import { sheet } from "./load.js";
import { receive } from "./receive.js";
import { explain, importText } from "./words.js";

/** Laying out more text than this would freeze the page, so a longer paste is imported at once. */
const LONGEST_SHOWN = 100_000;

/**
 * @param {Menu} menu
 * @param {() => void} reveal Shows the form, for a file that is dropped while it is hidden.
 */
export function importForm(menu, reveal) {
  const { controller } = menu;
  const text = importText(controller);
  adopt(controller.host, sheet);

  /** @param {number} share */
  const showProgress = (share) => Object.assign(bar, { hidden: false, value: share });
  /** @param {string | File[]} input */
  const take = async (input) => {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      const { message, isGame } = await receive(controller, input, (source) =>
        readGame(source, showProgress),
      );
      if (!isGame) return await menu.redraw(message);
      menu.close();
      controller.view.showNotice({ text: message, actions: [] });
      controller.view.focus();
    } catch (error) {
      const message = explain(controller, error);
      if (!form.isConnected) controller.complain(message);
      throw new Error(message);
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
  const dialog = /** @type {HTMLElement} */ (controller.view.node.querySelector("dialog.sheet") ?? form);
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
