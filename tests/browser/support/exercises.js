// Plays Learn's exercises in Node, so that no test pins a board or a move.

import { readFileSync } from "node:fs";
import { Exercise, initSync, overview, practiceSet } from "../../../pkg/everything/twenty48.js";
import { askCoach } from "./coach.js";
import { CIRCLE } from "./index.js";

initSync({ module: readFileSync("pkg/everything/twenty48_bg.wasm") });

export const { chapters: CHAPTERS } = overview("", 0, 0, 0);
export const lessonsOf = ({ lessons }) => lessons.map(([name]) => name);
export const LESSONS = CHAPTERS.flatMap(lessonsOf);

/** These two give a way to deal an exercise afresh, as a new player gets it. */
export const lesson = (name, orientation) => () => Exercise.lesson(name, orientation ?? 0);
export const puzzle = (topic, index) => () => practiceSet(topic, "", 0, 0)[index];

export const isMet = ({ outcome }) => outcome === "met";
export const isLost = ({ outcome }) => outcome === "lost";
export const isRefused = (_, reply) => !reply.isAccepted;

/**
 * The fewest moves that end as wanted in an exercise's first task, if any do. All but the last are accepted.
 * Each has its `direction`, the exercise's `reply`, and the `state` after it.
 */
export const movesUntil = (deal, isWanted) =>
  askCoach(async (coach) => {
    const lines = [[]];
    for (const line of lines) {
      const replayed = () => {
        const exercise = deal();
        for (const { direction, grades } of line) exercise.answer(direction, grades);
        return exercise;
      };
      const { moves: grades } = await coach.analyse(replayed().state, { reasons: true });
      for (const direction of CIRCLE) {
        const exercise = replayed();
        const reply = exercise.answer(direction, grades);
        if (!reply) continue;
        const { state } = exercise;
        const longer = [...line, { direction, grades, reply, state }];
        if (isWanted(state, reply)) return longer;
        if (reply.isAccepted && state.outcome === "playing") lines.push(longer);
      }
    }
  });
