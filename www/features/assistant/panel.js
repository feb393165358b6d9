// What the coach shows: arrows on the board, and a bar in the picker's place.

import { Marks } from "../../board/marks.js";
/** @import { Host } from "../../element/host.js" */
/** @import { Verdict } from "../../types/coach.js" */
import { adopt, html, icon, setAttribute, setText, styleSheet } from "../../ui/dom.js";
import styles from "./assistant.css";

/** @typedef {{ status: "thinking" | "hint" | "playing" | "stopped" | "resting", moves?: Verdict[] }} Scene */

/** Moves a second, for each step of the slider. */
const SPEEDS = [1, 2, 5, 15, 60, Number.POSITIVE_INFINITY];
const sheet = styleSheet(styles);

export class Panel {
  /** @type {Scene} */
  #scene = { status: "resting" };
  #rows = 0;
  #progress = 0;
  #marks;
  #line = html("p");
  #speed = html("input", { type: "range", part: "speed", min: 0, max: SPEEDS.length - 1, value: 2 });
  #autoplay;
  #close;
  #bar;
  #host;

  /**
   * @param {Host} host
   * @param {{ changeSpeed(): void, close(): void }} actions
   */
  constructor(host, actions) {
    this.#host = host;
    this.#marks = new Marks(host.element);
    const toggle = () => host.askCoach("autoplay");
    this.#autoplay = html("button", { class: "autoplay again", part: "button autoplay", click: toggle });
    this.#close = html("button", { part: "button", click: actions.close }, icon("M6 6l12 12M18 6 6 18"));
    this.#speed.oninput = () => {
      this.applyLook();
      actions.changeSpeed();
    };
    // The slider keeps the arrow keys only for someone who came to it by keyboard.
    this.#speed.onpointerup = () => setTimeout(() => host.focus());
    const row = html("div", {}, this.#autoplay, this.#speed, this.#close);
    this.#bar = html("div", { class: "coach", part: "coach", role: "group" }, row, this.#line);
    adopt(host.element, sheet);
  }

  get msPerMove() {
    return 1000 / SPEEDS[this.#speed.valueAsNumber];
  }

  /** @param {Scene} scene */
  show(scene) {
    const host = this.#host;
    this.#scene = scene;
    this.#progress = 0;
    this.#rows = this.#host.snapshot.rules.rows;
    if (!this.#bar.parentNode) {
      host.root.querySelector(".picker")?.before(this.#bar);
      host.root.querySelector(".outcome")?.before(this.#marks.node);
    }
    this.applyLook();
    // A screen reader could not keep up with autoplay's moves.
    host.quieten(scene.status === "playing");
    if (scene.status !== "thinking" && scene.status !== "resting") host.say(this.#line.textContent ?? "");
  }

  /** @param {number} share Of a small board's solution. With 0, the scene's own words come back. */
  showProgress(share) {
    if (share === this.#progress) return;
    this.#progress = share;
    this.applyLook();
  }

  /** Clears a hint that the board has moved on from. */
  rest() {
    if (this.#bar.parentNode && this.#scene.status !== "resting") this.show({ status: "resting" });
  }

  hide() {
    const hadFocus = this.#bar.matches(":focus-within");
    this.#bar.remove();
    this.#marks.node.remove();
    if (hadFocus) this.#host.focus();
  }

  applyLook() {
    const { look, words } = this.#host;
    const { text } = words;
    const { status, moves = [] } = this.#scene;
    const speed = SPEEDS[this.#speed.valueAsNumber];
    setText(this.#autoplay, text(status === "playing" ? "stop" : "autoplay"));
    setAttribute(this.#bar, "aria-label", text("coach"));
    setAttribute(this.#close, "aria-label", text("closeCoach"));
    setAttribute(this.#speed, "aria-label", text("speed"));
    setAttribute(
      this.#speed,
      "aria-valuetext",
      Number.isFinite(speed) ? text("perSecond", { speed }) : text("flatOut"),
    );
    // With no hint button, the host asked for the hint and has no use for the bar.
    this.#bar.hidden = !look.controls.includes("hint");

    const verdicts = moves.map(({ direction, grade }) =>
      text("verdict", { direction: text(direction), grade: text(`${grade}Move`) }),
    );
    const line = status === "hint" ? verdicts.join(" · ") : text(status);
    const share = words.percent(Math.floor(this.#progress * 100) / 100);
    setText(this.#line, this.#progress ? text("solving", { share }) : line);
    const marks = moves.map(({ direction, grade }) => ({ direction, grade, label: text(`${grade}Move`) }));
    this.#marks.show(marks, this.#rows);
  }
}
