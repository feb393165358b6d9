// Takes what a player pastes, picks or drops: one game goes on the board, and an export file into the store.

/** @import { Host } from "../../element/host.js" */
/** @import { Read, Source } from "../../session/read-game.js" */
import { init, isExport } from "../../platform/full.js";
import { importAll, LARGEST_FILE } from "../../session/collection.js";

/**
 * @param {Host} host
 * @param {string | File[]} input
 * @param {(source: Source) => Promise<Read>} read
 * @returns {Promise<{ message: string, isGame: boolean }>}
 */
export async function receive(host, input, read) {
  const bytes = await bytesOf(host, input);
  await init();
  if (!isExport(bytes)) return { message: await startImported(host, await read(bytes)), isGame: true };
  const count = await importAll(host.storage, bytes);
  // The file may have brought a language.
  await host.changeSettings({});
  return { message: host.words.text("importDone", { count }), isGame: false };
}

/**
 * Makes this the current game, and gives the words that say so.
 * @param {Host} host
 * @param {Read} game
 */
export async function startImported(host, game) {
  await host.start(game, "imported");
  const { text, number } = host.words;
  return text(game.verified ? "importOpened" : "importUnverified", { score: number(game.score) });
}

/**
 * @param {Host} host
 * @param {string | File[]} input
 */
async function bytesOf({ words: { text } }, input) {
  const isText = typeof input === "string";
  if (isText && !input.trim()) throw new Error(text("importNothing"));
  if (!isText && input.length !== 1) throw new Error(text("importOneFile"));
  if ((isText ? input.length : input[0].size) > LARGEST_FILE) throw new Error(text("tooLarge"));
  return isText ? new TextEncoder().encode(input) : new Uint8Array(await input[0].arrayBuffer());
}
