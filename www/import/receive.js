// Takes what a player pastes, picks or drops: one game goes on the table, and an export file into the store.

/** @import { Controller } from "../element/controller.js" */
/** @import { Read, Source } from "./index.js" */
import { isExport } from "../../pkg/full/twenty48.js";
import { init } from "../core.js";
import { importFile } from "../menu/collection.js";
import { wordsFor } from "../menu/context.js";
import { importText } from "./words.js";

/** The core's limit for an export file, checked here before the file is read. */
const LARGEST_FILE = 100_000_000;

/**
 * @param {Controller} controller
 * @param {string | File[]} input
 * @param {(source: Source) => Promise<Read>} read
 * @returns {Promise<{ message: string, isGame: boolean }>}
 */
export async function receive(controller, input, read) {
  const bytes = await bytesOf(controller, input);
  await init();
  if (!isExport(bytes)) return { message: await seat(controller, await read(bytes)), isGame: true };
  const count = await importFile(controller.store, bytes);
  controller.dress();
  controller.table.sync();
  return { message: wordsFor(controller).text("importDone", { count }), isGame: false };
}

/**
 * Makes this the current game, and gives the words that say so.
 * @param {Controller} controller
 * @param {Read} game
 */
export async function seat(controller, game) {
  await controller.load(game);
  const score = wordsFor(controller).number(game.score);
  return importText(controller)(game.verified ? "importOpened" : "importUnverified", { score });
}

/**
 * @param {Controller} controller
 * @param {string | File[]} input
 */
async function bytesOf(controller, input) {
  const isText = typeof input === "string";
  if (isText && !input.trim()) throw new Error(importText(controller)("importNothing"));
  if (!isText && input.length !== 1) throw new Error(importText(controller)("importOneFile"));
  if ((isText ? input.length : input[0].size) > LARGEST_FILE)
    throw new Error(wordsFor(controller).text("tooLarge"));
  return isText ? new TextEncoder().encode(input) : new Uint8Array(await input[0].arrayBuffer());
}
