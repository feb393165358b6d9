// What the coach shows: arrows on the board, and a bar under the buttons.

import { Marks } from "../../board/marks.js";
/** @import { Host } from "../../element/host.js" */
/** @import { Analysis } from "../../types/coach.js" */
import { whyOf } from "../../i18n/why.js";
import { adopt, html, icon, setAttribute, setText, styleSheet } from "../../ui/dom.js";
import styles from "./assistant.css";

/**
 * @typedef {object} Scene
 * @property {"thinking" | "hint" | "playing" | "stopped" | "resting" | "hintCost" | "autoplayCost" | "guarding"} status
 * @property {Analysis} [analysis] A hint's.
 * @property {{ text: string, mark: Parameters<Marks["show"]>[0][0] }} [warning] The guard's.
 */

/** Moves a second, for each step of the slider. */
const SPEEDS = [1, 2, 5, 15, 60, Number.POSITIVE_INFINITY];
const sheet = styleSheet(styles);

export class Panel {
  /** @type {Scene} */
  #scene = { status: "resting" };
  #rows = 0;
  #progress = 0;
  #verdicts = "";
  #marks;
  #line = html("p");
  #speed = html("input", { type: "range", part: "speed", min: 0, max: SPEEDS.length - 1, value: 2 });
  #autoplay;
  #close;
  #row;
  #bar;
  #host;

  /**
   * @param {Host} host
   * @param {{ changeSpeed(): void, close(): void }} actions
   */
  constructor(host, actions) {
    this.#host = host;
    this.#marks = new Marks(host.element);
    const toggle = () => host.toggleAutoplay();
    this.#autoplay = html("button", { class: "autoplay again", part: "button autoplay", click: toggle });
    // `CROSS` is in a chunk of its own, which would add a request to the first hint.
    this.#close = html("button", { part: "button", click: actions.close }, icon("M6 6l12 12M18 6 6 18"));
    this.#speed.oninput = () => {
      this.applyLook();
      actions.changeSpeed();
    };
    // The slider keeps the arrow keys only for someone who came to it by keyboard.
    this.#speed.onpointerup = () => setTimeout(() => host.focus());
    this.#row = html("div");
    this.#bar = html("div", { class: "coach", part: "coach", role: "group" }, this.#row, this.#line);
    adopt(host.element, sheet);
  }

  get status() {
    return this.#scene.status;
  }

  get msPerMove() {
    return 1000 / SPEEDS[this.#speed.valueAsNumber];
  }

  /** @param {Scene} scene */
  show(scene) {
    const host = this.#host;
    this.#scene = scene;
    this.#progress = 0;
    this.#rows = host.snapshot.rules.rows;
    if (!this.#bar.parentNode) {
      host.root.querySelector(".about")?.before(this.#bar);
      host.root.querySelector(".board")?.after(this.#marks.node);
    }
    this.applyLook();
    // A screen reader could not keep up with autoplay's moves.
    host.quieten(scene.status === "playing");
    if (scene.status !== "thinking" && scene.status !== "resting")
      host.say(`${this.#line.textContent} ${this.#verdicts}`);
  }

  /** @param {number} share How much of a small board has been solved. 0 restores the usual text. */
  showProgress(share) {
    if (share === this.#progress) return;
    this.#progress = share;
    this.applyLook();
  }

  /** Clears a hint after the board has changed. If the game is still unassisted, the panel hides. */
  clear() {
    if (!this.#bar.parentNode) return;
    if (this.#host.snapshot.isRanked) this.hide();
    else if (this.#scene.status !== "resting") this.show({ status: "resting" });
  }

  hide() {
    const hadFocus = this.#bar.matches(":focus-within");
    this.#scene = { status: "resting" };
    this.#bar.remove();
    this.#marks.node.remove();
    if (hadFocus) this.#host.focus();
  }

  applyLook() {
    const { look, words, root } = this.#host;
    const { text } = words;
    const { status, analysis, warning } = this.#scene;
    const isPlaying = status === "playing";
    const speed = SPEEDS[this.#speed.valueAsNumber];
    setText(this.#autoplay, text(isPlaying ? "stop" : "autoplay"));
    setAttribute(this.#bar, "aria-label", text("coach"));
    setAttribute(this.#close, "aria-label", text("closeCoach"));
    setAttribute(this.#speed, "aria-label", text("speed"));
    setAttribute(
      this.#speed,
      "aria-valuetext",
      Number.isFinite(speed) ? text("perSecond", { speed }) : text("flatOut"),
    );
    // With neither button, the host asked for the hint and has no use for the bar.
    this.#bar.hidden = !/hint|autoplay/.test(`${look.controls}`);
    // Where autoplay has a button of its own, the row is only for its speed.
    const hasButton = look.controls.includes("autoplay");
    this.#row.hidden = hasButton && !isPlaying;
    const parts = hasButton ? [this.#speed] : [this.#autoplay, this.#speed, this.#close];
    if (parts.length !== this.#row.childElementCount) this.#row.replaceChildren(...parts);
    root.querySelector(".tools .autoplay")?.setAttribute("aria-pressed", String(isPlaying));

    const moves = analysis?.moves ?? [];
    const marks = moves.map(({ direction, grade, chance }) => ({
      direction,
      grade,
      label: chance === null ? text(`${grade}Move`) : words.chance(chance),
    }));
    this.#marks.show(warning ? [warning.mark] : marks, this.#rows);
    this.#verdicts = marks
      .map(({ direction, label }) => text("verdict", { direction: text(direction), grade: label }))
      .join(" · ");
    let line = warning?.text ?? text(status);
    if (moves[0]) line = whyOf(words, moves[0].direction, moves[0].reason);
    if (analysis?.goal) line += ` ${text("hintChance", { tile: analysis.goal, chance: marks[0].label })}`;
    if (this.#progress) line = text("solving", { share: words.chance(this.#progress) });
    setText(this.#line, line);
  }
}
