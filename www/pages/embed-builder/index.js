// The Embed page: a form, its live result, and the snippet for it.

/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { Choices } from "./choices.js" */
import "../../element/index.js";
import { readSize } from "../../element/attributes.js";
import { languageFor, loaded, loadLanguage } from "../../i18n/languages.js";
import { firstScreen, otherScreens } from "../../i18n/locales/en.js";
import { fill } from "../../i18n/text.js";
import { init, rulesOf } from "../../platform/play.js";
import { earlySettings, storagePrefix } from "../../session/early-settings.js";
import { html } from "../../ui/dom.js";
import { checkPictures, checkPosition } from "./checks.js";
import { boardOf, optionsOf, problemOf } from "./choices.js";
import { readDraft, saveDraft } from "./draft.js";
import { CONTROLS, Form } from "./form.js";
import { Preview } from "./preview.js";
import { WAYS } from "./snippets.js";

/** @typedef {(key: Key, values?: object) => string} EmbedText */

// The page speaks the language that the game page does.
const settings = earlySettings(storagePrefix("page"));
const wanted = languageFor([settings.lang, ...navigator.languages]);
const [isLoaded] = await Promise.all([loadLanguage(wanted), init()]);
/** @type {Record<string, unknown>} */
const words = { ...firstScreen, ...otherScreens, ...loaded[wanted] };
/** @type {EmbedText} */
const text = (key, values) => fill(words[key], values);

document.dir = isLoaded && wanted === "ar" ? "rtl" : "ltr";

/** Typing, or dragging in a colour wheel, must not load a frame or a picture at every step. */
const PAUSE_MS = 150;

const choices = readDraft();
const preview = new Preview(adopt);
const form = new Form(choices, text, update, (name) => preview.colourOf(name));
const code = { readonly: true, spellcheck: "false", translate: "no", rows: 6 };
const snippet = html("textarea", { id: "snippet", "aria-label": text("snippet"), ...code });
const listener = html("textarea", { id: "listener", "aria-label": text("readScore"), ...code });
const hint = html("p", { id: "hint" });
const problem = html("p", { id: "problem", role: "alert" });
const warning = html("p", { id: "warning", "aria-live": "polite" });
const copied = html("output", { id: "copied" });
const copier = html("button", { type: "button", id: "copy", click: copy }, text("copy"));
const trials = html(
  "p",
  { class: "trials" },
  html("button", { type: "button", click: () => preview.win() }, text("previewWin")),
  html("button", { type: "button", click: () => preview.restart() }, text("previewRestart")),
);
let updates = 0;

function shape() {
  const mode = /** @type {import("../../platform/play.js").Mode} */ (choices.mode);
  return choices.size ? readSize(choices.size) : rulesOf({ mode });
}

/** @param {import("./preview.js").Picked} picked What has been chosen inside the preview. */
function adopt({ settings, rules }) {
  const before = previewMarkup();
  const { theme, lang, motion, arrows, "tile-images": pictures, ...others } = settings;
  const { rows, cols } = shape();
  if (rules && (rules.mode !== choices.mode || rules.rows !== rows || rules.cols !== cols))
    Object.assign(choices, { mode: rules.mode, size: `${rules.rows}x${rules.cols}` });
  if (theme) choices.theme = theme === "auto" ? "" : theme;
  if (lang) choices.lang = lang;
  if (motion) choices.motion = motion === "normal" ? "" : motion;
  if (pictures) choices.pictures = pictures === "none" ? "" : pictures;
  if (arrows)
    choices.controls = CONTROLS.filter((name) =>
      name === "arrows" ? arrows === "on" : choices.controls.includes(name),
    );
  preview.note.textContent = Object.values(others).some(Boolean) ? text("visitorsSetting") : "";
  if (previewMarkup() === before) return;
  // The game has made the change itself, but another size leaves a set position behind.
  if (choices.purpose !== "position") preview.rename(before, previewMarkup());
  update();
}

