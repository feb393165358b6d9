// The player's figures, one set of rules at a time.

/** @import { Statistics } from "../../platform/everything.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Draw, ListScreen } from "../../ui/list-screen.js" */
/** @import { Key } from "../../i18n/locales/en.js" */
import { dayOf } from "../../i18n/names.js";
import { readStatistics, resetRecords, shareRecords } from "../../session/collection.js";
import { html } from "../../ui/dom.js";
import { field, list } from "../../ui/forms.js";
import { box, note, titledBox } from "../../ui/list-screen.js";
import { confirm } from "../../ui/sheet.js";

/** @returns {Draw} It remembers which rules the player has chosen. */
export function statisticsBoxes() {
  /** @type {Statistics["rules"] | undefined} */
  let chosen;
  return async (screen) => {
    const { host, words } = screen;
    const { text } = words;
    const all = await readStatistics(host.storage);
    const best = host.storage.library.originalBest;
    const brought = best > 0 ? [box(facts([[text("originalBest"), words.number(best)]]))] : [];
    if (!all.length) return [box(html("p", {}, text("noStatistics"))), ...brought];

    const figures = all.find(({ rules }) => shareRecords(rules, chosen ?? host.snapshot.rules)) ?? all[0];
    const options = all.map(({ rules }, index) => [String(index), words.rules(rules)]);
    const choice = list("rules", String(all.indexOf(figures)), options, (index) => {
      chosen = all[Number(index)].rules;
      screen.redraw();
    });
    const reset = html(
      "button",
      { id: "reset", click: screen.guard(() => askToReset(screen)) },
      text("reset"),
    );
    return [
      box(field(text("ruleSet"), choice), ...totalsOf(figures, words)),
      ...chartsOf(figures, words),
      ...brought,
      box(note(text("counted")), reset),
    ];
  };
}

/** @param {ListScreen} screen */
async function askToReset(screen) {
  const { host, words } = screen;
  const { text } = words;
  const question = { question: text("confirmReset"), consequence: text("resetAbout"), verb: text("reset") };
  if (!(await confirm(host, question))) return;
  await resetRecords(host.storage);
  await screen.redraw();
  host.showNotice(text("wasReset"));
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
function totalsOf(figures, { text, number, duration }) {
  const totals = facts([
    [text("bestScore"), number(figures.bestScore)],
    [text("bestWithoutUndo"), number(figures.bestWithoutUndo)],
    [text("bestTile"), String(figures.bestTile)],
    [text("played"), number(figures.games)],
    [text("wins"), number(figures.wins)],
    [text("moves"), number(figures.moves)],
    [text("time"), duration(figures.playedMs)],
  ]);
  return [totals, ...(figures.games ? [] : [note(text("recordsOnly"))])];
}

/**
 * @param {Statistics} figures
 * @param {Words} words
 */
function chartsOf(figures, words) {
  const { text, number, split } = words;
  const times = facts(figures.fastestMs.map(([tile, ms]) => [String(tile), split(ms)]));
  const { games, reached, recent, trend, fastestMs } = figures;
  /** @type {(key: Key, ...content: Node[]) => Node[]} */
  const section = (key, ...content) => [titledBox(text(key), ...content)];
  /** @type {(key: Key, points: [number, number][], format: (figure: number) => string) => Node[]} */
  const overTime = (key, points, format) => {
    const ends = [points[0], points[points.length - 1]].map(([date]) => html("span", {}, dayOf(words, date)));
    const figures = points.map(([, figure]) => figure);
    return section(key, chart(text(key), figures, format), html("p", { class: "note span" }, ...ends));
  };
  return [
    ...(reached.length ? section("reached", frequencies(reached, games, words)) : []),
    ...(recent.length ? section("recent", chart(text("recent"), recent, number)) : []),
    ...(games > recent.length ? overTime("scoreTrend", trend, number) : []),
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
 */
function chart(name, figures, format) {
  const top = Math.max(...figures, 1);
  const bars = figures.map((figure) => {
    const bar = html("i", { title: format(figure) });
    bar.style.height = `${(100 * figure) / top}%`;
    return bar;
  });
  const label = `${name}: ${figures.map((figure) => format(figure)).join("; ")}`;
  return html("div", { class: "chart", role: "img", "aria-label": label, "data-top": format(top) }, ...bars);
}
