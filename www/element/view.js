// The element's nodes, and all that it shows around the tiles.
// Changes are noted as they come, and painted in the next animation frame.

/** @import { Command } from "../board/keyboard.js" */
/** @import { Look } from "./look.js" */
/** @import { Content } from "../ui/message.js" */
/** @import { Change, GameOptions, Snapshot } from "../platform/play.js" */
import { BoardView } from "../board/board-view.js";
import { keepGestures, preventFling } from "../board/pointer.js";
import { Speech } from "../board/speech.js";
import { failImport } from "../platform/downloads.js";
import { sleep, wake } from "../platform/frames.js";
import { adopt, DOCUMENT_CHANGE, html, setAttribute, setText, styleSheet } from "../ui/dom.js";
import { Message } from "../ui/message.js";
import { Picker } from "./picker.js";
import { Scores } from "./scores.js";
import styles from "./styles/index.css";
import { Toolbar } from "./toolbar.js";

/** @typedef {"menu" | "setup" | "daily" | "learn"} DialogName */
/**
 * @typedef {object} Actions
 * @property {(command: Command) => void} run
 * @property {(options: GameOptions) => void} pick
 * @property {() => void} newGame
 * @property {() => void} goBack
 * @property {(name: DialogName) => void} open
 */

/** @type {Record<string, number>} */
const PACES = { normal: 1, slow: 2, fast: 0.5, off: 0 };

/** @type {ReturnType<typeof styleSheet> | undefined} */
let sheet;

/** Gives each tile from 2 to 131072 its colours. */
const tileRules = () =>
  Array.from({ length: 17 }, (_, index) => {
    const value = 2 << index;
    const ink = index % 2 ? "--ink:var(--even-ink)" : "";
    return `[data-value="${value}"]{--own:var(--t48-tile-${value});--fill:var(--fill-${value});${ink}}`;
  }).join("");

