// What the coach shows on Play: its words in the card, and an arrow on the board.

/** @import { Host } from "../../element/host.js" */
/** @import { Analysis } from "../../types/coach.js" */
/** @import { Direction } from "../../types/core.js" */
/** @import { Action, Message } from "../../ui/card.js" */
import { Marks } from "../../board/marks.js";
import { faultOf, meritOf } from "../../i18n/reasons.js";
import { adopt, html, setAttribute, styleSheet } from "../../ui/dom.js";
import styles from "./coach-card.css";
import { showGhost } from "./ghost.js";
import { planOf } from "./plan.js";

/**
 * @typedef {{ kind: "thinking" | "playing" | "stopped" | "guarding" }
 *   | { kind: "hint", analysis: Analysis }
 *   | { kind: "hintCost" | "autoplayCost", accept(): unknown }
 *   | { kind: "warning", analysis: Analysis, direction: Direction, accept(): unknown }} Scene
 */

/** Moves a second, for each step of the slider. */
const SPEEDS = [1, 2, 5, 15, 60, Number.POSITIVE_INFINITY];
const sheet = styleSheet(styles);

export class CoachCard {
  /** @type {Scene | undefined} */
  scene;
  #progress = 0;
  #marks;
  /** @type {(() => void) | undefined} Set while a ghost board plays the plan. */
  #removeGhost;
  #speed = html("input", { type: "range", part: "speed", min: 0, max: SPEEDS.length - 1, value: 2 });
  #close;
  #host;

