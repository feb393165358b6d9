// The lists of Learn: what is up next, the path, one chapter of it, and the drills.

/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { Overview } from "../../platform/everything.js" */
/** @import { ListScreen } from "../../ui/list-screen.js" */
import { html, icon } from "../../ui/dom.js";
import { box, note } from "../../ui/list-screen.js";
import { smallBoard } from "../../ui/small-board.js";
import { tilePicture } from "../../ui/tile-picture.js";
import { readLearner, topicKey } from "./path.js";

const TICK = "m5 13 4 4L19 7";

/** @param {ListScreen} screen */
export async function contentsBoxes(screen) {
  const { host, words } = screen;
  const { text } = words;
  const { upNext, chapters, nextGoal } = (await readLearner(host)).overview;
  screen.name(text("learn"), text("nextGoal", { tile: nextGoal }));
  const drills = host.router.link("learn/drills", { class: "link", id: "drills" }, text("drills"));
  return [
    upNextBox(screen, upNext),
    box(...chapters.map((chapter) => chapterRow(screen, chapter)), drills),
    box(screen.row("learn/analysis", text("analysisTitle"))),
  ];
}

/**
 * @param {ListScreen} screen
 * @param {Overview["upNext"]} upNext
 */
function upNextBox({ host, words: { text } }, upNext) {
  const isLesson = upNext.kind === "lesson";
  const details = isLesson
    ? [text("lessonLength")]
    : [text("puzzleCount", upNext), ...(upNext.own ? [text("ownCount", { count: upNext.own })] : [])];
  const facts = html(
    "div",
    {},
    note(text(!isLesson && upNext.isFromGames ? "upNextFromGames" : "upNext")),
    html("h3", {}, text(isLesson ? /** @type {Key} */ (`${upNext.name}Lesson`) : topicKey(upNext.topic))),
    note(details.join(" ")),
  );
  const address = isLesson ? `learn/lesson/${upNext.name}` : `learn/practice/${upNext.topic}`;
  return box(
    html("div", { class: "beside up-next" }, smallBoard(host, upNext.board), facts),
    host.router.link(address, { class: "main", id: "start" }, text("start")),
  );
}

/**
 * @param {ListScreen} screen
 * @param {Overview["chapters"][number]} chapter
 */
function chapterRow(screen, { name, tile, share }) {
  const { text, chance } = screen.words;
  const bar = html("span", {
    class: "bar",
    role: "img",
    "aria-label": text("shareDone", { share: chance(share) }),
  });
  bar.style.setProperty("--share", `${100 * share}%`);
  const title = html("div", {}, text(/** @type {Key} */ (`${name}Chapter`)), bar);
  const picture = tilePicture(screen.host.element, tile);
  picture.ariaHidden = "true";
  return screen.row(`learn/chapter/${name}`, picture, title, ...tick(screen, share === 1));
}

/** @type {(screen: ListScreen, isDone: boolean) => Node[]} */
const tick = ({ words }, isDone) =>
  isDone
    ? [html("span", { class: "done", role: "img", "aria-label": words.text("lessonDone") }, icon(TICK))]
    : [];

/**
 * @param {ListScreen} screen
 * @param {string} name
 */
export async function chapterBoxes(screen, name) {
  const { host, words } = screen;
  const { text } = words;
  const { chapters } = (await readLearner(host)).overview;
  const [{ lessons, solved, needed }] = chapters.filter((chapter) => chapter.name === name);
  const rows = lessons.map(([lesson, isDone]) =>
    screen.row(
      `learn/lesson/${lesson}`,
      html("div", {}, text(/** @type {Key} */ (`${lesson}Lesson`))),
      ...tick(screen, isDone),
    ),
  );
  const count =
    solved < needed ? text("solvedOf", { solved, needed }) : text("solvedCount", { count: solved });
  const puzzles = html("div", {}, text("puzzles"), " ", note(count));
  const [next] = lessons.find(([, isDone]) => !isDone) ?? [];
  const hasBegun = solved > 0 || lessons.some(([, isDone]) => isDone);
  const address = next ? `learn/lesson/${next}` : `learn/practice/${name}`;
  return [
    box(
      html("p", {}, text(/** @type {Key} */ (`${name}ChapterAbout`))),
      host.router.link(address, { class: "main", id: "start" }, text(hasBegun ? "carryOn" : "start")),
    ),
    box(...rows, screen.row(`learn/practice/${name}`, puzzles, ...tick(screen, solved >= needed))),
  ];
}

/** @param {ListScreen} screen */
export async function drillBoxes(screen) {
  const { text, percent } = screen.words;
  const { drills } = (await readLearner(screen.host)).overview;
  const rows = drills.map(([name, score]) => {
    const best = score === null ? [] : [" ", note(text("drillBest", { score: percent(score) }))];
    return screen.row(
      `learn/drill/${name}`,
      html("div", {}, text(/** @type {Key} */ (`${name}Drill`)), ...best),
    );
  });
  return [box(html("p", {}, text("drillsAbout")), ...rows)];
}
