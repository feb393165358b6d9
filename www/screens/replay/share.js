// The sheet that passes a game on as a challenge, a link, a file or a position. No server is involved.

/** @import { Replay } from "../../platform/everything.js" */
/** @import { Viewer } from "./viewer.js" */
import { html } from "../../ui/dom.js";
import { note } from "../../ui/list-screen.js";
import { saveFile } from "../../ui/save-file.js";
import { copyText, linkFor } from "../../ui/sharing.js";
import { showSheet } from "../../ui/sheet.js";

/**
 * @param {Viewer} viewer
 * @param {Replay} replay
 */
export function showShareSheet({ host, game, words, source }, replay) {
  const { text } = words;
  const status = html("p", { role: "status" });
  /** @param {string} save */
  const linkTo = (save) => linkFor(host, `game=${save}`);
  /** @type {(label: string, content: string) => Promise<boolean>} */
  const copy = (label, content) => copyText(words, status, label, content);
  /** @type {(label: string, content: string) => Node[]} */
  const copier = (label, content) =>
    content ? [html("button", { click: () => copy(label, content) }, label)] : [];
  const copyCode = () =>
    replay.code ? copy(text("copyCode"), replay.code) : status.replaceChildren(text("noCode"));
  const saveVerse = () => {
    try {
      const latin1 = Uint8Array.from(game.toVerse(), (letter) => letter.charCodeAt(0));
      saveFile(`2048-${game.score}.vrs`, latin1, "application/octet-stream");
    } catch (error) {
      status.replaceChildren(words.explain(error));
    }
  };

  const save = game.save();
  const challenge = () => {
    sheet.close();
    host.use("sharing", (sharing) => sharing.share(save, source.isOwn));
  };
  const buttons = [
    ...copier(text("copyLink"), linkTo(save)),
    ...copier(text("copyTiles"), linkTo(replay.restart())),
    html("button", { click: () => saveFile(`2048-${game.score}.txt`, save, "text/plain") }, text("saveFile")),
    html("button", { click: saveVerse }, text("saveVerse")),
    ...copier(text("copyPosition"), replay.text),
    html("button", { click: copyCode }, text("copyCode")),
  ];
  const main = html("button", { class: "main", click: challenge }, text("challengeFriend"));
  /** @type {HTMLDialogElement} */
  const sheet = showSheet(
    host,
    text("share"),
    main,
    html("h3", {}, text("moreWays")),
    ...(linkTo("") && !linkTo(save) ? [note(text("tooLongForLink"))] : []),
    html("div", { class: "choices" }, ...buttons),
    status,
  );
  main.focus();
  // The main button should answer at once.
  host.feature("sharing").catch(() => {});
}
