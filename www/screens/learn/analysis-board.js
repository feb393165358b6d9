// Any position, with the coach's rating of each direction. The player tries lines, and chooses the new tiles.

/** @import { Host } from "../../element/host.js" */
/** @import { AnalysisState } from "../../platform/everything.js" */
/** @import { Analysis as Answer, Verdict } from "../../types/coach.js" */
/** @import { Direction, Turn } from "../../types/core.js" */
import { meritOf } from "../../i18n/reasons.js";
import { Analysis, Game, resume } from "../../platform/everything.js";
import { readGame } from "../../session/read-game.js";
import { ARROWS } from "../../ui/arrows.js";
import { html, icon, setAttribute, setText } from "../../ui/dom.js";
import { copyText, linkFor } from "../../ui/sharing.js";
import { Adviser } from "./adviser.js";
import { PositionEditor } from "./position-editor.js";
import { objectionTo } from "./results.js";
import { Stage } from "./stage.js";

export class AnalysisBoard {
  #isEditing = false;
  /** @type {{ position: string, isRead: Promise<boolean> } | undefined} The typed position, unless it was refused. */
  #reading;
  #verdicts = html("ol", { class: "verdicts" });
  #status = html("p", { role: "status" });
  #spawn = html("select", { id: "spawn", change: () => this.#chooseSpawn() });
  #analysis;
  #editor;
  #adviser;
  #travellers;
  #toggle;
  #playing;
  #host;

