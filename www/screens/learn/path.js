// Where a player stands on the path, and the addresses of its steps.

/** @import { Host } from "../../element/host.js" */
/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { Overview } from "../../platform/everything.js" */
import { otherScreens } from "../../i18n/locales/en.js";
import { orientationOf, overview } from "../../platform/everything.js";
import { readOverview } from "../../session/collection.js";

/** The games whose boards tell which corner is the player's. */
const LATEST_GAMES = 5;

/** @param {Host} host Learn works without the player's games, if those cannot be read. */
export async function readLearner({ storage }) {
  const { games = [], records = [] } =
    (await readOverview(storage, LATEST_GAMES).catch(() => undefined)) ?? {};
  const orientation = orientationOf(games.map(({ board }) => board));
  const bestTile = Math.max(0, ...records.map((each) => each.bestTile));
  return { orientation, overview: overview(storage.library.progress(), Date.now(), bestTile, orientation) };
}

/** @param {string} topic A chapter, or a theme of puzzles. Gives the key of its name. */
export const topicKey = (topic) =>
  /** @type {Key} */ (`${topic}Chapter` in otherScreens ? `${topic}Chapter` : `${topic}Puzzles`);

/**
 * A chapter's lessons lead on to its puzzles.
 * @param {Overview} overview
 * @param {string} lesson
 */
export function addressAfter({ chapters }, lesson) {
  const steps = chapters.flatMap(({ name, lessons }) => [
    ...lessons.map(([each]) => `learn/lesson/${each}`),
    `learn/practice/${name}`,
  ]);
  return steps[steps.indexOf(`learn/lesson/${lesson}`) + 1];
}