  /**
   * @param {Host} host
   * @param {{ changeSpeed(): void, close(): void }} actions
   */
  constructor(host, { changeSpeed, close }) {
    this.#host = host;
    this.#close = close;
    this.#marks = new Marks(host.element, /** @type {Element} */ (host.frame.firstElementChild));
    this.#speed.oninput = () => {
      this.paint();
      changeSpeed();
    };
    // The slider keeps the arrow keys only for someone who came to it by keyboard.
    this.#speed.onpointerup = () => setTimeout(() => host.focus());
    adopt(host.element, sheet);
  }

  get msPerMove() {
    return 1000 / SPEEDS[this.#speed.valueAsNumber];
  }

  /** @param {Scene} [scene] Without one, the card and the arrow go. */
  show(scene) {
    if (!scene && !this.scene) return;
    this.scene = scene;
    this.#progress = 0;
    this.#endGhost();
    // A screen reader could not keep up with autoplay's moves.
    this.#host.quieten(scene?.kind === "playing");
    const message = this.paint();
    if (!message || scene?.kind === "thinking") return;
    const spoken = scene?.kind === "hint" ? this.#hintOf(scene.analysis, true) : message.text;
    const verdicts = scene?.kind === "hint" && !scene.analysis.goal ? this.#verdicts(scene.analysis) : "";
    this.#host.say([message.title?.replace(/[\p{L}]$/u, "$&."), spoken, verdicts].filter(Boolean).join(" "));
  }

  /** @param {number} share How much of a download, or of solving a small board, is done. 0 restores the usual text. */
  showProgress(share) {
    if (share === this.#progress) return;
    this.#progress = share;
    this.paint();
  }

  paint() {
    const { scene } = this;
    const { look, words, root, frame } = this.#host;
    const { text } = words;
    const speed = SPEEDS[this.#speed.valueAsNumber];
    const speedName = Number.isFinite(speed) ? text("perSecond", { speed }) : text("flatOut");
    setAttribute(this.#speed, "aria-label", text("speed"));
    setAttribute(this.#speed, "aria-valuetext", speedName);
    root
      .querySelector('.tools [part~="autoplay"]')
      ?.setAttribute("aria-pressed", String(scene?.kind === "playing"));

    this.#marks.clear();
    this.#marks.node.remove();
    if (scene?.kind === "warning") this.#marks.show([{ direction: scene.direction, grade: "played" }]);
    if (scene?.kind === "hint" && !this.#removeGhost) {
      this.#marks.show([{ direction: scene.analysis.moves[0].direction, grade: "best" }]);
      this.#marks.ring(scene.analysis.cells, "better");
    }
    if (this.#marks.node.firstChild) frame.append(this.#marks.node);

    const message = scene && this.#messageOf(scene);
    const isWaiting = scene?.kind === "thinking" || scene?.kind === "playing";
    if (message && isWaiting && this.#progress)
      message.text = text("solving", { share: words.chance(this.#progress) });
    // With neither button, the host asked for the hint and has no use for the words.
    this.#host.showMessage("coach", /hint|autoplay/.test(`${look.controls}`) ? message : undefined);
    return message;
  }

  /**
   * @param {Scene} scene
   * @returns {Message}
   */
  #messageOf(scene) {
    const { words } = this.#host;
    const { text } = words;
    const close = { label: text("closeCoach"), run: this.#close };
    const notNow = { label: text("notNow"), run: this.#close };
    /** @type {(label: string) => Action} */
    const autoplay = (label) => ({ label, part: "autoplay", run: () => this.#host.run("autoplay") });
    switch (scene.kind) {
      case "hint": {
        const { analysis } = scene;
        const { state, rules } = this.#host.snapshot;
        const analyse = () => this.#host.use("learn", (learn) => learn.analyse(state.board, rules));
        const actions = [
          { label: text("quizReveal"), run: () => this.#playGhost(analysis) },
          autoplay(text("letCoachPlay")),
          ...(this.#host.look.controls.includes("learn") ? [{ label: text("analyseIt"), run: analyse }] : []),
        ];
        return {
          title: text(`${analysis.moves[0].direction}Hint`),
          text: this.#hintOf(analysis),
          actions,
          close,
        };
      }
      case "hintCost":
      case "autoplayCost": {
        const accept = { label: text(`${scene.kind}Accept`), run: scene.accept, isMain: true };
        return { title: text(`${scene.kind}Title`), text: text(scene.kind), actions: [accept, notNow] };
      }
      case "warning": {
        const { direction, analysis, accept } = scene;
        const reason = analysis.moves.find((move) => move.direction === direction)?.reason;
        const why = reason ? faultOf(words, reason, [direction, analysis.moves[0].direction]) : "";
        return {
          title: text("guardTitle"),
          text: why,
          actions: [{ label: text("playAnyway"), run: accept }],
          close,
        };
      }
      case "playing":
        return {
          title: text("playingTitle"),
          text: text("playing"),
          actions: [autoplay(text("stop"))],
          control: this.#speed,
        };
      case "stopped":
        return {
          title: text("stoppedTitle"),
          text: text("stopped"),
          actions: [autoplay(text("letCoachPlay"))],
          close,
        };
      default:
        return { text: text(scene.kind), close };
    }
  }

  /**
   * @param {Analysis} analysis
   * @param {boolean} [isSpoken]
   */
  #hintOf(analysis, isSpoken = false) {
    const { words } = this.#host;
    const { text } = words;
    const { moves, goal, plan, missingData, isHopeless } = analysis;
    const [{ direction, reason, chance }] = moves;
    const sentences = [
      isHopeless ? text("hopeless") : meritOf(words, direction, reason),
      plan && planOf(words, plan, reason, isSpoken),
      chance !== null && text("hintChance", { tile: goal, chance: words.chance(chance) }),
      chance !== null && this.#verdicts(analysis),
      missingData && text("tableMissing"),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  /** @param {Analysis} analysis */
  #playGhost({ line }) {
    this.#endGhost();
    this.#removeGhost = showGhost(this.#host, line, () => {
      this.#endGhost();
      this.paint();
    });
    this.paint();
  }

  #endGhost() {
    this.#removeGhost?.();
    this.#removeGhost = undefined;
  }

  /** @param {Analysis} analysis */
  #verdicts({ moves }) {
    const { text, chance: percent } = this.#host.words;
    /** @param {Analysis["moves"][number]} move */
    const verdict = ({ direction, grade, chance }) => {
      // The coach may afford a move that a person cannot, so a weak move is named whatever its chance.
      const isNamed = chance === null || grade === "worse" || grade === "poor";
      const parts = [isNamed && text(`${grade}Move`), chance !== null && percent(chance)];
      return text("verdict", { direction: text(direction), grade: parts.filter(Boolean).join(" ") });
    };
    return moves.map(verdict).join(" · ");
  }
}
