// The time to each large tile, beside the player's best.

/** @import { Words } from "../../i18n/words.js" */
import { html } from "../../ui/dom.js";
import { TILES } from "../../ui/rule-choices.js";

/** The library times no smaller tile. */
const FIRST_SPLIT = 128;

/**
 * How far a time is ahead of the best one, or behind it.
 * @param {Words} words
 * @param {number | undefined} ms
 * @param {number | undefined} best
 */
export function gapOf({ split }, ms, best) {
  if (ms === undefined || best === undefined || Math.abs(ms - best) < 10) return "";
  const attributes = { dir: "ltr", class: ms < best && "ahead" };
  return html("span", attributes, `${ms < best ? "−" : "+"}${split(Math.abs(ms - best))}`);
}

/**
 * @param {Words} words
 * @param {Map<number, number>} times
 * @param {Map<number, number>} fastest
 * @param {number} target
 */
export function splitsTable(words, times, fastest, target) {
  const { text, split } = words;
  const last = Math.max(target, ...times.keys());
  /** @param {number | undefined} ms */
  const cell = (ms) => html("td", {}, ms === undefined ? "–" : split(ms));
  const rows = TILES.filter((tile) => tile >= FIRST_SPLIT && tile <= last).map((tile) => {
    const [ms, best] = [times.get(tile), fastest.get(tile)];
    const name = html("th", { scope: "row", translate: "no" }, String(tile));
    return html("tr", {}, name, cell(ms), cell(best), html("td", {}, gapOf(words, ms, best)));
  });
  const heads = /** @type {const} */ (["splitTile", "splitTime", "splitBest", "splitGap"]).map((key) =>
    html("th", { scope: "col" }, text(key)),
  );
  return html("table", { "aria-label": text("splits") }, html("tr", {}, ...heads), ...rows);
}
