// The element's nodes, and all that it shows around the tiles.
// Changes are noted as they come, and painted in the next animation frame.

/** @import { Command } from "../board/keyboard.js" */
/** @import { Change, Snapshot } from "../platform/play.js" */
/** @import { Message } from "../ui/card.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { Look } from "./look.js" */
/** @import { Kind } from "./messages.js" */
/** @import { Router } from "./router.js" */
import { BoardView } from "../board/board-view.js";
import { keepGestures, preventFling } from "../board/pointer.js";
import { Speech } from "../board/speech.js";
import { failImport } from "../platform/downloads.js";
import { sleep, wake } from "../platform/frames.js";
import { Card } from "../ui/card.js";
import { adopt, DOCUMENT_CHANGE, html, setAttribute, setText, styleSheet } from "../ui/dom.js";
import { matchSurfaces } from "../ui/surfaces.js";
import { ignoreSecondTaps } from "./double-tap.js";
import { Header } from "./header.js";
import { Messages } from "./messages.js";
import { statusOf } from "./status.js";
import styles from "./styles/index.css";
import { Tabs } from "./tabs.js";
import { Toolbar } from "./toolbar.js";

/**
 * @typedef {object} Actions
 * @property {(command: Command) => void} run
 * @property {(address: string) => void} go
 * @property {() => void} goBack
 * @property {() => void} openPicker
 */

/** @type {Record<string, number>} */
const PACES = { normal: 1, slow: 2, fast: 0.5, off: 0 };

