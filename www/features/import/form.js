// The menu's import form: paste or type, pick a file, or drop one.

/** @import { Host } from "../../element/host.js" */
/** @import { Read } from "../../session/read-game.js" */
/** @import { Input } from "./receive.js" */
import { readGame } from "../../session/read-game.js";
import { adopt, html } from "../../ui/dom.js";
import { choices, summary } from "./preview.js";
import { sheet } from "./progress.js";
import { mergeExport, readingsOf, startImported, unpack } from "./receive.js";

/**
 * The dialog that the form is in.
 * @typedef {object} Sheet
 * @property {() => void} close
 * @property {(message?: string) => Promise<void>} redraw Reads the panel afresh, and reports the message.
 * @property {(work: () => unknown) => () => Promise<void>} guard Makes a handler that reports its own failure.
 */

/** Laying out more text than this would freeze the page, so a longer paste is treated like a file. */
const LONGEST_SHOWN = 100_000;
/** Typed text is read only after a pause, so that half-typed input shows no error. */
const TYPING_PAUSE_MS = 300;

/**
 * @param {Host} host
 * @param {Sheet} menu
 * @param {() => void} reveal Shows the form, for a file that is dropped while it is hidden.
 * @param {Input} [first] What to start with.
 */
export function importForm(host, menu, reveal, first) {
  const { text } = host.words;
  adopt(host.element, sheet);

  /** @type {Read | undefined} The game in the preview. */
  let shown;
  /** @type {Input} */
  let current = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let queue = Promise.resolve();

  /** @param {Input} input Takes the place of what was there. */
  const change = (input) => {
    clearTimeout(timer);
    [current, shown] = [input, undefined];
    preview.replaceChildren();
  };
  /** @param {Read} game */
  const start = async (game) => {
    const message = await startImported(host, game);
    menu.close();
    host.showNotice(message);
    host.focus();
  };
  /** @param {number[][]} board */
  const pick = (board) => menu.guard(async () => start(await readGame(JSON.stringify(board))))();
  /** @param {boolean} isConfirmed An export file is imported only once the player has confirmed. */
  const readInput = async (isConfirmed) => {
    const input = current;
    /** @param {(string | Node)[]} nodes */
    const show = (...nodes) => input === current && preview.replaceChildren(...nodes);
    try {
      const { bytes, isExport } = await unpack(host, input);
      if (isExport) return isConfirmed && (await menu.redraw(await mergeExport(host, bytes)));
      const game = await readGame(bytes, (share) => Object.assign(bar, { hidden: false, value: share }));
      if (input === current) shown = game;
      return show(...summary(game, host.words));
    } catch (error) {
      if (!form.isConnected && isConfirmed) host.showError(error);
      const readings = readingsOf(error);
      const cause = html("p", { class: "cause" }, host.words.explain(error));
      return show(cause, ...(readings.length ? choices(readings, host.words, pick) : []));
    } finally {
      bar.hidden = true;
    }
  };
  /** @type {(work: () => Promise<unknown>) => Promise<void>} Queues work, so that only one import runs at a time. */
  const enqueue = (work) => {
    queue = queue.then(async () => {
      form.ariaBusy = "true";
      await menu.guard(work)();
      form.ariaBusy = null;
    });
    return queue;
  };
  /** @param {Input} input */
  const run = (input) =>
    enqueue(async () => {
      area.value = typeof input === "string" && input.length <= LONGEST_SHOWN ? input : "";
      change(input);
      await readInput(true);
      if (shown) go.focus();
      preview.scrollIntoView({ block: "nearest" });
    });
  /** @type {() => unknown} A second press is ignored while the first is running. */
  const submit = () =>
    form.ariaBusy ||
    enqueue(async () => {
      clearTimeout(timer);
      if (!shown) await readInput(true);
      if (shown) await start(shown);
    });

  /** @type {HTMLTextAreaElement} */
  const area = html("textarea", {
    id: "import-text",
    rows: 4,
    placeholder: "2 4 8 16\n0 0 2 4\n0 0 0 2\n0 0 0 0",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    "aria-describedby": "import-formats",
    /** @param {InputEvent} event */
    input({ inputType }) {
      change(area.value);
      if (area.value.trim())
        timer = setTimeout(readInput, inputType === "insertFromPaste" ? 0 : TYPING_PAUSE_MS, false);
    },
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
  const preview = html("div", { class: "preview", role: "status" });
  const go = html("button", { class: "go", click: submit }, text("importGo"));
  const form = html(
    "div",
    { id: "import-form", class: "importer" },
    html("label", { for: area.id }, text("importPaste")),
    html("p", { id: "import-formats", class: "note" }, text("importFormats")),
    area,
    preview,
    html(
      "div",
      { class: "ways" },
      go,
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
  if (first) run(first).then(reveal);
  return form;
}
