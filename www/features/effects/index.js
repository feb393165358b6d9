// Sounds, and animations for a new largest tile, a new best score and a win.
// The animations are Web Animations, outside the frame loop, so none holds up a move.

/** @import { Host } from "../../element/host.js" */
/** @import { Change, Tile } from "../../platform/play.js" */
import { adopt, html, styleSheet } from "../../ui/dom.js";
import styles from "./effects.css";
import { Sounds } from "./sounds.js";

/** Smaller tiles come too often to celebrate. */
const SMALLEST_CELEBRATED = 64;
const SPARKS = ["#f55d37", "#eee863", "#f2b179", "#6fcfa8", "#93a9f2"];

const sheet = styleSheet(styles);

export default class Effects {
  #largest = 0;
  /** The best score that this game has yet to pass, or 0. */
  #bestToBeat = 0;
  #host;
  #sounds;

  /** @param {Host} host */
  constructor(host) {
    adopt(host.element, sheet);
    this.#host = host;
    this.#sounds = new Sounds(host);
    if (host.element.isConnected) this.noteChange({ kind: "start" });
  }

  /** @param {Change} change */
  noteChange(change) {
    const { state, isRanked } = this.#host.snapshot;
    if (change.kind === "start" || change.kind === "sync") {
      this.#largest = Math.max(...state.board.flat());
      this.#bestToBeat = state.best > state.score ? state.best : 0;
    } else if (change.kind === "blocked") this.#sounds.play("blocked");
    if (change.kind !== "move") return;

    const merges = change.turn.passes.flatMap((pass) => pass.merges);
    const top = merges.sort((one, other) => other.value - one.value)[0];
    const isLargest = top?.value > this.#largest && top.value >= SMALLEST_CELEBRATED;
    const isBest = isRanked && this.#bestToBeat > 0 && state.score > this.#bestToBeat;
    this.#largest = Math.max(this.#largest, top?.value ?? 0);
    if (isLargest || change.wins) this.#burst(top ?? change.turn.spawn, change.wins);
    if (isBest) this.#markBest();
    const event = (change.wins && "win") || (state.over && "over") || ((isLargest || isBest) && "record");
    this.#sounds.play(event || (top ? "merge" : "move"), top?.value);
  }

  suspend() {
    this.#sounds.stop();
  }

  #markBest() {
    const { root, words, pace } = this.#host;
    const badge = html("i", { class: "pill badge", "aria-hidden": "true" }, words.text("newBest"));
    const box = root.querySelector(".score:last-child");
    this.#bestToBeat = 0;
    box?.append(badge);
    setTimeout(() => badge.remove(), 3000);
    if (pace) box?.animate({ scale: [1, 1.12, 1, 1.06, 1] }, 700 * pace);
    // The view is about to announce the move, which would replace anything said before it.
    queueMicrotask(() => this.#host.say(`${words.text("newBest")}.`));
  }

  /**
   * A ring that grows with the tile. From 512 up it throws sparks, and a win throws them over the whole board.
   * @param {Tile} tile
   * @param {boolean} isWin
   */
  #burst({ row, col, value }, isWin) {
    const { frame, pace } = this.#host;
    if (!pace) return;
    const rank = Math.min(Math.max(Math.log2(value / SMALLEST_CELEBRATED), 0), 6);
    const layer = html("div", { class: "burst", "aria-hidden": "true" });
    layer.style.cssText = `--row:${row};--col:${col}`;
    frame.append(layer);
    /** @type {KeyframeAnimationOptions} It starts as the tiles arrive. */
    const timing = {
      delay: 100 * pace,
      duration: (isWin ? 1400 : 450 + 70 * rank) * pace,
      easing: "cubic-bezier(.1,.6,.3,1)",
    };
    const ring = layer.appendChild(html("b"));
    const motion = ring.animate({ scale: [1, 1.35 + 0.2 * rank], opacity: [0.9, 0] }, timing);
    motion.onfinish = motion.oncancel = () => layer.remove();
    for (let index = isWin ? 48 : rank > 2 ? 3 * rank : 0; index > 0; index--) {
      const spark = layer.appendChild(html("i"));
      const [angle, reach] = [index * 2.4, (isWin ? 4200 : 1300) * (0.35 + 0.65 * Math.random())];
      spark.style.background = SPARKS[index % SPARKS.length];
      const to = `translate(${Math.cos(angle) * reach}%,${Math.sin(angle) * reach}%) rotate(${index * 50}deg)`;
      spark.animate({ transform: ["none", to], opacity: [1, 1, 0] }, timing);
    }
  }
}
