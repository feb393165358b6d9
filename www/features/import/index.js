// Imports games: from `load()`, a paste, a drop, the form under You, or the original 2048's localStorage.

/** @import { Host } from "../../element/host.js" */
/** @import { Source } from "../../session/read-game.js" */
/** @import { Input } from "./receive.js" */
/** @import { ListScreen } from "../../ui/list-screen.js" */
import { readGame } from "../../session/read-game.js";
import { withProgress } from "../../ui/progress.js";
import { importForm } from "./form.js";
import { mergeExport, readingsOf, startImported, unpack } from "./receive.js";

export default class Importer {
  #host;
  /** @type {Input | undefined} Input that could be several boards. The form asks which is meant. */
  #ambiguousInput;
  /** @type {ReturnType<typeof importForm> | undefined} */
  #form;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Source} source */
  read(source) {
    return withProgress(this.#host, "importReading", (task) => readGame(source, task));
  }

  /** @param {Source} source */
  async load(source) {
    await this.#host.start(await this.read(source), "imported");
  }

  /** @param {ListScreen} screen */
  form(screen) {
    this.#form = importForm(screen);
    return this.#form.node;
  }

  /** Gives the form the input that it has to ask about, if there is any. */
  fillForm() {
    if (this.#ambiguousInput) this.#form?.take(this.#ambiguousInput);
    this.#ambiguousInput = undefined;
  }

  /** @param {Input} input What was pasted or dropped on the page. */
  async take(input) {
    const host = this.#host;
    const { bytes, isExport } = await unpack(input);
    try {
      await (isExport ? mergeExport(host, bytes) : startImported(host, await this.read(bytes)));
    } catch (error) {
      if (!readingsOf(error).length) throw error;
      this.#ambiguousInput = input;
      await host.router.go("you/backup");
    }
  }

  /** @param {string} state What the original game stored. */
  async offer(state) {
    const host = this.#host;
    // Other programs use the same storage key, so a state that the core refuses is ignored.
    const game = await readGame(state).catch((error) => {
      if (!error.cause?.readings) throw error;
    });
    host.storage.library.noteImportOffered();
    if (!game || !state.includes('"grid"')) return;
    const { text, number } = host.words;
    const bestScore = Number(localStorage.bestScore);
    const run = () =>
      startImported(
        host,
        Number.isSafeInteger(bestScore) && bestScore > 0 ? { ...game, bestScore } : game,
      ).catch((error) => host.showError(error));
    host.showNotice(text("importOffer", { score: number(game.score) }), [
      { label: text("importAccept"), run },
    ]);
  }
}
