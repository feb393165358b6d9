// The tabs of Learn: what there is to do, and how far the player has come.

/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { TabbedDialog } from "../../ui/tabbed-dialog.js" */
/** @import { Stage } from "./stage.js" */
import { Game, init, overview } from "../../platform/everything.js";
import { html, icon } from "../../ui/dom.js";
import { AnalysisBoard } from "./analysis-board.js";
import { DrillView } from "./drill-view.js";
import { ExerciseView } from "./exercise-view.js";
import { lessonsFrom, ownMistakes, puzzlesOf } from "./series.js";

const TICK = "m5 13 4 4L19 7";
const FIRST_POSITION = [
  [512, 256, 64, 8],
  [16, 32, 16, 2],
  [4, 2, 0, 0],
  [2, 0, 0, 0],
];

/** @param {TabbedDialog} dialog */
async function read({ host }) {
  await init();
  return overview(host.storage.library.progress());
}

/**
 * A button that opens a board. The list is drawn again once that closes.
 * @param {TabbedDialog} dialog
 * @param {string} id
 * @param {() => { stage: Stage }} open
 * @param {...(Node | string)} content
 */
function opener(dialog, id, open, ...content) {
  const click = dialog.guard(() =>
    open().stage.signal.addEventListener("abort", () => dialog.host.element.isConnected && dialog.redraw()),
  );
  return html("button", { id, click }, ...content);
}

/** @param {TabbedDialog} dialog */
async function lessons(dialog) {
  const { host, words } = dialog;
  const all = (await read(dialog)).lessons;
  const names = all.map(([name]) => name);
  const next = all.findIndex(([, isDone]) => !isDone);
  const items = all.map(([name, isDone], index) => {
    const open = () => new ExerciseView(host, lessonsFrom(host, names, index));
    const title = html(
      "span",
      {},
      `${words.number(index + 1)}. ${words.text(/** @type {Key} */ (`${name}Lesson`))}`,
    );
    const done = isDone
      ? [html("span", { role: "img", "aria-label": words.text("lessonDone") }, icon(TICK))]
      : [];
    const button = opener(dialog, `lesson-${name}`, open, title, ...done);
    button.classList.toggle("main", index === next);
    return html("li", {}, button);
  });
  return [html("ol", { class: "courses" }, ...items)];
}

/** @param {TabbedDialog} dialog */
async function puzzles(dialog) {
  const { host, words } = dialog;
  const { text, number } = words;
  const { mistakes, levels, puzzles: themes } = await read(dialog);
  const openOwn = () => new ExerciseView(host, ownMistakes(host));
  const own = opener(dialog, "mistakes", openOwn, text("mistakesWaiting", { count: mistakes }));
  own.className = "main";
  const rows = themes.map(([theme, solved]) => {
    const name = text(/** @type {Key} */ (`${theme}Puzzles`));
    const buttons = levels.map((level, index) => {
      const open = () => new ExerciseView(host, puzzlesOf(host, theme, level));
      const count = html(
        "small",
        {},
        solved[index] ? text("solvedCount", { count: number(solved[index]) }) : "",
      );
      return opener(
        dialog,
        `${theme}-${level}`,
        open,
        text(/** @type {Key} */ (`${level}Level`)),
        " ",
        count,
      );
    });
    const heading = html("b", { "aria-hidden": "true" }, name);
    return html("div", { class: "levels", role: "group", "aria-label": name }, heading, ...buttons);
  });
  return [
    html("h2", {}, text("ownMistakes")),
    mistakes ? own : html("p", { class: "note" }, text("noOwnMistakes")),
    html("h2", {}, text("byTheme")),
    ...rows,
  ];
}

/** @param {TabbedDialog} dialog */
async function drills(dialog) {
  const { host, words } = dialog;
  const items = (await read(dialog)).drills.map(([name, score]) => {
    const title = words.text(/** @type {Key} */ (`${name}Drill`));
    const best = html(
      "small",
      {},
      score === null ? "" : words.text("drillBest", { score: words.percent(score) }),
    );
    const open = () => new DrillView(host, name, title);
    return html("li", {}, opener(dialog, `drill-${name}`, open, html("span", {}, title), " ", best));
  });
  return [
    html("p", { class: "note" }, words.text("drillsAbout")),
    html("ul", { class: "courses" }, ...items),
  ];
}

/** @param {TabbedDialog} dialog */
async function analysis(dialog) {
  const { host, words } = dialog;
  await init();
  // The analysis board never starts from the player's game: that would be a hint that does not mark the game as assisted.
  const open = () => new AnalysisBoard(host, new Game({ board: FIRST_POSITION }));
  const button = opener(dialog, "analyse", open, words.text("analysisOpen"));
  button.className = "main";
  return [html("p", {}, words.text("analysisAbout")), button];
}

export const PANELS = { lessons, puzzles, drills, analysis };
