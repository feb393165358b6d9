// The words that a result is sent with.

/** @import { Host } from "../../element/host.js" */
/** @import { Game } from "../../platform/everything.js" */
import { nameOf } from "../../i18n/names.js";
import { medalLine } from "../../i18n/results.js";
import {
  contestOf,
  dailyDate,
  isScoreWhole,
  medalProgress,
  sharedResult,
  squares,
} from "../../platform/everything.js";
import { readSave } from "../../session/collection.js";
import { readResults } from "../../session/rivals.js";
import { sharedPage } from "../../ui/sharing.js";

const EMOJI = { bronze: "🥉", silver: "🥈", gold: "🥇", star: "⭐" };

/**
 * @param {Host} host
 * @param {Game} game
 * @param {boolean} isOwn
 */
export async function resultWords(host, game, isOwn) {
  const { words, storage } = host;
  const { text } = words;
  const { score, moves, undos, assisted } = game;
  const tile = Math.max(...game.board.flat());
  const date = dailyDate(game);
  const { own, rival } = await readResults(storage, game);
  const isResult = date && own?.entry && (await readSave(storage, { text: own.entry })) === game.save();
  const tags = [
    date && isOwn && !isResult && text("retryTag"),
    assisted && text("assistedTag"),
    !isScoreWhole(game) && text("unverifiedTag"),
  ];
  const name = [nameOf(words, game.rules, date), ...tags].filter(Boolean).join(" · ");
  const medal = medalProgress(tile).earned;
  const lines =
    isResult && !assisted
      ? [`2048 · ${name}`, `${medal ? `${EMOJI[medal]} ` : ""}${medalLine(words, medal, score)}`]
      : [text("resultLine", { name, score, tile, moves, undos })];
  if (date) lines.push(squares(game));
  if (sharedPage(host))
    lines.push(text(isOwn && rival ? `${contestOf(score, game.over, rival.score)}Message` : "shareInvite"));
  return { name, words: lines.join("\n"), hasSquares: Boolean(date) };
}

/**
 * The link is part of the text, since some programs drop a shared address when a picture comes with it.
 * @param {Host} host
 * @param {Game} game
 * @param {string} words
 * @param {string} nickname
 */
export const messageFor = (host, game, words, nickname) =>
  sharedResult(game, nickname, words, sharedPage(host));
