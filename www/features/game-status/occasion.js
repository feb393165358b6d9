// How a daily game or a challenge stands, in words.

/** @import { Words } from "../../i18n/words.js" */
/** @import { Snapshot } from "../../platform/play.js" */
/** @import { Occasion } from "./facts.js" */

/** @type {(words: Words, occasion: Occasion, snapshot: Snapshot) => string} */
export function standingOf(
  { text, number },
  { date, day, rival },
  { state: { score, moves, over }, origin },
) {
  const parts = [];
  if (date && origin === "retry")
    parts.push(day ? text("dailyRetried", { score: number(day.score) }) : text("retryTag"));
  if (!rival) return parts[0] ?? (date && origin === "challenge" ? text("dailyLate") : "");

  const gap = { points: number(Math.abs(score - rival.score)), score: number(rival.score) };
  const lead = moves ? score - rival.scores[moves] : Number.NaN;
  if (score > rival.score) parts.push(text("beaten", gap));
  else if (over) parts.push(text(score < rival.score ? "fellShort" : "tied", gap));
  else if (Number.isNaN(lead)) parts.push(text("toGo", gap));
  else
    parts.push(
      text("toGo", gap),
      text(lead ? (lead > 0 ? "ahead" : "behind") : "level", { points: number(Math.abs(lead)) }),
    );
  return [...parts, ...(rival.isChecked ? [] : [text("claimedTag")])].join(" · ");
}
