// One mistake: its reason, both moves with what follows, and a chance to find the better one.

/** @import { Key } from "../../../i18n/locales/en.js" */
/** @import { Words } from "../../../i18n/words.js" */
/** @import { Branch, Moment, Review } from "../../../types/coach.js" */
/** @import { Direction } from "../../../types/core.js" */
/** @import { Player } from "../player.js" */
import { ARROWS, DIRECTIONS } from "../../../ui/arrows.js";
import { html, icon, setAttribute, setText } from "../../../ui/dom.js";
import { NEXT, PREVIOUS } from "../../../ui/icons.js";
import { namedButton } from "../named-button.js";
import { directionOf, reasonOf, titleOf, unitOf } from "./wording.js";

export class MomentCard {
  /** While it is set, a deciding move opens with its answer hidden. Going to any other move ends it. */
  isQuiz = false;
  #title = html("b");
  #remark = html("p", { class: "remark", "aria-live": "polite" });
  #body = html("div");
  /** @type {number | undefined} The index of the current move among the review's moves. */
  #index;
  /** @type {Moment | undefined} */
  #unanswered;
  #steps;
  #words;
  #player;
  #review;

  /**
   * @param {Words} words
   * @param {Player} player
   * @param {Review} review
   */
  constructor(words, player, review) {
    this.#words = words;
    this.#player = player;
    this.#review = review;
    /** @type {(key: Key, path: string, way: number) => HTMLElement} */
    const step = (key, path, way) =>
      namedButton(words.text(key), icon(path), () => this.open(this.#neighbour(way)));
    this.#steps = [step("lastMistake", PREVIOUS, -1), step("nextMistake", NEXT, 1)];
    const top = html(
      "div",
      { class: "moment-top" },
      this.#title,
      html("span", { dir: "ltr" }, ...this.#steps),
    );
    this.node = html("section", { class: "moment", hidden: true }, top, this.#remark, this.#body);
  }

  /** @param {number | undefined} moveNumber */
  open(moveNumber) {
    if (!moveNumber) return;
    this.#player.seek(moveNumber - 1);
    this.#index = undefined;
    this.follow();
    this.node.parentElement?.scrollTo(0, this.node.offsetTop);
  }

  /** Shows the mistake that the player has come to, and says whether there is one. */
  follow() {
    const { replay, isPlaying, variationCaption } = this.#player;
    const index = replay.position - this.#review.skipped;
    const move = this.#review.moves[index];
    this.isQuiz &&= this.#review.moments.includes(replay.position + 1);
    const moment = isPlaying ? null : move?.moment;
    if (!moment && this.node.matches(":focus-within")) this.#player.focus();
    this.node.hidden = !moment;
    if (!moment) {
      this.#index = this.#unanswered = undefined;
      this.#player.area.marks.show([]);
      return false;
    }
    if (index !== this.#index) {
      this.#index = index;
      setText(this.#title, titleOf(this.#words, replay.position + 1, move));
      for (const [side, way] of [-1, 1].entries())
        setAttribute(this.#steps[side], "aria-disabled", !this.#neighbour(way) && "true");
      if (this.isQuiz) this.#ask(moment);
      else this.#explain(moment, "");
    }
    if (!variationCaption) this.#markBoard(moment);
    return true;
  }

  /**
   * Says whether a quiz question was waiting for an answer.
   * @param {Direction} direction
   */
  answer(direction) {
    const moment = this.#unanswered;
    if (!moment) return false;
    const { text } = this.#words;
    if (moment.good.includes(direction)) this.#explain(moment, `${text("quizRight")} `);
    else setText(this.#remark, text("quizWrong", { direction: text(direction) }));
    return true;
  }

  /**
   * The number of the next mistake that way. A quiz keeps to those that decided the game.
   * @param {number} way
   */
  #neighbour(way) {
    const { moves, moments, skipped } = this.#review;
    for (let index = (this.#index ?? 0) + way; moves[index]; index += way) {
      const number = skipped + index + 1;
      if (this.isQuiz ? moments.includes(number) : moves[index].moment) return number;
    }
    return undefined;
  }

  /** @param {Moment} moment */
  #ask(moment) {
    const { text } = this.#words;
    this.#unanswered = moment;
    setText(this.#remark, text("quizAsk", { direction: text(directionOf(moment.played)) }));
    const arrows = DIRECTIONS.map((way) =>
      html("button", { "aria-label": text(way), click: () => this.answer(way) }, icon(ARROWS[way])),
    );
    const reveal = html("button", { click: () => this.#explain(moment, "") }, text("quizReveal"));
    this.#fill(html("div", { class: "choices", dir: "ltr" }, ...arrows, reveal));
  }

  /**
   * @param {Moment} moment
   * @param {string} lead
   */
  #explain(moment, lead) {
    const words = this.#words;
    const { played, better } = moment;
    this.#unanswered = undefined;
    setText(this.#remark, lead + reasonOf(words, moment));
    const [playedMove, bestMove] = [played, better].map((branch) => words.text(directionOf(branch)));
    const [playedPoints, bestPoints] = [played, better].map(({ points }) =>
      words.number(Math.round(points ?? 0)),
    );
    const values = { playedMove, bestMove, played: playedPoints, best: bestPoints };
    const move = this.#review.moves[this.#index ?? 0];
    // On a small board the search marks a move, and the play-outs may not tell the two apart.
    const hasChances = move.cost > 0;
    const notes = [
      hasChances && unitOf(words, this.#review, move),
      played.points !== null && words.text("pointsReason", values),
    ];
    const label = words.text("comparison", { played: playedMove, best: bestMove });
    this.#fill(
      html(
        "div",
        { class: "branches", role: "group", "aria-label": label },
        this.#branch(played, "played", hasChances),
        this.#branch(better, "better", hasChances),
      ),
      html("p", { class: "note" }, notes.filter(Boolean).join(" ")),
    );
    this.#player.refresh();
  }

  /** @param {...HTMLElement} parts */
  #fill(...parts) {
    if (this.#body.matches(":focus-within")) this.#steps[1].focus();
    this.#body.replaceChildren(...parts);
  }

  /**
   * A button for each turn of its line. Pressed again, it goes back to the game's own board.
   * @param {Branch} branch
   * @param {"played" | "better"} side
   * @param {boolean} hasChance
   */
  #branch(branch, side, hasChance) {
    const { text, number } = this.#words;
    const player = this.#player;
    const buttons = branch.line.map(({ turn, board }, step) => {
      const name = text(turn.direction);
      const click = () => {
        if (button.ariaPressed === "true") return player.seek(player.replay.position);
        this.#press(button);
        player.area.marks.show([]);
        const caption = text(`${side}Line`, { move: number(player.replay.position + step + 1) });
        player.showVariation(caption, board, turn, branch.line[step - 1]?.board ?? player.replay.board);
        player.area.ring(step ? [] : branch.cells, side);
      };
      const chance = hasChance ? this.#words.chance(branch.chance) : "";
      /** @type {HTMLElement} */
      const button = step
        ? html(
            "button",
            { "aria-label": text("thenMove", { direction: name }), click },
            icon(ARROWS[turn.direction]),
          )
        : html(
            "button",
            { click },
            html("small", {}, text(`${side}Mark`)),
            ` ${name} `,
            html("span", {}, chance),
          );
      return button;
    });
    return html("div", { class: side }, ...buttons);
  }

  /** @param {Element} [pressed] */
  #press(pressed) {
    for (const button of this.#body.querySelectorAll(".branches button"))
      setAttribute(button, "aria-pressed", String(button === pressed));
  }

  /** @param {Moment} moment */
  #markBoard({ played, better, cells }) {
    const player = this.#player;
    const marks = [
      { direction: directionOf(played), grade: "played" },
      { direction: directionOf(better), grade: "best" },
    ];
    this.#press();
    player.area.marks.show(this.#unanswered ? marks.slice(0, 1) : marks);
    player.area.ring(this.#unanswered ? [] : cells, "before");
  }
}
