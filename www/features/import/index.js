// Imports games: from `load()`, a paste, a drop, the menu's form, or the original 2048's localStorage.

/** @import { Host } from "../../element/host.js" */
/** @import { Source } from "../../session/read-game.js" */
/** @import { Input } from "./receive.js" */
/** @import { Sheet } from "./form.js" */
import { readGame } from "../../session/read-game.js";
import { importForm } from "./form.js";
import { readWithProgress } from "./progress.js";
import { mergeExport, readingsOf, startImported, unpack } from "./receive.js";

export default class Importer {
  #host;
  /** @type {Input | undefined} Input that could be several boards. The next form asks which is meant. */
  #ambiguousInput;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Source} source */
  read(source) {
    return readWithProgress(this.#host, source);
  }

  /** @param {Source} source */
  async load(source) {
    await this.#host.start(await this.read(source), "imported");
  }

  /**
   * @param {Sheet} sheet
   * @param {() => void} reveal
   */
  form(sheet, reveal) {
    const first = this.#ambiguousInput;
    this.#ambiguousInput = undefined;
    return importForm(this.#host, sheet, reveal, first);
  }

  /** @param {Input} input What was pasted or dropped on the page. */
  async take(input) {
    const host = this.#host;
    // A dialog would hide both the progress and the result.
    host.closeDialogs();
    const { bytes, isExport } = await unpack(host, input);
    try {
      host.showNotice(
        await (isExport ? mergeExport(host, bytes) : startImported(host, await this.read(bytes))),
      );
    } catch (error) {
      if (!readingsOf(error).length) throw error;
      this.#ambiguousInput = input;
      await (await host.feature("menu")).open("settings");
    }
  }

  /** @param {string} state What the original game stored. */
  async offer(state) {
    const host = this.#host;
    // Other programs use the same storage key, so a state that the core refuses is ignored.
    const game = await readGame(state).catch((error) => {
      if (!error.cause?.kind) throw error;
    });
    host.storage.library.noteImportOffered();
    if (!game || !state.includes('"grid"')) return;
    const { text, number } = host.words;
    const bestScore = Number(localStorage.bestScore);
    const run = () =>
      startImported(
        host,
        Number.isSafeInteger(bestScore) && bestScore > 0 ? { ...game, bestScore } : game,
      ).then(
        (message) => host.showNotice(message),
        (error) => host.showError(error),
      );
    host.showNotice(text("importOffer", { score: number(game.score) }), [
      { label: text("importAccept"), run },
    ]);
  }
}
