// One day's result with what can be done about it, and the friends who had the same tiles.

/** @import { Calendar, Comparison, Day } from "../../platform/everything.js" */
/** @import { ListScreen } from "../../ui/list-screen.js" */
import { dailyName, dayOf } from "../../i18n/names.js";
import { medalLine } from "../../i18n/results.js";
import { today } from "../../platform/calendar.js";
import { dailyNumber, medalProgress, medals } from "../../platform/everything.js";
import { readSave } from "../../session/collection.js";
import { html } from "../../ui/dom.js";
import { box, note } from "../../ui/list-screen.js";
import { copyText } from "../../ui/sharing.js";
import { tilePicture } from "../../ui/tile-picture.js";
import { medalMark } from "./medal-mark.js";

/**
 * @param {ListScreen} screen
 * @param {{ calendar: Calendar, results: Comparison }} daily The results are those with this date's tiles.
 * @param {string} date
 * @param {() => unknown} play
 */
export async function dayBoxes(screen, { calendar, results }, date, play) {
  const { host, words } = screen;
  const { text } = words;
  const day = calendar.days.find((each) => each.date === date);
  const sharing = await host.feature("sharing");

  const name = [dailyNumber(date) && dailyName(words, date), dayOf(words, date)].filter(Boolean).join(" · ");
  const summary = html(
    "div",
    { role: "status" },
    note(date === today() ? text("dailyToday", { date: dayOf(words, date) }) : name),
    " ",
    html("h3", {}, day ? medalLine(words, day.medal, day.score) : text("dailyInvite")),
    " ",
    html("p", {}, sentenceFor(screen, calendar, date, day)),
  );
  const label = text(!day ? "dailyPlay" : day.isOver ? "dailyRetry" : "dailyResume");
  const player = html("button", { id: "main", class: "main", click: play }, label);
  const result = box(
    html("div", { class: "beside" }, day?.tile ? tilePicture(host.element, day.tile) : "", summary),
    ...(day ? [] : [goals(screen)]),
    ...(day?.entry && day.isOver ? await finishedActions(screen, date, day.entry, player) : [player]),
  );
  result.classList.add("day");
  return [result, ...sharing.comparisonBoxes(screen, results)];
}

/** @type {(screen: ListScreen, calendar: Calendar, date: string, day: Day | undefined) => string} */
function sentenceFor({ words: { text } }, { streak }, date, day) {
  if (!day) return text(date === today() ? "firstTryRule" : "dailyLate");
  if (!day.isOnTime) return text("dailyWasLate");
  if (!day.counts) return text(day.isOver ? "dailyUnfinished" : "dailyToCount");
  const { next } = medalProgress(day.tile);
  if (!day.isOver && next) return text(`${next[0]}Goal`, { tile: next[1] });
  return date === today() ? text("streak", { count: streak }) : text("dailyCounted");
}

/** @param {ListScreen} screen */
function goals({ words }) {
  const items = medals().map(([medal, tile]) =>
    html(
      "li",
      { "data-medal": medal },
      html("b", {}, String(tile), medalMark(medal)),
      " ",
      words.text(`${medal}Medal`),
    ),
  );
  return html("ul", { class: "goals" }, ...items);
}

/**
 * @param {ListScreen} screen
 * @param {string} date
 * @param {string} entry
 * @param {HTMLElement} retry
 */
async function finishedActions(screen, date, entry, retry) {
  const { host, words } = screen;
  const { text } = words;
  const sharing = await host.feature("sharing");
  const save = await readSave(host.storage, { text: entry });
  // A browser copies only just after a tap, so the text has to be ready.
  let message = await sharing.message(save);
  const status = html("p", { class: "note", "aria-live": "polite" });
  const share = screen.guard(async () => {
    await sharing.share(save, true);
    message = await sharing.message(save);
  });
  // The sheet asks for a nickname, once.
  const copy = () =>
    host.settings.nickname ? copyText(words, status, text("copyResult"), message, "shareCopied") : share();
  Object.assign(retry, { id: "retry", className: "link" });
  return [
    html(
      "div",
      { class: "choices" },
      html("button", { id: "main", class: "main", click: share }, text("share")),
      html("button", { id: "copy", click: copy }, text("copy")),
      host.router.link(`daily/${date}/review`, { id: "review" }, text("review")),
    ),
    status,
    html(
      "div",
      { class: "more" },
      retry,
      host.router.link(`daily/${date}`, { id: "watch", class: "link" }, text("watch")),
    ),
  ];
}
