// Saves all the player's games to a file, and imports games.

/** @import { Draw, ListScreen } from "../../ui/list-screen.js" */
import { html } from "../../ui/dom.js";
import { note, titledBox } from "../../ui/list-screen.js";

/** Only Safari on an iPhone or iPad has this property. It is true in an installed app. */
const isSafariApp = () => Reflect.get(navigator, "standalone");

/** Whether the browser may clear this site's storage by itself. Safari never does that to an installed app. */
export const mayLoseStorage = async () =>
  !isSafariApp() && !(await navigator.storage?.persisted?.().catch(() => false));

/** @returns {Draw} It keeps its form, and so whatever has been typed there, for as long as the language is the same. */
export function backupBoxes() {
  /** @type {{ lang: string, form: HTMLElement } | undefined} */
  let kept;
  return async (screen) => {
    const { host, words } = screen;
    const importer = await host.feature("import");
    if (kept?.lang !== words.lang) kept = { lang: words.lang, form: importer.form(screen) };
    importer.fillForm();
    return [exportBox(screen), titledBox(words.text("import"), kept.form)];
  };
}

/** @param {ListScreen} screen */
function exportBox(screen) {
  const { text } = screen.words;
  const download = async () => (await screen.host.feature("persistence")).download();
  return titledBox(
    text("backUp"),
    html("p", {}, text("backUpAbout")),
    ...(isSafariApp() === false ? [note(text("appStoresApart"))] : []),
    html("button", { id: "export", class: "main", click: screen.guard(download) }, text("exportAll")),
  );
}
