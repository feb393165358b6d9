// Shows the playing time, and the time to each large tile against the player's best. The library keeps the time.

/** @import { Host } from "../../element/host.js" */
/** @import { Change } from "../../platform/play.js" */
import { readRecords, shareRecords } from "../../session/collection.js";
import { adopt, html, setText, styleSheet } from "../../ui/dom.js";
import styles from "./clock.css";
import { gapOf, splitsTable } from "./splits.js";

const TICK_MS = 200;
const sheet = styleSheet(styles);

export default class Clock {
  /** @type {Map<number, number>} The player's least time to each tile, under the rules on the board. */
  #fastest = new Map();
  /** @type {ReturnType<typeof setInterval> | undefined} Set while the clock is on. */
  #timer;
  #reads = 0;
  #shownSplits = "";
  #time = html("b", { role: "timer", translate: "no" });
  #latest = html("span", { class: "latest" });
  #table = html("div", { class: "splits" });
  #node = html("div", { class: "clock", part: "note clock" }, this.#time, this.#latest, this.#table);
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    adopt(host.element, sheet);
    this.applyLook();
  }

  applyLook() {
    const { look, element, notes } = this.#host;
    this.#shownSplits = "";
    if (look.settings.clock !== "on" || !element.isConnected) return this.suspend();
    if (this.#timer) return;
    this.#timer = setInterval(() => this.#paint(), TICK_MS);
    notes.append(this.#node);
    this.#readRecords();
  }

  /** @param {Change} change */
  noteChange({ kind }) {
    if (this.#timer && kind === "start") this.#readRecords();
  }

  suspend() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#node.remove();
  }

  #paint() {
    const { element, words, snapshot } = this.#host;
    if (!element.isConnected || !snapshot) return;
    const { playedMs = 0, splits = [] } = this.#host.storage.library.clock() ?? {};
    setText(this.#time, snapshot.state.over ? words.split(playedMs) : words.duration(playedMs));
    const summary = `${splits} ${[...this.#fastest]} ${snapshot.rules.target}`;
    if (summary === this.#shownSplits) return;
    this.#shownSplits = summary;
    const [tile, ms] = splits.at(-1) ?? [];
    const latest =
      tile && ms
        ? [
            words.text("splitAt", { tile, time: words.split(ms) }),
            " ",
            gapOf(words, ms, this.#fastest.get(tile)),
          ]
        : [];
    this.#latest.replaceChildren(...latest);
    this.#table.replaceChildren(splitsTable(words, new Map(splits), this.#fastest, snapshot.rules.target));
  }

  /** The records are read as the game starts, since it may go on to set new ones. */
  async #readRecords() {
    const { storage, snapshot } = this.#host;
    const read = ++this.#reads;
    this.#fastest = new Map();
    const all = await readRecords(storage).catch(() => []);
    if (read === this.#reads)
      this.#fastest = new Map(all.find(({ rules }) => shareRecords(rules, snapshot.rules))?.fastestMs);
  }
}
