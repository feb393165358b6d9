// Reads and changes a store as a whole. The core's full build decides what the texts mean.

/** @import { Rules } from "../element/engine.js" */
/** @import { Store } from "../element/storage/store.js" */
import { Collection, Entry } from "../../pkg/full/twenty48.js";
import { init } from "../core.js";

/**
 * The JSON of src/collection.
 *
 * @typedef {object} Listing
 * @property {string} id
 * @property {string} text
 * @property {Rules} rules
 * @property {number[][]} board
 * @property {number} score
 * @property {number} moves
 * @property {number} undos
 * @property {number} updated
 * @property {("current" | "won" | "over" | "custom" | "imported" | "assisted" | "unverified")[]} tags
 *
 * @typedef {object} Statistics
 * @property {Rules} rules
 * @property {number} games
 * @property {number} wins
 * @property {number} moves
 * @property {number} playedMs
 * @property {number} bestScore
 * @property {number} bestWithoutUndo
 * @property {number} bestTile
 * @property {[number, number][]} fastestMs
 * @property {number[]} recent
 *
 * @typedef {object} Import
 * @property {{ id: string, rules: Rules, text: string, current: boolean }[]} games
 * @property {Record<string, string>} pieces
 * @property {{ rules: Rules, text: string }[]} bests
 * @property {Record<string, string>} settings
 * @property {string[]} damaged
 */

/**
 * @template Result
 * @param {Store} store
 * @param {boolean} needsPieces
 * @param {(collection: Collection) => Result} use
 */
async function consult(store, needsPieces, use) {
  await init();
  const none = () => new Map();
  // An earlier game may move from localStorage to the vault in between, so this order misses none.
  const waiting = store.local.entries("earlier:");
  const shelved = await store.vault.entries("earlier:").catch(none);
  const pieces = needsPieces ? await store.pieces("").catch(none) : none();
  /** @param {string} start */
  const texts = (start) => [...store.local.entries(start).values()];
  const stored = {
    current: texts("game:"),
    earlier: [...waiting.values(), ...shelved.values()],
    pieces: Object.fromEntries(pieces),
    bests: texts("best:"),
    damaged: texts("damaged:"),
    settings: store.settings,
  };
  // Damage can leave half of a surrogate pair, which is no text to the core.
  const wellFormed = JSON.stringify(stored, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
  const collection = new Collection(wellFormed);
  try {
    return use(collection);
  } finally {
    collection.free();
  }
}

/** @type {(store: Store) => Promise<Listing[]>} */
export const listGames = (store) => consult(store, false, (all) => JSON.parse(all.list()));

/** @type {(store: Store) => Promise<Statistics[]>} */
export const readStatistics = (store) => consult(store, false, (all) => JSON.parse(all.statistics()));

/**
 * Replays a listed game.
 * @param {Store} store
 * @param {Listing} listing
 */
export async function readStored(store, { text }) {
  const entry = /** @type {Entry} */ (Entry.parse(text));
  const game = entry.restore(entry.pieced ? await store.pieces(`${entry.id}:`) : new Map());
  const read = { seed: game.seed, save: game.save() };
  entry.free();
  game.free();
  return read;
}

/** @param {Store} store */
export const exportFile = (store) => consult(store, true, (all) => all.toFile());

/**
 * Merges an export file into the store, and gives the number of games that it added or updated.
 * @param {Store} store
 * @param {Uint8Array} file
 */
export async function importFile(store, file) {
  /** @type {Import} */
  const { games, pieces, bests, settings, damaged } = await consult(store, true, (all) =>
    JSON.parse(all.merge(file)),
  );
  for (const { rules, text } of bests) store.local.setItem(store.bestKey(rules), text);
  /** @type {(key: string, text: string | null) => [string, string | null]} */
  const change = (key, text) => [key, text];
  await store.vault.write([
    ...Object.entries(pieces).map(([name, text]) => change(`piece:${name}`, text)),
    ...games.map(({ id, text, current }) => change(`earlier:${id}`, current ? null : text)),
  ]);
  for (const { id, rules, text } of games.filter(({ current }) => current)) {
    store.shelve(store.slot(rules), id);
    store.local.setItem(store.slot(rules), text);
  }
  for (const [index, text] of damaged.entries()) store.local.setItem(`damaged:${Date.now()}:${index}`, text);
  store.changeSettings(settings);
  return games.length;
}

/**
 * @param {Store} store
 * @param {Listing} game
 */
export async function deleteGame(store, { id, rules }) {
  const slot = store.slot(rules);
  if (store.read(slot)?.entry.id === id) store.local.setItem(slot, null);
  store.unshelve(id);
  const pieces = await store.vault.entries(`piece:${id}:`).catch(() => new Map());
  if (pieces.size) await store.vault.write([...pieces.keys()].map((key) => [key, null]));
}

/** @param {Store} store */
export function resetRecords(store) {
  for (const key of store.local.entries("best:").keys()) store.local.setItem(key, null);
}
