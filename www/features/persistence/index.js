// Export and import of all games, and removal of old games at the storage limit.

/** @import { Host } from "../../element/host.js" */
/** @import { Source } from "../../session/read-game.js" */
import { today } from "../../platform/calendar.js";
import { fault } from "../../platform/fault.js";
import { makeRoom } from "../../session/collection.js";
import { exportAll, importAll } from "../../session/transfer.js";
import { withProgress } from "../../ui/progress.js";
import { saveFile } from "../../ui/save-file.js";

export default class Persistence {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  async exportAll() {
    return (await exportAll(this.#host.storage)).file;
  }

  /** @param {Source} source */
  importAll(source) {
    return importAll(this.#host.storage, source);
  }

  /** Saves all that can be read. If that is not everything, it then rejects to say so. */
  async download() {
    const host = this.#host;
    const { file, isWhole } = await withProgress(host, "exporting", (task) =>
      exportAll(host.storage, { ...task, mayBePartial: true }),
    );
    saveFile(`2048-${today()}${isWhole ? "" : "-partial"}.json`, file, "application/json");
    if (!isWhole) throw fault("PartlyExported", "The export has only some of the games.");
  }

  /** The first call only warns. Later ones remove the oldest earlier games until the rest fit. */
  async makeRoom() {
    const host = this.#host;
    const hasRemoved = await makeRoom(host.storage, host.look.storageLimit);
    host.showNotice(host.words.text(hasRemoved ? "removed" : "nearlyFull"), [this.#exportAction]);
  }

  get #exportAction() {
    const run = () => this.download().catch((error) => this.#host.showError(error));
    return { label: this.#host.words.text("export"), run };
  }
}
