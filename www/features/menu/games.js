// The list of games.

/** @import { Listing } from "../../platform/everything.js" */
/** @import { TabbedDialog } from "../../ui/tabbed-dialog.js" */
import { nameOf } from "../../i18n/names.js";
import { deleteGame, listGames, readSave } from "../../session/collection.js";
import { html, icon } from "../../ui/dom.js";
import { PLAY } from "../../ui/icons.js";
import { thumbnail } from "../../ui/thumbnail.js";

const PAGE = 30;

/** @param {TabbedDialog} menu */
export async function gamesPanel(menu) {
  const { host, words } = menu;
  const openDaily = async () => {
    const daily = await host.feature("daily");
    menu.close();
    await daily.open();
  };
  const daily = html("button", { click: menu.guard(openDaily) }, words.text("daily"));
  const list = html("ul", { class: "games" });
  const warning = html("p", { class: "note" }, words.text(host.isStored ? "partlyListed" : "notKept"));
  const showMore = async () => {
    const first = list.childElementCount;
    const { games, isWhole } = await listGames(host.storage, first, PAGE + 1);
    // A second press may have come meanwhile.
    if (first !== list.childElementCount) return undefined;
    const rows = games.slice(0, PAGE).map((game, index) => row(menu, game, first + index));
    list.append(...rows);
    more.hidden = games.length <= PAGE;
    warning.hidden = isWhole && host.isStored;
    return rows[0];
  };
  const more = html(
    "button",
    { click: menu.guard(async () => (await showMore())?.querySelector("button")?.focus()) },
    words.text("more"),
  );
  const hasGames = await showMore();
  return [
    warning,
    ...(host.look.controls.includes("daily") ? [] : [daily]),
    hasGames ? list : html("p", {}, words.text("noGames")),
    more,
  ];
}

/**
 * @param {TabbedDialog} menu
 * @param {Listing} game
 * @param {number} index
 */
function row(menu, game, index) {
  const { host, words } = menu;
  const { text, number } = words;
  const open = async () => {
    await host.reopen(game.text);
    menu.close();
    host.focus();
  };
  const remove = async () => {
    if (!(await menu.confirm(text("confirmDelete"), text("delete")))) return;
    await deleteGame(host.storage, game);
    await menu.redraw(text("deleted"));
  };
  const watch = async () => host.watch(await readSave(host.storage, game), game.text);
  const id = `game-${index}`;
  const facts = html(
    "div",
    { id },
    html(
      "p",
      {},
      html("b", { translate: "no" }, number(game.score)),
      ` · ${nameOf(words, game.rules, game.date)}`,
    ),
    html("p", { class: "note" }, text("gameLine", { moves: number(game.moves), undos: number(game.undos) })),
    html(
      "p",
      { class: "note" },
      [words.date(game.updated), ...(game.playedMs >= 1000 ? [words.duration(game.playedMs)] : [])].join(
        " · ",
      ),
    ),
    html("p", { class: "tags" }, ...game.tags.map((tag) => html("span", {}, text(`${tag}Tag`)))),
  );
  const bin = icon("M5 7h14M10 4h4M7 7l1 13h8l1-13");
  return html(
    "li",
    {},
    html(
      "button",
      {
        class: "watch",
        "aria-describedby": id,
        "aria-label": text("watch"),
        title: text("watch"),
        click: menu.guard(watch),
      },
      thumbnail(game.board),
      icon(PLAY),
    ),
    facts,
    html("button", { "aria-describedby": id, click: menu.guard(open) }, text("open")),
    html(
      "button",
      {
        "aria-describedby": id,
        "aria-label": text("delete"),
        title: text("delete"),
        click: menu.guard(remove),
      },
      bin,
    ),
  );
}
