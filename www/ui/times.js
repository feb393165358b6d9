/** @import { Words } from "../i18n/words.js" */
/** @import { Times } from "../platform/everything.js" */
import { html } from "./dom.js";

/**
 * A game's playing time, and its time to each tile.
 * @param {Times | null | undefined} times
 * @param {Words} words
 */
export function timesList(times, { text, duration }) {
  if (!times?.playedMs) return [];
  const splits = times.splits.map(([tile, ms]) =>
    html("span", {}, html("b", { translate: "no" }, String(tile)), ` ${duration(ms)}`),
  );
  return [
    html("p", { class: "note" }, `${text("time")} ${duration(times.playedMs)}`),
    ...(splits.length
      ? [html("p", { class: "tags splits", role: "group", "aria-label": text("splits") }, ...splits)]
      : []),
  ];
}
