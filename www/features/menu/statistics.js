// The player's figures, one set of rules at a time.

/** @import { Statistics } from "../../platform/everything.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { TabbedDialog } from "../../ui/tabbed-dialog.js" */
/** @import { Key } from "../../i18n/locales/en.js" */
import { dayOf } from "../../i18n/names.js";
import { readStatistics, resetRecords, shareRecords } from "../../session/collection.js";
import { html } from "../../ui/dom.js";

/** @param {TabbedDialog} menu */
export async function statisticsPanel(menu) {
  const { host, words } = menu;
  const { text } = words;
  const all = await readStatistics(host.storage);
  const best = host.storage.library.originalBest;
  const brought = best > 0 ? [facts([[text("originalBest"), words.number(best)]])] : [];
  if (!all.length) return [html("p", {}, text("noStatistics")), ...brought];

  const figures = html("div", { class: "figures" });
  const show = () => figures.replaceChildren(...figuresOf(all[choice.selectedIndex], words));
  /** @type {HTMLSelectElement} */
  const choice = html(
    "select",
    { id: "rules", change: show },
    ...all.map(({ rules }) => html("option", {}, words.rules(rules))),
  );
  choice.selectedIndex = Math.max(
    0,
    all.findIndex(({ rules }) => shareRecords(rules, host.snapshot.rules)),
  );
  show();

  const reset = async () => {
    if (!(await menu.confirm(text("confirmReset"), text("reset")))) return;
    await resetRecords(host.storage);
    await menu.redraw(text("wasReset"));
  };
  return [
    html("div", { class: "field" }, html("label", { for: "rules" }, text("ruleSet")), choice),
    figures,
    ...brought,
    html("p", { class: "note" }, text("counted")),
    html(
      "div",
      { class: "actions" },
      html("button", { id: "reset", click: menu.guard(reset) }, text("reset")),
    ),
  ];
}

/** @param {[string, string][]} pairs */
const facts = (pairs) =>
  html(
    "dl",
    {},
    ...pairs.map(([name, value]) =>
      html("div", { class: "fact" }, html("dt", {}, name), html("dd", {}, value)),
    ),
  );

/**
 * @param {Statistics} figures
 * @param {Words} words
 */
function figuresOf(figures, words) {
  const { text, number, duration } = words;
  const totals = facts([
    [text("bestScore"), number(figures.bestScore)],
    [text("bestWithoutUndo"), number(figures.bestWithoutUndo)],
    [text("bestTile"), String(figures.bestTile)],
    [text("played"), number(figures.games)],
    [text("wins"), number(figures.wins)],
    [text("moves"), number(figures.moves)],
    [text("time"), duration(figures.playedMs)],
  ]);
  totals.className = "totals";
  const times = facts(figures.fastestMs.map(([tile, ms]) => [String(tile), duration(ms)]));
  const { games, reached, recent, trend, accuracies, fastestMs } = figures;
  /** @type {(key: Key, ...content: Node[]) => Node[]} */
  const section = (key, ...content) => [html("h2", {}, text(key)), ...content];
  /** @type {(key: Key, points: [number, number][], format: (figure: number) => string, top?: number) => Node[]} */
  const overTime = (key, points, format, top) => {
    const ends = [points[0], points[points.length - 1]].map(([date]) => html("span", {}, dayOf(words, date)));
    const figures = points.map(([, figure]) => figure);
    return section(key, chart(text(key), figures, format, top), html("p", { class: "note span" }, ...ends));
  };
  const noAccuracy = section("accuracyTrend", html("p", { class: "note" }, text("noAccuracy")));
  return [
    totals,
    ...(games ? [] : [html("p", { class: "note" }, text("recordsOnly"))]),
    ...(reached.length ? section("reached", frequencies(reached, games, words)) : []),
    ...(recent.length ? section("recent", chart(text("recent"), recent, number)) : []),
    ...(games > recent.length ? overTime("scoreTrend", trend, number) : []),
    ...(accuracies.length
      ? overTime("accuracyTrend", accuracies, (each) => words.chance(each / 1000), 1000)
      : games
        ? noAccuracy
        : []),
    ...(fastestMs.length ? section("fastest", times) : []),
  ];
}

/**
 * @param {Statistics["reached"]} reached
 * @param {number} games
 * @param {Words} words
 */
function frequencies(reached, games, { chance }) {
  const rows = reached.toReversed().map(([tile, count]) => {
    const bar = html("i");
    bar.style.width = `${(100 * count) / games}%`;
    const cells = [html("td", {}, bar), html("td", {}, chance(count / games))];
    return html("tr", {}, html("th", { scope: "row", translate: "no" }, String(tile)), ...cells);
  });
  return html("table", { class: "reached" }, ...rows);
}

/**
 * @param {string} name
 * @param {number[]} figures
 * @param {(figure: number) => string} format
 * @param {number} [top]
 */
function chart(name, figures, format, top = Math.max(...figures, 1)) {
  const bars = figures.map((figure) => {
    const bar = html("i", { title: format(figure) });
    bar.style.height = `${(100 * figure) / top}%`;
    return bar;
  });
  const label = `${name}: ${figures.map((figure) => format(figure)).join("; ")}`;
  return html("div", { class: "chart", role: "img", "aria-label": label, "data-top": format(top) }, ...bars);
}
