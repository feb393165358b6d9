// The Share button: the system's sheet where there is one, and else the clipboard.

/** @import { Host } from "../../element/host.js" */
/** @import { Game } from "../../platform/everything.js" */
import { nameOf } from "../../i18n/names.js";
import { Challenge, dailyDate } from "../../platform/everything.js";
import { readDay, readSave } from "../../session/collection.js";
import { html } from "../../ui/dom.js";
import { saveFile } from "../../ui/save-file.js";
import { LONGEST_LINK, linkFor } from "../../ui/sharing.js";
import { showSheet } from "../../ui/sheet.js";
import { drawPicture } from "./picture.js";

/**
 * @param {Host} host
 * @param {Game} game
 * @param {boolean} isOwn
 */
export async function send(host, game, isOwn) {
  const { words } = host;
  const { text, number } = words;
  const { score, board, moves, undos, assisted, verified } = game;
  const date = dailyDate(game);
  const tags = [
    date && isOwn && !(await isDaysResult(host, game, date)) && text("retryTag"),
    assisted && text("assistedTag"),
    !verified && text("unverifiedTag"),
  ];
  const name = [nameOf(words, game.rules, date), ...tags].filter(Boolean).join(" · ");
  const link = linkFor(
    host,
    `challenge=${Challenge.write(game, LONGEST_LINK - linkFor(host, "challenge=").length)}`,
  );
  const figures = {
    name,
    score: number(score),
    tile: Math.max(...board.flat()),
    moves: number(moves),
    undos,
  };
  // Some programs drop a shared address when a picture comes with it, so it is part of the text.
  const message = [text("resultLine", figures), ...(link ? [text("shareInvite"), link] : [])].join("\n");
  const canvas = drawPicture(host, board, name, number(score));
  /** @type {Blob} */
  const png = await new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob())));
  const files = [new File([png], `2048-${score}.png`, { type: png.type })];
  try {
    await navigator.share({ text: message, ...(navigator.canShare({ files }) && { files }) });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") await copy(host, message, canvas, files[0]);
  }
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {string} date
 */
async function isDaysResult({ storage }, game, date) {
  const text = (await readDay(storage, date))?.entry;
  return text && (await readSave(storage, { text })) === game.save();
}

/**
 * @param {Host} host
 * @param {string} message
 * @param {HTMLCanvasElement} canvas
 * @param {File} file
 */
async function copy(host, message, canvas, file) {
  const { text } = host.words;
  // Given a picture of its own to paste, a chat program would leave the link out.
  const lines = message.split("\n").map((line) => html("p", {}, line));
  const page = html("div", {}, ...lines, html("img", { alt: text("board"), width: 300 })).outerHTML.replace(
    "<img",
    `<img src="${canvas.toDataURL()}"`,
  );
  const kinds = { "text/plain": message, "text/html": page };
  const write = async () => {
    const blobs = Object.entries(kinds).map(([type, content]) => [type, new Blob([content], { type })]);
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  };
  const isCopied = await write().then(
    () => true,
    () => false,
  );
  const box = html("textarea", { readonly: true, rows: 4, "aria-label": text("copyResult") }, message);
  const save = async () => saveFile(file.name, new Uint8Array(await file.arrayBuffer()), file.type);
  showSheet(
    host,
    text("share"),
    html("p", { role: "status" }, text(isCopied ? "shareCopied" : "copyByHand")),
    box,
    canvas,
    html("button", { click: save }, text("savePicture")),
  );
  if (!isCopied) box.select();
}
