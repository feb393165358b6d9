// The first screen of Learn: what there is to do, and how far the player has come.

/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { Overview } from "../../platform/everything.js" */
/** @import { ListScreen } from "../../ui/list-screen.js" */
import { overview } from "../../platform/everything.js";
import { html, icon } from "../../ui/dom.js";
import { box, note, titledBox } from "../../ui/list-screen.js";

const TICK = "m5 13 4 4L19 7";

/** @param {ListScreen} screen */
export function contentsBoxes(screen) {
  const { text } = screen.words;
  const progress = overview(screen.host.storage.library.progress());
  const analysis = html("div", {}, text("analysisTitle"), " ", note(text("analysisAbout")));
  return [
    ...upNext(screen, progress),
    titledBox(text("lessons"), ...lessons(screen, progress)),
    titledBox(text("puzzles"), ...puzzles(screen, progress)),
    titledBox(text("drills"), note(text("drillsAbout")), ...drills(screen, progress)),
    box(screen.row("learn/analysis", analysis)),
  ];
}

/** @type {(screen: ListScreen, progress: Overview) => Node[]} */
function upNext({ host, words: { text } }, { lessons }) {
  const [name] = lessons.find(([, isDone]) => !isDone) ?? [];
  if (!name) return [];
  const title = html(
    "div",
    {},
    note(text("upNext")),
    html("h3", {}, text(/** @type {Key} */ (`${name}Lesson`))),
  );
  return [
    box(title, host.router.link(`learn/lesson/${name}`, { class: "main", id: "start" }, text("start"))),
  ];
}

/** @type {(screen: ListScreen, progress: Overview) => Node[]} */
function lessons(screen, progress) {
  const { text } = screen.words;
  return progress.lessons.map(([name, isDone]) => {
    const tick = html("span", { class: "done", role: "img", "aria-label": text("lessonDone") }, icon(TICK));
    const title = html("div", {}, text(/** @type {Key} */ (`${name}Lesson`)));
    return screen.row(`learn/lesson/${name}`, title, ...(isDone ? [tick] : []));
  });
}

/** @type {(screen: ListScreen, progress: Overview) => Node[]} */
function puzzles(screen, { mistakes, levels, puzzles: themes }) {
  const { text } = screen.words;
  const rows = themes.map(([theme, solved]) => {
    const name = text(/** @type {Key} */ (`${theme}Puzzles`));
    const links = levels.map((level, index) => {
      const address = `learn/puzzles/${theme}/${level}`;
      const count = html("small", {}, solved[index] ? text("solvedCount", { count: solved[index] }) : "");
      return screen.host.router.link(
        address,
        { id: address },
        text(/** @type {Key} */ (`${level}Level`)),
        " ",
        count,
      );
    });
    const heading = html("b", { "aria-hidden": "true" }, name);
    return html("div", { class: "levels", role: "group", "aria-label": name }, heading, ...links);
  });
  const own = html("div", {}, text("mistakesWaiting", { count: mistakes }), " ", note(text("ownMistakes")));
  return [mistakes ? screen.row("learn/mistakes", own) : note(text("noOwnMistakes")), ...rows];
}

/** @type {(screen: ListScreen, progress: Overview) => Node[]} */
function drills(screen, progress) {
  const { text, percent } = screen.words;
  return progress.drills.map(([name, score]) => {
    const best = score === null ? [] : [" ", note(text("drillBest", { score: percent(score) }))];
    return screen.row(
      `learn/drill/${name}`,
      html("div", {}, text(/** @type {Key} */ (`${name}Drill`)), ...best),
    );
  });
}
