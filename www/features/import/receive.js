// Takes what a player pastes, picks or drops: one game goes on the board, and an export file into the store.

/** @import { Host } from "../../element/host.js" */
/** @import { Read } from "../../session/read-game.js" */
import { init, isExport } from "../../platform/everything.js";
import { fault } from "../../platform/fault.js";
import { importAll, LARGEST_FILE } from "../../session/transfer.js";
import { withProgress } from "../../ui/progress.js";

/** @typedef {string | File[]} Input */

/**
 * @param {Input} input
 * @returns {Promise<{ bytes: Uint8Array, isExport: boolean }>}
 */
export async function unpack(input) {
  const isText = typeof input === "string";
  if (isText && !input.trim()) throw fault("Nothing", "There is nothing to import.");
  if (!isText && input.length !== 1) throw fault("OneFile", "Import one file at a time.");
  if ((isText ? input.length : input[0].size) > LARGEST_FILE)
    throw fault("TooLarge", "This file is too large: the limit is 100 MB.");
  const bytes = isText ? new TextEncoder().encode(input) : new Uint8Array(await input[0].arrayBuffer());
  await init();
  return { bytes, isExport: isExport(bytes) };
}

/**
 * Adds an export file's games to the store, and says so. If one of them is now on the board, Play shows it.
 * @param {Host} host
 * @param {Uint8Array} bytes
 */
export async function mergeExport(host, bytes) {
  const wasUntouched = !host.snapshot.state.moves;
  const [count, wasStopped] = await withProgress(host, "importing", async (task) => [
    await importAll(host.storage, bytes, task),
    task.signal?.aborted,
  ]);
  // The file may have brought a language.
  await host.changeSettings({});
  if (wasUntouched && host.snapshot.state.moves) await host.router.go("");
  host.showNotice(
    host.words.text(wasStopped ? "importStopped" : count ? "importDone" : "importNoNews", { count }),
  );
}

/**
 * Makes this the current game, and shows it on Play.
 * @param {Host} host
 * @param {Read} game
 */
export async function startImported(host, game) {
  await host.start(game, "imported");
  if (game.bestScore) host.storage.library.raiseOriginalBest(game.bestScore);
  await host.router.go("");
  const { text } = host.words;
  const sentences = [
    text(game.isScoreWhole ? "importOpened" : "importUnverified", game),
    ...(game.bestScore ? [text("importedBest", { score: game.bestScore })] : []),
  ];
  const goBack = host.snapshot.canGoBack ? [{ label: text("goBack"), run: () => host.goBack() }] : [];
  host.showNotice(sentences.join(" "), goBack, false);
}

/** @type {(error: unknown) => number[][][]} The boards that a refused input could be. */
export const readingsOf = (error) => Object(error).cause?.readings ?? [];
