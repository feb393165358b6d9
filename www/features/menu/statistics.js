// The player's figures, one set of rules at a time.

import { readStatistics, resetRecords } from "../../session/collection.js";
/** @import { Statistics } from "../../session/collection.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { TabbedDialog } from "../../ui/tabbed-dialog.js" */
import { html } from "../../ui/dom.js";

/** @param {TabbedDialog} menu */
export async function statisticsPanel(menu) {
  const { host, words } = menu;
  const { text } = words;
  const all = await readStatistics(host.storage);
  const best = Number(host.settings.originalBest);
  const brought = best > 0 ? [facts([[text("originalBest"), words.number(best)]])] : [];
  if (!all.length) return [html("p", {}, text("noStatistics")), ...brought];

  /** @param {Statistics["rules"]} rules */
  const keyOf = ({ rows, cols, merge, fourChance }) => `${[rows, cols, merge, fourChance]}`;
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
    all.findIndex(({ rules }) => keyOf(rules) === keyOf(host.snapshot.rules)),
  );
  show();

  const reset = async () => {
    if (!(await menu.confirm(text("confirmReset"), text("reset")))) return;
    await resetRecords(host.storage);
    if (best) await host.changeSettings({ originalBest: undefined });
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
  return [
    totals,
    ...(figures.recent.length ? [html("h2", {}, text("recent")), chart(figures.recent, words)] : []),
    ...(figures.fastestMs.length ? [html("h2", {}, text("fastest")), times] : []),
  ];
}

/**
 * @param {number[]} scores
 * @param {Words} words
 */
function chart(scores, { text, number }) {
  const top = Math.max(...scores, 1);
  const bars = scores.map((score) => {
    const bar = html("i", { title: number(score) });
    bar.style.height = `${(100 * score) / top}%`;
    return bar;
  });
  const label = `${text("recent")}: ${scores.join(", ")}`;
  return html("div", { class: "chart", role: "img", "aria-label": label, "data-top": number(top) }, ...bars);
}