  /**
   * @param {Host} host
   * @param {Game} game It is freed.
   * @param {string} [kind] That of its screen. The board that Learn opens is always kept.
   */
  constructor(host, game, kind = "") {
    const { words } = host;
    const { text } = words;
    this.#host = host;
    this.#analysis = new Analysis(game);
    game.free();
    this.#editor = new PositionEditor(words, {
      set: (row, col, value) => this.#change(() => this.#analysis.set(row, col, value)),
      start: (options) => this.#change(() => this.#start(new Game(options))),
      read: () => this.#readTyped(),
      paste: (text) => this.#paste(text),
    });
    this.#travellers = /** @type {const} */ (["undo", "redo"]).map((kind) =>
      html("button", { click: () => this.#travel(kind) }, text(kind)),
    );
    const toggle = async () => {
      const isEditing = !this.#isEditing;
      if (await this.#takeTyped()) this.#edit(isEditing);
    };
    this.#toggle = html("button", { click: toggle });
    const share = text(linkFor(host, "") ? "copyLink" : "copyPosition");
    const copy = async () => {
      if (!(await this.#takeTyped())) return;
      const link = linkFor(host, `analyse=${this.#analysis.save()}`);
      copyText(words, this.#status, share, link || this.#analysis.text);
    };
    this.#playing = html(
      "section",
      {},
      this.#verdicts,
      html("div", { class: "field" }, html("label", { for: "spawn" }, text("newTile")), this.#spawn),
      html("div", { class: "choices" }, ...this.#travellers),
    );
    this.stage = new Stage(
      host,
      {
        paste: (text) => this.#paste(text),
        move: (way) => this.#move(way),
        travel: (kind) => this.#travel(kind),
        leave: () => this.#adviser.rest(),
      },
      html("div", { class: "choices" }, this.#toggle, html("button", { click: copy }, share)),
      this.#status,
      this.#playing,
      this.#editor.node,
    );
    this.stage.kind = kind;
    this.stage.area.frame.append(this.#editor.cells);
    this.stage.area.board.node.onclick = (event) => this.#tap(event);
    this.stage.signal.addEventListener("abort", () => this.#analysis.free());
    this.#adviser = new Adviser(this.stage.signal);
    this.#edit(false);
  }

  /** @param {Game} game */
  #start(game) {
    this.#analysis.free();
    this.#analysis = new Analysis(game);
    game.free();
  }

  /** @param {string} position It is analysed at once. */
  async #paste(position) {
    this.#editor.position = position;
    this.#reading = undefined;
    const isRead = await this.#takeTyped();
    if (this.stage.signal.aborted || position !== this.#editor.position) return;
    // A refused position stays in its field, to be corrected.
    if (isRead) this.#editor.position = "";
    if (isRead && this.#isEditing) this.#edit(false);
    if (!isRead && !this.#isEditing) {
      this.#edit(true);
      this.#readTyped();
    }
  }

  #readTyped() {
    this.#reading = undefined;
    this.#takeTyped();
  }

  /** Puts a typed position on the board. Resolves to false if the position is refused. */
  async #takeTyped() {
    const { position } = this.#editor;
    if (!position.trim()) return true;
    if (this.#reading?.position !== position) this.#reading = { position, isRead: this.#read(position) };
    return this.#reading?.isRead;
  }

  /** @param {string} position In any import format. */
  async #read(position) {
    const isWanted = () => !this.stage.signal.aborted && position === this.#editor.position;
    try {
      const { save, checkpoints, board, moves } = await readGame(position);
      if (!isWanted()) return false;
      // Rows of tiles say nothing of the rules, so the mode stays. A game, or one of our saves, brings its own.
      const hasRules = moves > 0 || position.includes("t48g");
      this.#start(
        hasRules ? resume(save, checkpoints) : new Game({ mode: this.#analysis.state.rules.mode, board }),
      );
      this.#show();
      return true;
    } catch (error) {
      if (isWanted()) this.#refuse(error);
      // The next press reads it again, and so shows the cause again.
      if (this.#reading?.position === position) this.#reading = undefined;
      return false;
    }
  }

  /** @param {unknown} error */
  #refuse(error) {
    this.stage.say(this.#host.words.explain(error), [], "wrong");
  }

  /** @param {() => unknown} change If the core refuses it, the cause is shown. */
  #change(change) {
    try {
      change();
      this.#show();
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** @param {boolean} isEditing */
  #edit(isEditing) {
    this.#isEditing = isEditing;
    this.#playing.hidden = this.stage.area.board.node.inert = isEditing;
    this.#editor.node.hidden = this.#editor.cells.hidden = !isEditing;
    setText(this.#toggle, this.#host.words.text(isEditing ? "analyseIt" : "setTiles"));
    this.#toggle.className = isEditing ? "main" : "";
    this.#show();
    (isEditing ? this.#editor : this.stage).focus();
  }

  /** @param {Direction} direction */
  #move(direction) {
    if (this.#isEditing) return;
    const turn = this.#analysis.play(direction);
    if (turn) this.#show(turn);
    else this.stage.showBlocked(direction);
  }

  /** @param {"undo" | "redo"} kind */
  #travel(kind) {
    const moves = this.#analysis.state.line.length + (kind === "undo" ? -1 : 1);
    this.#change(() => this.#analysis.seek(Math.max(moves, 0)));
  }

  #chooseSpawn() {
    const [row, col, value] = this.#spawn.value.split(",").map(Number);
    this.#change(() => this.#analysis.choose(row, col, value));
  }

  /** @param {MouseEvent} event A tap moves the new tile there. On that tile, it swaps 2 and 4. */
  #tap({ clientX, clientY }) {
    const { spawn, rules } = this.#analysis.state;
    const { left, top, width, height } = this.stage.area.board.node.getBoundingClientRect();
    const [row, col] = [((clientY - top) / height) * rules.rows, ((clientX - left) / width) * rules.cols].map(
      Math.floor,
    );
    const value = spawn?.row === row && spawn.col === col && spawn.value === 2 ? 4 : 2;
    if (this.#analysis.choose(row, col, value)) this.#show();
  }

  /** @param {Turn} [turn] */
  #show(turn) {
    const { text, rules } = this.#host.words;
    const { state } = this.#analysis;
    this.stage.name(
      text("analysisTitle"),
      [rules(state.rules), ...state.line.slice(-3).map((way) => text(way))].join(" · "),
    );
    this.stage.show(state.board, turn);
    // They were about another position.
    if (this.#verdicts.matches(":focus-within")) this.stage.focus();
    this.#verdicts.replaceChildren();
    this.#status.replaceChildren();
    if (this.#isEditing) {
      this.#adviser.drop();
      this.#editor.show(state);
      return this.stage.say(text("editHelp"));
    }
    setAttribute(this.#travellers[0], "aria-disabled", String(!state.line.length));
    setAttribute(this.#travellers[1], "aria-disabled", String(!state.canRedo));
    this.#showSpawn(state);
    this.#rate(state);
  }

  /** @param {AnalysisState} state */
  #showSpawn({ spawn, landings }) {
    const { text } = this.#host.words;
    const options = landings.flatMap(({ row, col }) =>
      [2, 4].map((value) =>
        html(
          "option",
          { value: `${[row, col, value]}` },
          text("cellAt", { row: row + 1, col: col + 1, value }),
        ),
      ),
    );
    this.#spawn.replaceChildren(...options);
    /** @type {HTMLElement} */ (this.#spawn.parentNode).hidden = !spawn;
    if (!spawn) return;
    this.#spawn.value = `${[spawn.row, spawn.col, spawn.value]}`;
    this.stage.area.marks.ring([spawn], "new");
  }

  /** @param {AnalysisState} state */
  async #rate(state) {
    const { words } = this.#host;
    /** @param {number} share */
    const onProgress = (share) => this.stage.say(words.text("solving", { share: words.chance(share) }));
    this.#verdicts.ariaBusy = "true";
    this.stage.say(words.text("thinking"));
    const answer = await this.#adviser.ask(state, onProgress).catch((error) => {
      this.#verdicts.ariaBusy = null;
      this.stage.say(
        words.text("coachFailed", { cause: words.explain(error) }),
        [{ label: words.text("retry"), run: () => this.#show() }],
        "wrong",
      );
    });
    if (!answer) return;
    const [best] = answer.moves;
    this.#verdicts.replaceChildren(...answer.moves.map((move) => this.#verdict(move, answer, state)));
    this.#verdicts.ariaBusy = null;
    if (!best) return this.stage.say(words.text("noMove"));
    this.stage.area.marks.show([{ direction: best.direction, grade: "best" }]);
    const { goal, missingData, isHopeless } = answer;
    const sentences = [
      `${words.text(`${best.direction}Hint`)}.`,
      isHopeless ? words.text("hopeless") : meritOf(words, best.direction, best.reason),
      goal && words.text("goalChance", { tile: goal }),
      !goal && !state.isSolvable && words.text(missingData ? "tableMissing" : "noChances"),
    ];
    this.stage.say(sentences.filter(Boolean).join(" "));
  }

  /**
   * @param {Verdict} move
   * @param {Answer} answer
   * @param {AnalysisState} state
   */
  #verdict(move, { moves: [best] }, { isSolvable }) {
    const { direction, grade, chance, value } = move;
    const { words } = this.#host;
    const points = isSolvable ? words.text("pointsLeft", { points: words.number(Math.round(value)) }) : "";
    const worth = [words.text(`${grade}Move`), chance === null ? points : words.percent(chance)]
      .filter(Boolean)
      .join(" · ");
    const why = objectionTo(words, move, best);
    const button = html(
      "button",
      { "data-grade": grade, click: () => this.#move(direction) },
      icon(ARROWS[direction]),
      html("span", {}, html("b", {}, words.text(direction)), ` ${worth} `, html("small", {}, why)),
    );
    return html("li", {}, button);
  }
}
