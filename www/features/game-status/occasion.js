// How a daily game or a challenge stands, in words.

/** @import { Words } from "../../i18n/words.js" */
/** @import { Snapshot } from "../../platform/play.js" */
/** @import { Occasion } from "./facts.js" */

/** @type {(words: Words, occasion: Occasion, snapshot: Snapshot) => string} */
export function standingOf({ text }, { date, day, rival }, { state: { score, moves, over }, origin }) {
  const sentences = [];
  if (date && origin === "retry")
    sentences.push(day ? text("dailyRetried", { score: day.score }) : text("dailyEarly"));
  if (!rival) return sentences[0] ?? (date && origin === "challenge" ? text("dailyLatePlaying") : "");

  const gap = { points: Math.abs(score - rival.score), score: rival.score };
  const lead = moves ? score - rival.scores[moves] : Number.NaN;
  if (score > rival.score) sentences.push(text("beaten", gap));
  else if (over) sentences.push(text(score < rival.score ? "fellShort" : "tied", gap));
  else sentences.push(text("toGo", gap));
  if (score <= rival.score && !over && !Number.isNaN(lead))
    sentences.push(text(lead ? (lead > 0 ? "ahead" : "behind") : "level", { points: Math.abs(lead) }));
  return [...sentences, ...(rival.isChecked ? [] : [text("challengeClaimed")])].join(" ");
}
