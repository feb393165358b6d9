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
import { optionsOf, problemOf } from "./choices.js";
import { readDraft, saveDraft } from "./draft.js";
import { Form } from "./form.js";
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

const choices = readDraft();
const preview = new Preview(adopt);
const form = new Form(choices, text, update, (name) => preview.colourOf(name));
const code = { readonly: true, spellcheck: "false", translate: "no", rows: 6 };
const snippet = html("textarea", { id: "snippet", "aria-label": text("snippet"), ...code });
const listener = html("textarea", { id: "listener", "aria-label": text("readScore"), ...code });
const hint = html("p", { id: "hint" });
const problem = html("p", { id: "problem", role: "alert" });
const copied = html("output", { id: "copied" });
const copier = html("button", { type: "button", id: "copy", click: copy }, text("copy"));
let updates = 0;

function shape() {
  const mode = /** @type {import("../../platform/play.js").Mode} */ (choices.mode);
  return choices.size ? readSize(choices.size) : rulesOf({ mode });
}

/** @param {Partial<Choices>} picked */
function adopt(picked) {
  const { rows, cols } = shape();
  const current = { ...choices, size: `${rows}x${cols}` };
  if (Object.entries(picked).every(([name, value]) => Reflect.get(current, name) === value)) return;
  Object.assign(choices, picked);
  // The preview is replaced, which must wait until it has finished reporting.
  queueMicrotask(update);
}

async function update() {
  const turn = ++updates;
  const way = /** @type {keyof typeof WAYS} */ (choices.way);
  const fault = problemOf(choices);
  const options = optionsOf(fault === "badPictures" ? { ...choices, pictures: "" } : choices, shape());
  const showing = preview.show(options);
  form.show(shape());
  hint.textContent = text(`${way}Hint`);
  listener.value = WAYS[way].listener;
  copied.value = "";
  /** @param {Key} [key] */
  const offer = (key) => {
    problem.textContent = key ? text(key) : "";
    snippet.value = key ? "" : WAYS[way].write(options, new URL(".", location.href));
    copier.disabled = Boolean(key);
  };
  offer(fault);
  if (!(await showing) && turn === updates) offer(fault ?? "badPosition");
  // Debounced: Safari limits history updates, and dragging in a colour wheel would exceed the limit.
  setTimeout(() => turn === updates && saveDraft(choices), 150);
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
preview.node.ariaLabel = text("preview");
find("main").replaceChildren(
  preview.node,
  html(
    "form",
    { autocomplete: "off", submit: (event) => event.preventDefault() },
    ...form.choosing,
    html("h2", {}, text("copySnippet")),
    form.ways,
    hint,
    problem,
    snippet,
    html("p", {}, copier, " ", copied),
    html("h2", {}, text("readScore")),
    html("p", {}, text("readScoreHint")),
    listener,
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
    ),
  ),
);
for (const type of ["online", "offline"]) addEventListener(type, noteConnection);
// Copying, or leaving by a link, must not lose the last change.
for (const type of ["click", "copy"]) addEventListener(type, () => saveDraft(choices));
noteConnection();
update();
