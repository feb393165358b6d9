// A hint's plan, as a sentence.

/** @import { Words } from "../../i18n/words.js" */
/** @import { Analysis, Reason } from "../../types/coach.js" */

const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" };

/**
 * @param {Words} words
 * @param {NonNullable<Analysis["plan"]>} plan
 * @param {Reason | null} reason That of its first move, which has been said already.
 * @param {boolean} isSpoken Screen readers pass over arrows.
 */
export function planOf({ text }, { moves: [, ...later], tile }, reason, isSpoken) {
  if (!later.length) return reason?.kind === "missedMerge" ? "" : text("planNow", { tile });
  // Unicode isolates keep the arrows in order in right-to-left text.
  const arrows = `\u2066${later.map((way) => ARROWS[way]).join("\u00a0")}\u2069`;
  return text("planLater", { moves: isSpoken ? later.map((way) => text(way)).join(", ") : arrows, tile });
}