/** @param {Choices} chosen */
const write = (chosen) =>
  WAYS[/** @type {keyof typeof WAYS} */ (chosen.way)].write(
    optionsOf(chosen, shape()),
    new URL(".", location.href),
  );

/** The snippet, saving nothing, so that it always shows what a new visitor gets. */
function previewMarkup() {
  const pictures = problemOf(choices) === "badPictures" ? "" : choices.pictures;
  return write({ ...choices, saves: false, pictures });
}

/** @param {Key} [fault] It withholds the snippet. */
function offer(fault) {
  problem.textContent = fault ? text(fault) : "";
  snippet.value = fault ? "" : write(choices);
  copier.disabled = Boolean(fault);
}

async function update() {
  const turn = ++updates;
  const way = /** @type {keyof typeof WAYS} */ (choices.way);
  const fault = problemOf(choices);
  form.show(shape());
  hint.textContent = text(`${way}Hint`);
  listener.value = WAYS[way].listener;
  copied.value = "";
  trials.hidden = choices.purpose === "game";
  offer(fault);

  if (turn > 1) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  await preview.idle();
  if (turn !== updates) return;
  // Safari limits history updates, so this too waits for a pause.
  saveDraft(choices);
  preview.show(previewMarkup());
  form.show();

  const target = Number(choices.target) || undefined;
  const [position, pictures] = await Promise.all([
    choices.purpose === "position" ? checkPosition({ board: boardOf(choices, shape()), target }) : undefined,
    choices.pictures === "own" && !fault ? checkPictures(choices.picturesUrl.trim()) : undefined,
  ]);
  if (turn !== updates) return;
  if (position === "badPosition") offer(fault ?? position);
  const warnings = [position === "wonPosition" && position, pictures];
  warning.textContent = warnings.flatMap((key) => (key ? text(key) : [])).join(" ");
}

async function copy() {
  snippet.select();
  try {
    await navigator.clipboard.writeText(snippet.value);
    copied.value = text("copied");
  } catch {
    copied.value = text("copySelected");
  }
}

/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @type {(href: string, label: string, download?: boolean) => HTMLElement} */
const link = (href, label, download) => html("a", { href, download }, label);
const downloads = ["twenty48.zip", "2048.html"].map((file) => link(file, text("download", { file }), true));
const offline = html("p", { class: "note" }, text("downloadsOffline"));
const noteConnection = () => {
  offline.hidden = navigator.onLine;
};

document.documentElement.lang = isLoaded ? wanted : "en";
document.title = text("embedTitle");
find("h1").textContent = text("embedTitle");
find("h1").after(html("p", {}, text("embedLead")));
find("#back").textContent = text("backToGame");
preview.node.append(trials);
preview.node.ariaLabel = text("preview");
find("main").replaceChildren(
  form.purposes,
  preview.node,
  html(
    "form",
    { autocomplete: "off", submit: (event) => event.preventDefault() },
    ...form.choosing,
    html("h2", {}, text("copySnippet")),
    form.ways,
    hint,
    problem,
    warning,
    snippet,
    html("p", {}, copier, " ", copied),
    html(
      "details",
      {},
      html("summary", {}, text("readScore")),
      html("p", {}, text("readScoreHint")),
      listener,
    ),
    html("h2", {}, text("hosting")),
    .../** @type {const} */ (["hostingHint", "corsHint", "diskHint"]).map((key) => html("p", {}, text(key))),
    html("p", { class: "downloads" }, ...downloads),
    offline,
    html("h2", {}, text("manual")),
    html(
      "p",
      { class: "downloads" },
      link("manual/embedding.html", text("manualEmbedding")),
      link("manual/element.html", text("manualElement")),
      link("manual/contests.html", text("manualContests")),
    ),
  ),
);
for (const type of ["online", "offline"]) addEventListener(type, noteConnection);
// Copying, or leaving by a link, must not lose the last change.
for (const type of ["click", "copy"]) addEventListener(type, () => saveDraft(choices));
noteConnection();
update();