export class View {
  board = new BoardView("corner");
  /** @type {import("../board/pictures.js").Pictures | undefined} It loads when first wanted. */
  #pictures;
  #scores = new Scores();
  #outcome = new Message("outcome");
  #notice = new Message("notice");
  #about = new Message("about");
  #title = html("b", { class: "title", part: "title" });
  #keys = html("p", { id: "keys", hidden: true });
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** The board and what covers it. */
  frame = html("div", { class: "frame" }, this.board.node, this.#outcome.node);
  speech = new Speech();
  /** Said in place of the line that explains the mode. */
  caption = "";
  #toolbar;
  #picker;
  #layout;
  #actions;
  #look;
  /** @type {Snapshot | undefined} */
  #snapshot;
  #gained = 0;
  #noticeLasts = false;

  /**
   * @param {HTMLElement} host
   * @param {Look} look
   * @param {Actions} actions
   */
  constructor(host, look, actions) {
    this.#actions = actions;
    this.#look = look;
    this.#toolbar = new Toolbar(actions);
    this.#picker = new Picker(actions.pick, () => this.focus());
    this.board.node.setAttribute("aria-describedby", "keys");
    this.board.node.addEventListener("touchmove", preventFling, { passive: false });
    // The board comes before every button, so that focusing the element focuses the board.
    this.#layout = html(
      "div",
      { class: "layout", click: (event) => this.#afterClick(event) },
      html("div", { class: "head", part: "header" }, this.#title, this.#scores.node),
      html("div", { class: "stage" }, this.frame),
      this.#toolbar.arrows,
      this.#toolbar.node,
      this.#toolbar.nav,
      this.#about.node,
      this.#notice.node,
    );
    this.node = html("div", { class: "game", part: "game" }, this.#layout, this.#keys, this.speech.node);

    keepGestures(this.node);

    sheet ??= styleSheet(styles + tileRules());
    const shadow = host.attachShadow({ mode: "open", delegatesFocus: true });
    adopt(host, sheet);
    shadow.append(this.node, html("div", { class: "strut" }));
  }

  /** For when the element has moved into another document. */
  restoreStyles() {
    const shadow = /** @type {ShadowRoot} */ (this.node.parentNode);
    shadow.adoptedStyleSheets = [];
    shadow.dispatchEvent(new Event(DOCUMENT_CHANGE));
  }

  focus() {
    this.board.node.focus({ preventScroll: true });
  }

  /** Presses the outcome's first button, for a remote that has no Tab. Says whether there was one. */
  confirm() {
    const button = this.#outcome.node.querySelector("button");
    button?.click();
    return Boolean(button);
  }

  /** @param {Look} look */
  applyLook(look) {
    this.#look = look;
    const { text, theme, lang, controls } = look;
    const sections = {
      title: [this.#title],
      score: [this.#scores.node],
      arrows: [this.#toolbar.arrows],
    };
    for (const [name, nodes] of Object.entries(sections)) {
      for (const node of nodes) node.classList.toggle("off", !controls.includes(name));
    }
    this.#toolbar.arrange(controls);
    if (!controls.includes("picker")) this.#picker.node.remove();
    else if (!this.#picker.node.parentNode) this.#toolbar.nav.after(this.#picker.node);
    this.#about.node.classList.toggle("off", !/picker|setup/.test(`${controls}`));
    this.#about.node.hidden = false;
    this.node.dataset.theme = theme;
    this.node.lang = lang;
    setAttribute(
      this.#layout,
      "data-controls",
      controls.some((name) => name !== "none"),
    );
    setText(this.#title, text("title"));
    setAttribute(this.#title, "data-long", text("title").length > 4);
    setText(this.#keys, text("keys"));
    setAttribute(this.board.node, "aria-label", text("board"));
    for (const part of [this.#scores, this.#toolbar, this.#picker]) part.label(text);
    if (look.pictures) this.#loadPictures().catch(() => {});
    this.refresh();
  }

  async #loadPictures() {
    const { Pictures } = await import("../board/pictures.js").catch(failImport);
    this.#pictures ??= new Pictures(/** @type {ShadowRoot} */ (this.node.parentNode));
    this.refresh();
  }

  /** @param {{ rows: number, cols: number, mode?: string }} shape */
  shape(shape) {
    this.#picker.show(shape.mode, `${shape.rows}x${shape.cols}`);
    this.board.resize(shape, this.node);
  }

  /**
   * @param {Change} change
   * @param {Snapshot} snapshot
   */
  show(change, snapshot) {
    if (change.kind === "move") this.#gained += change.turn.gained;
    if (change.kind === "start" && this.#snapshot && !this.#noticeLasts) this.showNotice(undefined);
    // Loading a page is no news, and nor is play in another tab.
    if (this.#snapshot && change.kind !== "sync") this.speech.note(change, snapshot, this.#look.text);
    this.#snapshot = snapshot;
    this.refresh();
  }

  /** @param {string} words For a screen reader, after whatever it is about to hear. */
  say(words) {
    this.speech.add(words);
    this.refresh();
  }

  /** @param {Content | undefined} content Shown in place of the game. */
  showFailure(content) {
    this.#outcome.show(content);
    setText(this.speech.node, content?.text ?? "");
  }

  /**
   * @param {Content | undefined} content Shown below the game, until it is dismissed.
   * @param {boolean} [lasts] Without this, it also goes when another game starts.
   */
  showNotice(content, lasts = false) {
    this.#noticeLasts = lasts;
    const dismiss = { label: this.#look.text("dismiss"), run: () => this.showNotice(undefined) };
    this.#notice.show(content && { ...content, actions: [...content.actions, dismiss] });
    setAttribute(this.#notice.node, "role", "alert");
  }

  /** @param {string} text Takes the notice away if it still says this. */
  withdrawNotice(text) {
    if (this.#notice.node.textContent?.startsWith(text)) this.showNotice(undefined);
  }

  refresh() {
    if (this.#snapshot && this.node.isConnected) this.animate(this.#paint);
  }

  stop() {
    sleep(this.#paint);
    this.closeDialogs();
  }

  closeDialogs() {
    for (const dialog of this.node.querySelectorAll("dialog")) dialog.close();
  }

  /**
   * Lets a board that was loaded on demand join the one frame loop.
   * @param {import("../platform/frames.js").Painter} painter
   */
  animate(painter) {
    wake(painter, this.node);
  }

  /** Multiplies every duration; 0 means no motion. */
  get pace() {
    return this.#stillness.matches ? 0 : PACES[this.#look.motion];
  }

  #paint = () => {
    if (this.#snapshot) this.#paintAround(this.#snapshot);
    return false;
  };

  /**
   * Everything but the tiles.
   * @param {Snapshot} snapshot
   */
  #paintAround(snapshot) {
    const { state } = snapshot;
    const { activeElement } = /** @type {ShadowRoot} */ (this.node.parentNode);
    this.#scores.show(state, this.#gained);
    this.#toolbar.show(snapshot, this.#look.text);
    this.#pictures?.cover(state.board, this.#look.pictures);
    this.#about.show(this.#aboutOf(snapshot));
    // A message that goes away would take the focus, and so the keys, with it.
    if (activeElement && !activeElement.isConnected) this.focus();
    this.speech.paint();
    this.#gained = 0;
  }

  /**
   * @param {Snapshot} snapshot
   * @returns {Content}
   */
  #aboutOf({ rules, canGoBack }) {
    const { text } = this.#look;
    if (!canGoBack) return { text: this.caption || text(`${rules.mode}About`, rules), actions: [] };
    return {
      text: this.caption || text("kept"),
      actions: [{ label: text("goBack"), run: this.#actions.goBack }],
    };
  }

  /**
   * Moves focus to the board, so that a later Space or Enter cannot press the button again.
   * Someone on the keyboard stays on a button that is worth pressing twice.
   * @param {MouseEvent} event
   */
  #afterClick(event) {
    const button = /** @type {Element[]} */ (event.composedPath()).find(
      (node) => node.localName === "button",
    );
    if (!button || button.ariaHasPopup) return;
    if (event.detail || !button.matches(".again, .modes *")) this.focus();
  }
}
