// Games from elsewhere: by a call, a paste, a drop or the menu's form, or left here by the original.

/** @import { Host } from "../../element/host.js" */
/** @import { Source } from "../../session/read-game.js" */
/** @import { Input } from "./receive.js" */
/** @import { Sheet } from "./form.js" */
import { dialogs } from "../../i18n/dialog-words.js";
import { addEnglish } from "../../i18n/words.js";
import { readGame } from "../../session/read-game.js";
import { importForm } from "./form.js";
import { readWithProgress } from "./progress.js";
import { mergeExport, readingsOf, startImported, unpack } from "./receive.js";

addEnglish(dialogs);

export default class Importer {
  #host;
  /** @type {Input | undefined} What the next form is to ask about. */
  #doubtful;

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
    const first = this.#doubtful;
    this.#doubtful = undefined;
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
      this.#doubtful = input;
      await (await host.feature("menu")).open("settings");
    }
  }

  /** @param {string} state What the original game stored. */
  async offer(state) {
    const host = this.#host;
    // Other programs use that name too, so what the core refuses is not ours to mention.
    const game = await readGame(state).catch((error) => {
      if (!error.cause?.kind) throw error;
    });
    host.setFlag("offered");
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
