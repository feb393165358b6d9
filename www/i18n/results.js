// A medal and a contest with a friend, in words.

/** @import { Contest, Entrant, Medal } from "../platform/everything.js" */
/** @import { Words } from "./words.js" */

/** @type {(words: Words, medal: Medal | null | undefined, score: number) => string} Such as "Gold, with 12,480 points". */
export const medalLine = ({ text }, medal, score) =>
  medal ? text(`${medal}Result`, { score }) : text("points", { count: score });

/** @type {(words: Words, friend: Entrant) => string} A nickname is isolated, since it may run the other way. */
export const friendName = ({ text }, { nickname }) => (nickname ? `\u2068${nickname}\u2069` : text("sender"));

/** @type {(words: Words, contest: Contest, score: number, rival: Entrant) => string} */
export const contestLine = (words, contest, score, rival) =>
  words.text(`${contest}Contest`, {
    name: friendName(words, rival),
    score: rival.score,
    points: Math.abs(score - rival.score),
  });

/** @type {(words: Words, contest: Contest, rival: Entrant) => string} */
export const contestTitle = (words, contest, rival) =>
  words.text(`${contest}Title`, { name: friendName(words, rival), score: rival.score });
