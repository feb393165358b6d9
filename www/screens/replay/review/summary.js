// What a review ends with: one thing to work on.

/** @import { Tool } from "../../../board/task-screen.js" */
/** @import { Review } from "../../../types/coach.js" */
/** @import { Message } from "../../../ui/card.js" */
/** @import { ReviewScreen } from "./index.js" */
import { lessonFor, topicFor } from "../../../platform/everything.js";

/**
 * @param {ReviewScreen} screen
 * @param {Review} review
 * @returns {{ message: Message, main: Tool }}
 */
export function summaryOf(screen, { habit, moments, moves, skipped, missingData }) {
  const { host, words, game, source } = screen;
  const { text } = words;
  // Advice is for the player's own games, with or without help.
  const advice = source.isOwn && !source.isImported && moments.length > 0;
  const kind = habit?.kind ?? "parted";
  const sentences = [
    advice
      ? text(`${kind}Habit`)
      : text(game.over ? "storyLost" : "storyGoing", {
          moves: game.moves,
          tile: Math.max(...game.board.flat()),
        }),
    skipped && text("storySkipped", { moves: moves.length }),
    missingData && text("tableMissing"),
  ];
  const title = text(advice ? "habit" : moments.length ? "reviewEnd" : "noMistakes");
  const watch = { label: text("watchGame"), run: () => host.router.go(source.address) };
  const lesson = { label: text("seeLesson"), run: () => host.router.go(`learn/lesson/${lessonFor(kind)}`) };
  const canPractise = advice && host.look.controls.includes("learn");
  const main = canPractise
    ? { label: text("practise"), run: () => host.router.go(`learn/practice/${topicFor(kind)}`) }
    : { label: text("backToPlay"), run: () => host.router.go("") };
  return {
    message: {
      title,
      text: sentences.filter(Boolean).join(" "),
      actions: canPractise ? [lesson, watch] : [watch],
    },
    main: { ...main, isMain: true },
  };
}
