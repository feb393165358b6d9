// Passes a game on as a link, a file or a line of text. No server is involved.

/** @import { GameOptions } from "../../types/core.js" */
/** @import { Viewer } from "./viewer.js" */
import { Game } from "../../platform/full.js";
import { html } from "../../ui/dom.js";
import { saveFile } from "../../ui/save-file.js";

/** Chat and mail programs cut longer links. This holds about 23,000 moves. */
const LONGEST_LINK = 8000;

/**
 * The options that deal a game's tiles again.
 * @param {Game} game
 * @returns {GameOptions}
 */
export const sameTiles = ({ rules, seed, custom, startBoard }) => ({
  ...rules,
  seed,
  ...(custom && { board: startBoard }),
});

/** @param {Viewer} viewer */
export function sharePanel({ host, game, words }) {
  const { text, number } = words;
  const status = html("p", { role: "status" });
  const base = host.element.getAttribute("share-url");
  /** @param {string} save */
  const linkTo = (save) => {
    const url = base && URL.canParse?.(base, document.baseURI) !== false && new URL(base, document.baseURI);
    const link = url ? `${url.href.split("#")[0]}#game=${save}` : "";
    return link.length <= LONGEST_LINK ? link : "";
  };

  /** @type {(label: string, content: string) => Node[]} */
  const copier = (label, content) => {
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(content);
        status.replaceChildren(text("copied"));
      } catch {
        const box = html("textarea", { readonly: true, "aria-label": label }, content);
        status.replaceChildren(text("copyByHand"), box);
        box.select();
      }
    };
    return content ? [html("button", { click: copy }, label)] : [];
  };

  const save = game.save();
  const tilesLink = linkTo(startOf(game));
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

/**
 * The save of the same game before its first move.
 * @param {Game} game
 */
function startOf(game) {
  const fresh = new Game(sameTiles(game));
  const save = fresh.save();
  fresh.free();
  return save;
}
