// The list of the player's games. Each row leads to that game's own screen.

/** @import { Listing } from "../../platform/everything.js" */
/** @import { Draw, ListScreen } from "../../ui/list-screen.js" */
import { dayOf, nameOf } from "../../i18n/names.js";
import { listGames } from "../../session/collection.js";
import { html } from "../../ui/dom.js";
import { box, note } from "../../ui/list-screen.js";
import { thumbnail } from "../../ui/thumbnail.js";

const PAGE = 30;

/** @returns {Draw} It remembers how many games the player has asked to see. */
export function allGames() {
  let count = PAGE;
  return async (screen) => {
    const { text } = screen.words;
    const { games, isWhole } = await listGames(screen.host.storage, count + 1);
    const showMore = async () => {
      const firstNew = count;
      count += PAGE;
      await screen.redraw();
      /** @type {HTMLElement | undefined} */ (screen.node.querySelectorAll(".row")[firstNew])?.focus();
    };
    const rows = games.slice(0, count).map((game) => html("li", {}, gameRow(screen, game)));
    return [
      box(
        ...storageWarning(screen, isWhole),
        rows.length ? html("ul", { class: "games" }, ...rows) : html("p", {}, text("noGames")),
        ...(games.length > count ? [html("button", { click: showMore }, text("more"))] : []),
      ),
    ];
  };
}

/**
 * @param {ListScreen} screen
 * @param {boolean} isWhole Whether the database could be read.
 */
export function storageWarning({ host, words }, isWhole) {
  if (!host.isStored) return [note(words.text("notKept"))];
  return isWhole ? [] : [note(words.text("partlyListed"))];
}

/**
 * @param {ListScreen} screen
 * @param {Listing} game
 */
export function gameRow(screen, { id, board, score, rules, date, updated, tags }) {
  const { words } = screen;
  const { text } = words;
  // The game's name already says that it is a daily one, and most games are over.
  const telling = tags.filter((tag) => tag !== "daily" && tag !== "over").map((tag) => text(`${tag}Tag`));
  const facts = [...telling, nameOf(words, rules, date), ...(date ? [] : [dayOf(words, updated)])];
  const lines = html(
    "div",
    {},
    html("b", {}, text("points", { count: score })),
    " ",
    note(facts.join(" · ")),
  );
  return screen.row(`you/games/${id}`, thumbnail(board), lines);
}
