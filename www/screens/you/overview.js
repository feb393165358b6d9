// The first screen of You: the best score, the latest games, and the ways to all the rest.

/** @import { Statistics } from "../../platform/everything.js" */
/** @import { ListScreen } from "../../ui/list-screen.js" */
import { readOverview, shareRecords } from "../../session/collection.js";
import { html } from "../../ui/dom.js";
import { box, note, titledBox } from "../../ui/list-screen.js";
import { tilePicture } from "../../ui/tile-picture.js";
import { mayLoseStorage } from "./backup.js";
import { gameRow, storageWarning } from "./games.js";

const LATEST_GAMES = 2;

/** @param {ListScreen} screen */
export async function overviewBoxes(screen) {
  const { host, words } = screen;
  const { text } = words;
  const { games, count, isWhole, isWorthBackingUp, records } = await readOverview(host.storage, LATEST_GAMES);
  const best = records.find(({ rules }) => shareRecords(rules, host.snapshot.rules)) ?? records[0];
  screen.name(text("you"), count ? text("gameCount", { count }) : "");

  const latest = games.length
    ? [...games.map((game) => gameRow(screen, game)), link(screen, "you/games", text("allGames"))]
    : [html("p", {}, text("noGames"))];
  const needsBackup = isWorthBackingUp && host.isStored && (await mayLoseStorage());
  const backup = [html("p", {}, text("mayBeDropped")), link(screen, "you/backup", text("backUpNow"))];
  return [
    ...(best?.bestScore ? [bestBox(screen, best)] : []),
    ...(needsBackup ? [box(...backup)] : []),
    titledBox(text("games"), ...storageWarning(screen, isWhole), ...latest),
    box(
      ...(host.look.controls.includes("daily") ? [] : [screen.row("daily", text("daily"))]),
      ...(best?.bestScore ? [] : [screen.row("you/statistics", text("statistics"))]),
      screen.row("you/settings", text("settings")),
      screen.row("you/backup", text("transfer")),
      screen.row("you/help", text("help")),
      html("slot", { name: "menu" }),
    ),
  ];
}

/** @type {(screen: ListScreen, address: string, label: string) => HTMLElement} */
const link = ({ host }, address, label) =>
  host.router.link(address, { class: "link", id: `to/${address}` }, label);

/**
 * @param {ListScreen} screen
 * @param {Statistics} records
 */
function bestBox(screen, { rules, bestScore, bestTile }) {
  const { host, words } = screen;
  const { text } = words;
  const facts = html(
    "div",
    {},
    note(text("yourBest", { rules: words.rules(rules) })),
    html("b", {}, text("points", { count: bestScore })),
    link(screen, "you/statistics", text("allStatistics")),
  );
  return box(html("div", { class: "beside" }, tilePicture(host.element, bestTile), facts));
}
