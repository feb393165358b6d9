// The viewer's board, and the controls that move through the game.

/** @import { Replay } from "../../platform/everything.js" */
/** @import { Turn } from "../../types/core.js" */
/** @import { Viewer } from "./viewer.js" */
/** @import { Key } from "../../i18n/locales/en.js" */
import { html, icon, setAttribute, setText } from "../../ui/dom.js";
import { NEXT, PLAY, PREVIOUS } from "../../ui/icons.js";
import { namedButton } from "./named-button.js";

const SPEEDS = [1, 4, 15, 60, 500];
/** Above this many moves a second, a slide would be over before it was seen. */
const FASTEST_ANIMATED = 15;
const PAUSE = "M8 5v14M16 5v14";

export class Player {
  #board;
  /** @type {number | undefined} While it plays: when the next move is due. */
  #due;
  #isStale = false;
  #slider;
  #speed;
  #toggle;
  #viewer;
  #moved;

  /**
   * @param {Viewer} viewer
   * @param {Replay} replay
   * @param {() => void} moved Called for each new position, in the frame that shows it.
   */
  constructor(viewer, replay, moved) {
    const { text } = viewer.words;
    this.#viewer = viewer;
    this.#moved = moved;
    this.replay = replay;
    this.#board = viewer.area.board;

    /** @type {(key: Key, path: string, click: () => void) => HTMLElement} */
    const button = (key, path, click) => namedButton(text(key), icon(path), click);
    this.#toggle = button("play", PLAY, () => this.#playOrPause());
    const speeds = SPEEDS.map((speed) =>
      html("option", { value: speed, selected: speed === 4 }, text("perSecondShort", { speed })),
    );
    this.#speed = html("select", { "aria-label": text("replaySpeed") }, ...speeds);
    this.#slider = html("input", { type: "range", max: replay.length, "aria-label": text("scrub") });
    this.#slider.oninput = () => this.seek(this.#slider.valueAsNumber);
    const transport = html(
      "div",
      { class: "choices transport" },
      button("toStart", "M6 6v12M18 6l-7 6 7 6", () => this.seek(0)),
      button("stepBack", PREVIOUS, () => this.#step(-1)),
      this.#toggle,
      button("stepOn", NEXT, () => this.#step(1)),
      button("toEnd", "M18 6v12M6 6l7 6-7 6", () => this.seek(replay.length)),
      this.#speed,
    );
    const jumps = replay
      .milestones()
      .map(([tile, position]) =>
        namedButton(text("firstTile", { tile }), String(tile), () => this.seek(position)),
      );
    this.controls = replay.length ? [this.#slider, transport] : [];
    this.jumps = html("div", { class: "choices jumps", translate: "no" }, ...(replay.length ? jumps : []));
  }

  get isPlaying() {
    return this.#due !== undefined;
  }

  pause() {
    this.#due = undefined;
    this.refresh();
  }

  /** @param {number} position */
  seek(position) {
    this.#due = undefined;
    this.replay.seek(Math.max(0, position));
    this.#show();
    this.refresh();
  }

  /**
   * @param {Turn} [turn]
   * @param {number[][]} [before]
   */
  #show(turn, before) {
    this.#board.show(this.replay.board, turn, before);
  }

  refresh() {
    this.#isStale = true;
    this.#viewer.host.animate(this.#paint);
  }

  /**
   * Says whether the key was handled.
   * @param {KeyboardEvent} event
   */
  handleKey({ key, target }) {
    if (key === "ArrowLeft" || key === "ArrowRight") this.#step(key === "ArrowLeft" ? -1 : 1);
    else if (key === "Home" || key === "End") this.seek(key === "End" ? this.replay.length : 0);
    else if (key === " " && target === this.#board.node) this.#playOrPause();
    else return false;
    return true;
  }

  /** @param {1 | -1} way */
  #step(way) {
    this.#due = undefined;
    if (way < 0) return this.seek(this.replay.position - 1);
    this.#advance();
    this.refresh();
  }

  #advance() {
    const before = this.replay.board;
    const turn = this.replay.step();
    if (turn) this.#show(turn, before);
  }

  #playOrPause() {
    const wasPlaying = this.isPlaying;
    if (!wasPlaying && !this.replay.next) this.seek(0);
    this.#due = wasPlaying ? undefined : performance.now();
    this.refresh();
  }

  /** @param {number} now */
  #paint = (now) => {
    const { host, signal, words } = this.#viewer;
    if (signal.aborted) return false;
    const speed = Number(this.#speed.value);
    if (this.#due !== undefined && now >= this.#due) {
      // After time in a hidden tab, playback resumes where it was.
      const count = Math.floor((Math.min(now - this.#due, 100) * speed) / 1000) + 1;
      this.replay.seek(this.replay.position + count - 1);
      this.#show();
      this.#advance();
      this.#due = this.replay.next ? Math.max(this.#due, now - 100) + (count * 1000) / speed : undefined;
      this.#isStale = true;
    }
    const { isPlaying } = this;
    if (this.#isStale) this.#paintControls(isPlaying);
    const pace = isPlaying && speed > FASTEST_ANIMATED ? 0 : host.pace;
    return this.#board.paint(now, pace, words.text) || isPlaying;
  };

  /** @param {boolean} isPlaying */
  #paintControls(isPlaying) {
    const { text } = this.#viewer.words;
    const { position, length, score } = this.replay;
    const words = text("position", { position, length, score });
    this.#isStale = false;
    setAttribute(this.#viewer.caption, "aria-live", isPlaying ? "off" : "polite");
    setText(this.#viewer.caption, words);
    this.#slider.valueAsNumber = position;
    setAttribute(this.#slider, "aria-valuetext", words);
    for (const name of ["aria-label", "title"])
      setAttribute(this.#toggle, name, text(isPlaying ? "pause" : "play"));
    setAttribute(/** @type {Element} */ (this.#toggle.querySelector("path")), "d", isPlaying ? PAUSE : PLAY);
    this.#moved();
  }
}
