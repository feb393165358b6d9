// The list of games, and the ways to move them in and out.

/** @import { Listing } from "./collection.js" */
/** @import { Menu } from "./context.js" */
import { html, icon } from "../element/dom.js";
import { deleteGame, listGames, readStored } from "./collection.js";
import { playDaily } from "./daily.js";
import { importSection } from "./transfer.js";

const PAGE = 30;

/** @param {Menu} menu */
export async function gamesPanel(menu) {
  const { controller, words } = menu;
  const games = await listGames(controller.store);
  const all = [...games];
  const daily = async () => {
    await playDaily(controller, all, (game) => readStored(controller.store, game));
    menu.close();
    controller.view.focus();
  };
  const list = html("ul", { class: "games" });
  const showMore = () => {
    const rows = games.splice(0, PAGE).map((game, index) => row(menu, game, list.childElementCount + index));
    list.append(...rows);
    more.hidden = !games.length;
    return rows[0];
  };
  const more = html(
    "button",
    { click: () => showMore().querySelector("button")?.focus() },
    words.text("more"),
  );
  return [
    ...(controller.store.name ? [] : [html("p", { class: "note" }, words.text("notKept"))]),
    html("button", { click: menu.guard(daily) }, words.text("daily")),
    ...importSection(menu),
    showMore() ? list : html("p", {}, words.text("noGames")),
    more,
  ];
}

/**
 * @param {Menu} menu
 * @param {Listing} game
 * @param {number} index
 */
function row(menu, game, index) {
  const { controller, words } = menu;
  const { text, number } = words;
  const open = async () => {
    await controller.table.reopen(game.text);
    menu.close();
    controller.view.focus();
  };
  const remove = async () => {
    if (!(await menu.confirm(text("confirmDelete"), text("delete")))) return;
    if (controller.table.id === game.id) controller.newGame();
    await deleteGame(controller.store, game);
    controller.table.forgetPrevious();
    await menu.redraw(text("deleted"));
  };
  const watch = async () => controller.replay((await readStored(controller.store, game)).save);
  const id = `game-${index}`;
  const facts = html(
    "div",
    { id },
    html("p", {}, html("b", {}, number(game.score)), ` · ${words.rules(game.rules)}`),
    html("p", { class: "note" }, text("gameLine", { moves: number(game.moves), undos: number(game.undos) })),
    html("p", { class: "note" }, words.date(game.updated)),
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
      icon("M8 5v14l11-7z"),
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

/** @param {number[][]} board */
function thumbnail(board) {
  const cells = board.flat().map(() => html("i"));
  const node = html("div", { class: "thumbnail" }, ...cells);
  node.style.gridTemplateColumns = `repeat(${board[0].length}, ${100 / Math.max(board.length, board[0].length)}%)`;
  for (const [index, value] of board.flat().entries()) {
    const fill = `var(--t48-tile-${value}, var(--fill-${value}, var(--huge)))`;
    cells[index].style.background = value ? fill : "var(--t48-cell, var(--cell))";
  }
  return node;
}
