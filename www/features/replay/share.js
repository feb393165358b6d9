// Passes a game on as a link, a file or a line of text. No server is involved.

/** @import { Replay } from "../../platform/full.js" */
/** @import { Viewer } from "./viewer.js" */
import { html } from "../../ui/dom.js";
import { saveFile } from "../../ui/save-file.js";
import { copyText, linkFor } from "../../ui/sharing.js";

/**
 * @param {Viewer} viewer
 * @param {Replay} replay
 */
export function sharePanel({ host, game, words }, replay) {
  const { text, number } = words;
  const status = html("p", { role: "status" });
  const base = host.element.getAttribute("share-url");
  /** @param {string} save */
  const linkTo = (save) => linkFor(host, `game=${save}`);
  /** @type {(label: string, content: string) => Promise<void>} */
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
  const tilesLink = linkTo(replay.restart());
  const figures = {
    score: number(game.score),
    tile: Math.max(...game.board.flat()),
    moves: number(game.moves),
    undos: game.undos,
  };
  const notes = [game.assisted && text("assistedTag"), !game.verified && text("unverifiedTag")].filter(
    Boolean,
  );
  const result = [text("resultLine", { name: words.game(game), ...figures }), ...notes].join(" · ");
  const buttons = [
    ...copier(text("copyLink"), linkTo(save)),
    ...copier(text("copyTiles"), tilesLink),
    ...copier(text("copyResult"), `${result}\n${tilesLink}`.trim()),
    html("button", { click: () => saveFile(`2048-${game.score}.txt`, save, "text/plain") }, text("saveFile")),
    html("button", { click: saveVerse }, text("saveVerse")),
    html("button", { click: () => copy(text("copyPosition"), replay.text) }, text("copyPosition")),
    html("button", { click: copyCode }, text("copyCode")),
  ];
  const warning = base && !linkTo(save) ? [html("p", { class: "note" }, text("tooLongForLink"))] : [];
  return html(
    "section",
    {},
    html("h2", {}, text("share")),
    ...warning,
    html("div", { class: "choices" }, ...buttons),
    status,
  );
}
