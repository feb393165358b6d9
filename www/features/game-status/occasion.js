// How a daily game or a challenge stands, in words.

/** @import { Words } from "../../i18n/words.js" */
/** @import { Day, Entrant } from "../../platform/everything.js" */
/** @import { Snapshot } from "../../platform/play.js" */
import { nameOf } from "../../i18n/names.js";
import { contestLine, contestTitle, medalLine } from "../../i18n/results.js";
import { contestOf, medalProgress } from "../../platform/everything.js";

/** What makes a game a daily game, or an answer to a challenge. */
export class Occasion {
  /**
   * @param {string | undefined} date Of a daily game.
   * @param {Day | undefined} day That day's result, if it has one yet.
   * @param {Entrant | undefined} rival
   */
  constructor(date, day, rival) {
    this.date = date;
    this.day = day;
    this.rival = rival;
  }

  /** @type {(words: Words, snapshot: Snapshot) => string} */
  name(words, { rules }) {
    if (this.date) return nameOf(words, rules, this.date);
    return this.rival ? words.text("beat", this.rival) : "";
  }

  /** @type {(words: Words, snapshot: Snapshot) => string} The one thing that matters most just now. */
  standing(words, { state: { score, over, board }, origin }) {
    const { date, day, rival } = this;
    const { text } = words;
    if (date && origin === "retry") return day ? text("dailyRetried", day) : text("dailyEarly");
    if (rival) {
      const contest = contestOf(score, over, rival.score);
      if (over || contest === "open") return contestLine(words, contest, score, rival);
      return text("passed", { points: score - rival.score });
    }
    if (!date) return "";
    if (origin === "challenge") return text("dailyLatePlaying");
    const { next } = medalProgress(Math.max(...board.flat()));
    return next && !over ? text(`${next[0]}Goal`, { tile: next[1] }) : "";
  }

  /** @type {(words: Words, snapshot: Snapshot) => string} Who won a finished game, if a friend has played it too. */
  winner(words, { state: { score }, origin }) {
    const { date, rival } = this;
    return rival && !(date && origin === "retry")
      ? contestTitle(words, contestOf(score, true, rival.score), rival)
      : "";
  }

  /** @type {(words: Words, snapshot: Snapshot) => string} It is empty unless a first try has earned one. */
  medal(words, { state: { score, board }, origin, isRanked }) {
    const counts = this.date && (isRanked || origin === "challenge");
    const medal = counts && medalProgress(Math.max(...board.flat())).earned;
    return medal ? medalLine(words, medal, score) : "";
  }
}
