// The share sheet: what will be sent, and the ways to send it.

/** @import { Host } from "../../element/host.js" */
/** @import { Game } from "../../platform/everything.js" */
import { windowOf } from "../../platform/frames.js";
import { html, setText } from "../../ui/dom.js";
import { field } from "../../ui/forms.js";
import { note } from "../../ui/list-screen.js";
import { nicknameInput, saveNickname } from "../../ui/nickname.js";
import { saveFile } from "../../ui/save-file.js";
import { copyText } from "../../ui/sharing.js";
import { showSheet } from "../../ui/sheet.js";
import { messageFor, resultWords } from "./message.js";
import { drawPicture } from "./picture.js";

/**
 * Resolves when the sheet has closed. All is made ready first, since a browser shares and copies only just after a tap.
 * @param {Host} host
 * @param {Game} game
 * @param {boolean} isOwn
 */
export async function showResultSheet(host, game, isOwn) {
  const { text, number } = host.words;
  const { navigator } = windowOf(host.element);
  const { name, words, hasSquares } = await resultWords(host, game, isOwn);
  const canvas = drawPicture(host, game.board, name, number(game.score));
  /** @type {Blob} */
  const png = await new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob())));
  const files = [new File([png], `2048-${game.score}.png`, { type: png.type })];

  const input = nicknameInput(host);
  const message = () => messageFor(host, game, words, isOwn ? input.value : "");
  const { link, isClaim } = message();
  const asksName = isOwn && link && !host.settings.nickname;
  const take = () => {
    if (asksName) saveNickname(host, input.value);
    return message();
  };

  const status = html("p", { role: "status" });
  const copy = async () => {
    const isCopied = await copyText(host.words, status, text("copyResult"), take().text, "shareCopied");
    if (isCopied) setText(copier, text("copiedButton"));
  };
  let isSending = false;
  /** @param {MouseEvent} event */
  const send = async ({ detail }) => {
    if (isSending || detail > 1) return;
    isSending = true;
    const sent = take();
    const hasPicture = !hasSquares && sent.fitsCaption && navigator.canShare({ files });
    try {
      await navigator.share({ text: sent.text, ...(hasPicture && { files }) });
      dialog.close();
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "AbortError") await copy();
    }
    isSending = false;
  };
  const save = async () => saveFile(files[0].name, new Uint8Array(await png.arrayBuffer()), png.type);

  const copier = html("button", { click: copy }, text("copy"));
  const buttons = "share" in navigator ? [html("button", { click: send }, text("share")), copier] : [copier];
  buttons[0].classList.add("main");
  const address = html("p", { class: "note address" }, link);
  input.addEventListener("input", () => setText(address, message().link));
  const preview = html("div", {}, html("p", {}, words), address);
  /** @type {HTMLDialogElement} */
  const dialog = showSheet(
    host,
    text("share"),
    html("div", { class: "shared" }, preview, hasSquares ? "" : canvas),
    ...(isClaim ? [note(text("sentAsClaim"))] : []),
    ...(asksName ? [html("div", {}, field(text("nickname"), input), note(text("nicknameAbout")))] : []),
    html("div", { class: "choices" }, ...buttons),
    status,
    html("button", { class: "link", click: save }, text("savePicture")),
  );
  dialog.classList.add("result-sheet");
  buttons[0].focus();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
}