/** These buttons are often pressed several times, so they keep the keyboard's focus. */
const REPEATED = ".arrows *,.tools :not([part~=new])";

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
  /** The board and the marks on it. */
  frame = html("div", { class: "frame" }, this.board.node);
  /** Under the header, for the clock and for how a challenge stands. */
  notes = html("div", { class: "notes" });
  speech = new Speech();
  messages = new Messages(new Card(() => this.focus()), (kind) => this.#afterMessage(kind));
  /** @type {Screen | undefined} The one that covers Play. */
  screen;
  /** @type {import("../board/pictures.js").Pictures | undefined} It loads when first wanted. */
  #pictures;
  #cardPlace = html("div", { class: "card-place" }, this.messages.card.node);
  #keys = html("p", { id: "keys", hidden: true });
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #panel;
  #toolbar;
  #play;
  #screens;
  #shadow;
  #actions;
  #look;
  /** @type {Snapshot | undefined} */
  #snapshot;
  #gained = 0;
  /** Whether the notice stays after the next move. */
  noticeLasts = false;

  /**
   * @param {HTMLElement} host
   * @param {Look} look
   * @param {Router} router
   * @param {Actions} actions
   */
  constructor(host, look, router, actions) {
    this.#actions = actions;
    this.#look = look;
    this.header = new Header(actions.openPicker);
    this.tabs = new Tabs(router);
    this.#toolbar = new Toolbar(actions);
    this.board.node.setAttribute("aria-describedby", "keys");
    this.board.node.addEventListener("touchmove", preventFling, { passive: false });
    this.#panel = html("div", { class: "panel" }, this.header.node, this.notes, this.#cardPlace);
    // The board comes before every button, so that focusing the element focuses the board.
    this.#play = html(
      "div",
      { class: "layout", click: (event) => this.#afterClick(event) },
      html("div", { class: "stage" }, this.frame),
      this.#panel,
      this.#toolbar.arrows,
      this.#toolbar.node,
    );
    this.#screens = html("div", { class: "screens" }, this.#play);
    const shell = html("div", { class: "shell" }, this.#screens, this.tabs.node);
    this.node = html("div", { class: "game", part: "game" }, shell, this.#keys, this.speech.node);

    keepGestures(this.node);
    ignoreSecondTaps(this.node);

    sheet ??= styleSheet(styles + tileRules());
    this.#shadow = host.attachShadow({ mode: "open", delegatesFocus: true });
    adopt(host, sheet);
    this.#shadow.append(this.node, html("div", { class: "strut" }));
  }

  /** For when the element has moved into another document. */
  restoreStyles() {
    this.#shadow.adoptedStyleSheets = [];
    this.#shadow.dispatchEvent(new Event(DOCUMENT_CHANGE));
  }

  focus() {
    if (this.screen) this.screen.focus();
    else this.board.node.focus({ preventScroll: true });
  }

  /** @param {Look} look */
  applyLook(look) {
    this.#look = look;
    const { text, theme, lang, controls, hasCardRoom } = look;
    this.node.dataset.theme = theme;
    this.node.lang = lang;
    setAttribute(
      this.node,
      "data-controls",
      controls.some((name) => name !== "none"),
    );
    setAttribute(this.node, "data-card-room", hasCardRoom);
    setText(this.#keys, text("keys"));
    setAttribute(this.board.node, "aria-label", text("board"));
    for (const part of [this.header, this.#toolbar, this.tabs]) part.applyLook(look);
    if (look.pictures) this.#loadPictures().catch(() => {});
    this.refresh();
  }

  async #loadPictures() {
    const { Pictures } = await import("../board/pictures.js").catch(failImport);
    this.#pictures ??= new Pictures(this.#shadow);
    this.refresh();
  }

  /** @param {{ rows: number, cols: number }} shape */
  shape(shape) {
    this.board.resize(shape, this.node);
  }

  /**
   * @param {Change} change
   * @param {Snapshot} snapshot
   */
  show(change, snapshot) {
    if (change.kind === "move") this.#gained += change.turn.gained;
    // Loading a page is no news, and nor is play in another tab.
    if (this.#snapshot && change.kind !== "sync") {
      if (change.kind !== "blocked") this.withdrawNews();
      this.speech.note(change, snapshot, this.#look.text);
    }
    this.#snapshot = snapshot;
    this.refresh();
  }

  /** @param {Screen | undefined} screen Without one, Play shows. */
  showScreen(screen) {
    const before = this.screen;
    if (screen !== before) before?.leave();
    this.screen = screen;
    this.coverPlay(Boolean(screen));
    if (screen) {
      matchSurfaces(this.node);
      screen.enter(this.#screens);
    }
    if (screen || before || this.#shadow.activeElement) this.focus();
  }

  /** @param {boolean} isCovered Play keeps its room, so that an embed keeps its size. Notices float at the foot. */
  coverPlay(isCovered) {
    if (this.#play.inert === isCovered) return;
    this.#play.inert = isCovered;
    this.messages.showsOnlyNotices = isCovered;
    (isCovered ? this.#screens : this.#cardPlace).append(this.messages.card.node);
  }

  /** @param {string} words For a screen reader, after whatever it is about to hear. */
  say(words) {
    this.speech.add(words);
    this.refresh();
  }

  /** @param {Message | undefined} message Says why there is no game. */
  showFailure(message) {
    this.messages.show("outcome", message);
    setText(this.speech.node, message?.text ?? "");
  }

  /**
   * @param {Message | undefined} message Shown until it is dismissed.
   * @param {boolean} [lasts] Without this it is mere news, which goes with the next move or screen.
   */
  showNotice(message, lasts = false) {
    this.noticeLasts = lasts;
    const close = { label: this.#look.text("dismiss"), run: () => this.showNotice(undefined) };
    this.messages.show("notice", message && { ...message, close });
  }

  withdrawNews() {
    if (!this.noticeLasts) this.messages.show("notice");
  }

  /** @param {string} text Takes the notice away if it still says this. */
  withdrawNotice(text) {
    if (this.messages.get("notice")?.text === text) this.showNotice(undefined);
  }

  refresh() {
    if (this.#snapshot && this.node.isConnected) this.animate(this.#paint);
  }

  stop() {
    sleep(this.#paint);
    this.closeSheet();
  }

  /** @returns {HTMLDialogElement | null} */
  get sheet() {
    return this.node.querySelector("dialog[open]");
  }

  closeSheet() {
    this.sheet?.close();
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

  /** Paints everything but the tiles. */
  #paint = () => {
    const [snapshot, look] = [this.#snapshot, this.#look];
    if (!snapshot) return false;
    this.header.show(snapshot, look, this.#gained);
    this.#toolbar.show(snapshot, look);
    this.#pictures?.cover(snapshot.state.board, look.pictures);
    this.messages.showStatus(statusOf(snapshot, look, this.#actions));
    setAttribute(this.frame, "data-over", snapshot.state.over);
    this.speech.paint();
    this.#gained = 0;
    return false;
  };

  /** @param {Kind | undefined} kind */
  #afterMessage(kind) {
    const card = this.messages.card.node;
    card.removeAttribute("data-covers");
    if (!kind) return;
    if (kind !== "about intro") matchSurfaces(this.node);
    // Above the board a tall card grows over the header. Beside the board it would be cut off.
    const isCutOff = card.offsetTop + card.offsetHeight > this.#panel.offsetHeight;
    setAttribute(card, "data-covers", isCutOff || card.offsetTop < this.header.node.offsetHeight);
  }

  /**
   * Moves focus to the board, so that a later Space or Enter cannot press the button again.
   * @param {MouseEvent} event
   */
  #afterClick(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (button && !button.ariaHasPopup && (event.detail || !button.matches(REPEATED))) this.focus();
  }
}
