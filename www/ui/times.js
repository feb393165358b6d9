/** @import { Words } from "../i18n/words.js" */
/** @import { Times } from "../platform/everything.js" */
import { html } from "./dom.js";

/**
 * A game's playing time, and its time to each tile.
 * @param {Times | null | undefined} times
 * @param {Words} words
 */
export function timesList(times, { text, split }) {
  if (!times?.playedMs) return [];
  const splits = times.splits.map(([tile, ms]) => text("splitAt", { tile, time: split(ms) }));
  return [
    html("p", { class: "note" }, text("playedFor", { time: split(times.playedMs) })),
    ...(splits.length
      ? [html("p", { class: "note", role: "group", "aria-label": text("splits") }, splits.join(" · "))]
      : []),
  ];
}
