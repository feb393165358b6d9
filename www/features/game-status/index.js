// Shows how the game stands: the result card, and the name and state of a daily game or a challenge.

/** @import { Host } from "../../element/host.js" */
/** @import { Change } from "../../platform/play.js" */
/** @import { Occasion } from "./occasion.js" */
import { today, untilTomorrow } from "../../platform/calendar.js";
import { adopt, html, setText, styleSheet } from "../../ui/dom.js";
import styles from "./game-status.css";
import { ResultCard } from "./result-card.js";

const sheet = styleSheet(styles);

export default class GameStatus {
  /** @type {Occasion | undefined} */
  #occasion;
  #reads = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #midnight;
  /** @type {{ document: Document, controller: AbortController } | undefined} */
  #listening;
  #name = "";
  #standing = html("p", { class: "standing", part: "note" });
  #host;
  #card;

  /** @param {Host} host */
  constructor(host) {
    adopt(host.element, sheet);
    this.#host = host;
    this.#card = new ResultCard(host, () => this.#occasion);
    if (!host.element.isConnected) return;
    this.noteChange({ kind: "start" });
    if (host.change?.kind === "move") this.#card.note(host.change);
    this.applyLook();
  }

  /** @param {Change} change */
  noteChange(change) {
    if (change.kind === "start") this.#explainReturn();
    // Another tab may have put another game on the board.
    if (change.kind === "start" || change.kind === "sync") this.#readOccasion(change.kind === "start");
    this.#card.note(change);
    this.#showCaption();
  }

  /** @param {import("../../board/keyboard.js").Command} command */
  refuse(command) {
    const { snapshot, words } = this.#host;
    const isUndo = command === "undo" || command === "redo";
    if (!snapshot.isStrict || !(isUndo || command === "hint" || command === "autoplay")) return false;
    if (this.#host.isStrict) this.#host.showNotice(words.text(isUndo ? "strictNoUndo" : "strictNoHint"));
    else if (isUndo || !snapshot.state.over)
      this.#host.showNotice(words.text(snapshot.state.over ? "resultIsFinal" : isUndo ? "noUndo" : "noHint"));
    return true;
  }

  applyLook() {
    if (!this.#host.element.isConnected) return;
    const { ownerDocument } = this.#host.element;
    if (this.#listening?.document !== ownerDocument) {
      this.#listening?.controller.abort();
      this.#listening = { document: ownerDocument, controller: new AbortController() };
      const { signal } = this.#listening.controller;
      ownerDocument.addEventListener("visibilitychange", () => this.#checkDate(), { signal });
    }
    this.#card.refresh();
    this.#showCaption();
  }

  suspend() {
    this.#listening?.controller.abort();
    this.#listening = undefined;
    clearTimeout(this.#midnight);
  }

  /** New leads from a daily game or a challenge back to the game in progress, which would otherwise be a surprise. */
  #explainReturn() {
    const { snapshot, words, router, sheet } = this.#host;
    const isBack = this.#occasion && !snapshot.isOccasion && snapshot.state.moves && !snapshot.canGoBack;
    // The view is about to clear the last game's news.
    if (isBack && !router.address && !sheet)
      queueMicrotask(() => this.#host.showNotice(words.text("resumed")));
  }

  /** @param {boolean} isNewGame */
  async #readOccasion(isNewGame) {
    const [host, read] = [this.#host, ++this.#reads];
    const hasOccasion = ["daily", "challenge", "retry"].includes(host.snapshot.origin);
    if (isNewGame || !hasOccasion) this.#occasion = undefined;
    if (!hasOccasion) return;
    const occasion = await import("./facts.js")
      .then(({ readOccasion }) => readOccasion(host))
      .catch(() => {});
    if (read !== this.#reads || !occasion) return;
    this.#occasion = occasion;
    this.#showCaption();
    this.#card.refresh();
    this.#checkDate();
  }

  /** A daily game that was dealt and left untouched until another day is restarted as a late one. */
  #checkDate() {
    const { origin, state } = this.#host.snapshot;
    const { date, day } = this.#occasion ?? {};
    clearTimeout(this.#midnight);
    if (!date || origin !== "daily" || state.moves || day) return;
    if (date < today()) this.#host.use("daily", (daily) => daily.play(date));
    else this.#midnight = setTimeout(() => this.#checkDate(), untilTomorrow());
  }

  /** Names the game in the header, and says under it how the game stands. The result card takes over at the end. */
  #showCaption() {
    const { words, snapshot, look, notes } = this.#host;
    const name = this.#occasion?.name(words, snapshot) ?? "";
    if (name !== this.#name) this.#host.setGameName(name);
    this.#name = name;
    const standing = !snapshot.state.over && this.#occasion?.standing(words, snapshot);
    const line = [!look.hasPicker && name, standing].filter(Boolean).join(" · ");
    setText(this.#standing, line);
    if (!line) this.#standing.remove();
    else if (!this.#standing.parentNode) notes.prepend(this.#standing);
  }
}
