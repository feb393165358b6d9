// The import form: paste or type, pick a file, or drop one.

/** @import { Read } from "../../session/read-game.js" */
/** @import { ListScreen } from "../../ui/list-screen.js" */
/** @import { Input } from "./receive.js" */
import { isCancellation } from "../../platform/fault.js";
import { readGame } from "../../session/read-game.js";
import { adopt, html, styleSheet } from "../../ui/dom.js";
import { withProgress } from "../../ui/progress.js";
import styles from "./import.css";
import { choices, summary } from "./preview.js";
import { mergeExport, readingsOf, startImported, unpack } from "./receive.js";

const sheet = styleSheet(styles);

/** Laying out more text than this would freeze the page, so a longer paste is treated like a file. */
const LONGEST_SHOWN = 100_000;
/** Typed text is read only after a pause, so that half-typed input shows no error. */
const TYPING_PAUSE_MS = 300;

/** @param {ListScreen} screen */
export function importForm(screen) {
  const { host } = screen;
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
  const clear = () => {
    area.value = "";
    change("");
  };
  /** @param {Read} game */
  const start = async (game) => {
    await startImported(host, game);
    clear();
  };
  /** @param {number[][]} board */
  const pick = (board) => screen.guard(async () => start(await readGame(JSON.stringify(board))))();
  /** @param {boolean} isConfirmed An export file is imported only once the player has confirmed. */
  const readInput = async (isConfirmed) => {
    const input = current;
    /** @param {(string | Node)[]} nodes */
    const show = (...nodes) => input === current && preview.replaceChildren(...nodes);
    try {
      const { bytes, isExport } = await unpack(input);
      if (isExport)
        return (
          isConfirmed &&
          (await mergeExport(host, bytes)
            .then(clear)
            .then(() => screen.redraw()))
        );
      const game = await withProgress(host, "importReading", (task) => readGame(bytes, task));
      if (input === current) shown = game;
      return show(...summary(game, host));
    } catch (error) {
      if (isCancellation(error)) return host.showError(error);
      if (!form.isConnected && isConfirmed) host.showError(error);
      const readings = readingsOf(error);
      const cause = html("p", { class: "cause" }, host.words.explain(error));
      return show(cause, ...(readings.length ? choices(readings, host, pick) : []));
    }
  };
  /** @type {(work: () => Promise<unknown>) => Promise<void>} Queues work, so that only one import runs at a time. */
  const enqueue = (work) => {
    queue = queue.then(async () => {
      form.ariaBusy = "true";
      await screen.guard(work)();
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
      else go.scrollIntoView({ block: "nearest" });
    });

  /** @type {HTMLTextAreaElement} */
  const area = html("textarea", {
    id: "import-text",
    dir: "ltr",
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
  const preview = html("div", { class: "preview", role: "status" });
  const go = html("button", { click: submit }, text("importGo"));
  const form = html(
    "div",
    { id: "import-form", class: "importer" },
    html("p", {}, text("importAbout")),
    html(
      "div",
      { class: "ways" },
      html("button", { id: "import-file", click: () => picker.click() }, text("importChoose")),
      html("span", { class: "note" }, text("importDrop")),
    ),
    html("label", { for: area.id }, text("importPaste")),
    html("p", { id: "import-formats", class: "note" }, text("importFormats")),
    area,
    preview,
    go,
    picker,
  );

  /** @type {(handle: (files: File[]) => unknown) => (event: DragEvent) => void} */
  const forFiles = (handle) => (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    form.classList.toggle("target", event.type === "dragover");
    handle([...event.dataTransfer.files]);
  };
  // The whole screen takes a file, so a near miss still counts.
  screen.node.ondragover = forFiles(() => {});
  screen.node.ondrop = forFiles(run);
  screen.node.ondragleave = () => form.classList.remove("target");
  return { node: form, take: run };
}
