// All that the element shows. Changes are noted as they come, and painted in the next animation frame.

/** @import { GameOptions } from "./engine.js" */
/** @import { Command } from "./keyboard.js" */
/** @import { Content } from "./message.js" */
/** @import { Key, Text } from "./strings.js" */
/** @import { Change, Snapshot } from "./table.js" */
import { BoardView } from "./board-view.js";
import { html, icon, setAttribute, setText } from "./dom.js";
import { sleep, wake } from "./frames.js";
import { Message } from "./message.js";
import { Picker } from "./picker.js";
import { Scores } from "./scores.js";
import { narrate } from "./speech.js";

/**
 * @typedef {object} Actions
 * @property {(command: Command) => void} run
 * @property {(options: GameOptions) => void} pick
 * @property {() => void} newGame
 *
 * @typedef {{ theme: string, motion: string, controls: string[], text: Text }} Look
 */

/** @type {Record<string, number>} */
const PACES = { normal: 1, slow: 2, fast: 0.5, off: 0 };
/** A win stays up this long even if play goes on, so that a quick player still sees it. */
const WIN_MS = 1000;

export class View {
  #board = new BoardView();
  #scores = new Scores();
  #outcome = new Message("outcome");
  #notice = new Message("notice");
  #title = html("b", { class: "title", part: "title" });
  #about = html("p", { class: "about", part: "about" });
  #keys = html("p", { id: "keys", hidden: true });
  #live = html("p", { class: "spoken", role: "status", "aria-live": "polite" });
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Map<Key, HTMLElement>} */
  #buttons = new Map();
  #picker;
  #sections;
  #actions;
  /** @type {Look} */
  #look;
  /** @type {Snapshot | undefined} */
  #snapshot;
  /** @type {Content | undefined} */
  #failure;
  #stale = false;
  #gained = 0;
  #speech = "";
  #wonAt = 0;

  /**
   * @param {Actions} actions
   * @param {Look} look
   */
  constructor(actions, look) {
    this.#actions = actions;
    this.#look = look;
    this.#picker = new Picker(actions.pick, () => this.focus());
    this.#board.node.setAttribute("aria-describedby", "keys");
    this.#sections = {
      title: [this.#title],
      score: [this.#scores.node],
      new: [this.#button("newGame", "new", actions.newGame)],
      picker: [this.#picker.node, this.#about],
    };
    const sections = this.#sections;
    this.stage = html(
      "div",
      { class: "stage" },
      html("div", { class: "frame" }, this.#board.node, this.#outcome.node),
    );
    // The board comes before every button, so that focusing the element focuses the board.
    const layout = html(
      "div",
      { class: "layout" },
      html("div", { class: "head", part: "header" }, this.#title, this.#scores.node),
      this.stage,
      html("div", { class: "tools", part: "toolbar" }, ...sections.new),
      ...sections.picker,
      this.#notice.node,
    );
    this.node = html("div", { class: "game", part: "game" }, layout, this.#keys, this.#live);
    layout.addEventListener("click", (event) => this.#afterClick(event));
    this.dress(look);
  }

  focus() {
    this.#board.node.focus({ preventScroll: true });
  }

  /** @param {Look} look */
  dress(look) {
    this.#look = look;
    const { text, theme, controls } = look;
    this.node.dataset.theme = theme;
    setAttribute(
      this.node.children[0],
      "data-controls",
      controls.some((name) => name in this.#sections),
    );
    for (const [name, nodes] of Object.entries(this.#sections)) {
      for (const node of nodes) node.hidden = !controls.includes(name);
    }
    for (const [key, button] of this.#buttons) {
      if (button.firstElementChild) button.title = text(key);
      setText(button.lastElementChild?.localName === "span" ? button.lastElementChild : button, text(key));
    }
    setText(this.#title, text("title"));
    setText(this.#keys, text("keys"));
    setAttribute(this.#board.node, "aria-label", text("board"));
    this.#scores.label(text);
    this.#picker.label(text);
    if (this.#snapshot) this.#board.show(this.#snapshot.state.board);
    this.refresh();
  }

  /** @param {{ rows: number, cols: number }} shape */
  shape({ rows, cols }) {
    if (!this.#board.resize(rows, cols)) return;
    this.node.style.setProperty("--rows", String(rows));
    this.node.style.setProperty("--cols", String(cols));
  }

  /**
   * @param {Change} change
   * @param {Snapshot} snapshot
   */
  show(change, snapshot) {
    const { board } = snapshot.state;
    if (change.kind === "blocked") this.#board.showBlocked(change.direction);
    else if (change.kind === "move") this.#board.show(board, change.turn, this.#snapshot?.state.board);
    else this.#board.show(board);

    if (change.kind === "move") {
      this.#gained += change.turn.gained;
      if (change.wins) this.#wonAt = performance.now();
      else if (performance.now() - this.#wonAt > WIN_MS) this.#wonAt = 0;
    } else if (change.kind !== "blocked") this.#wonAt = 0;
    // Loading a page is no news.
    if (this.#snapshot) this.#speech = narrate(change, snapshot, this.#look.text);
    this.#snapshot = snapshot;
    this.refresh();
  }

  /** @param {Content | undefined} content Shown in place of the game. */
  showFailure(content) {
    this.#failure = content;
    this.#outcome.show(content);
    setText(this.#live, content?.text ?? "");
  }

  /** @param {Content | undefined} content Shown beside the game, until it is dismissed. */
  showNotice(content) {
    const dismiss = { label: this.#look.text("dismiss"), run: () => this.showNotice(undefined) };
    this.#notice.show(content && { ...content, actions: [...content.actions, dismiss] });
    setAttribute(this.#notice.node, "role", "alert");
  }

  refresh() {
    this.#stale = true;
    if (this.#snapshot) wake(this.#paint);
  }

  stop() {
    sleep(this.#paint);
  }

  /** @param {number} now */
  #paint = (now) => {
    if (this.#stale && this.#snapshot) this.#paintAround(this.#snapshot, now);
    const pace = this.#stillness.matches ? 0 : PACES[this.#look.motion];
    const gaining = this.#scores.paint(now);
    return this.#board.paint(now, pace, this.#look.text) || gaining;
  };

  /**
   * Everything but the tiles.
   * @param {Snapshot} snapshot
   * @param {number} now
   */
  #paintAround(snapshot, now) {
    const { state, rules } = snapshot;
    this.shape(rules);
    this.#scores.show(state, this.#gained, now);
    this.#picker.show(rules);
    setText(this.#about, this.#look.text(`${rules.mode}About`, rules));
    this.#outcome.show(this.#failure ?? this.#outcomeOf(snapshot));
    // A live region ignores the same words twice, so a repeat gets a space.
    if (this.#speech)
      setText(this.#live, this.#speech + (this.#live.textContent === this.#speech ? "\u00a0" : ""));
    this.#stale = false;
    this.#gained = 0;
    this.#speech = "";
  }

  /**
   * @param {Snapshot} snapshot
   * @returns {Content | undefined}
   */
  #outcomeOf({ state, rules }) {
    if (!state.over && !this.#wonAt) return undefined;
    const { text } = this.#look;
    const again = { label: text("tryAgain"), run: this.#actions.newGame };
    const result = text("result", state);
    if (state.over) return { title: text("over"), text: result, actions: [again] };
    const keepGoing = () => {
      this.#wonAt = 0;
      this.refresh();
    };
    return {
      title: text("won", rules),
      text: result,
      actions: [{ label: text("keepGoing"), run: keepGoing }, again],
    };
  }

  /**
   * @param {Key} key
   * @param {string} part
   * @param {() => unknown} click
   * @param {string} [path] An icon, in place of visible words.
   */
  #button(key, part, click, path) {
    const face = path ? [icon(path), html("span", { class: "spoken" })] : [];
    const button = html("button", { part: `button ${part}`, class: part, click }, ...face);
    this.#buttons.set(key, button);
    return button;
  }

  /**
   * Moves focus to the board, so that a later Space or Enter cannot press the button again.
   * Someone on the keyboard stays on a button that is worth pressing twice.
   * @param {MouseEvent} event
   */
  #afterClick(event) {
    const button = event.composedPath().find((node) => node instanceof HTMLButtonElement);
    if (!button || button.matches(".menu")) return;
    if (event.detail || !button.matches(".undo, .redo, .arrow, .modes *")) this.focus();
  }
}
