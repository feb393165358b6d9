// Shows how the game stands: the result card, the name of a daily game or a challenge, and the caption under the
// buttons. The caption joins the clock with the standing in that daily game or challenge.

/** @import { Host } from "../../element/host.js" */
/** @import { Change } from "../../platform/play.js" */
/** @import { Occasion } from "./facts.js" */
import { nameOf } from "../../i18n/names.js";
import { today, untilTomorrow } from "../../platform/calendar.js";
import { adopt, html, setText, styleSheet } from "../../ui/dom.js";
import { Clock } from "./clock.js";
import styles from "./game-status.css";
import { standingOf } from "./occasion.js";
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
  #name = html("span");
  #heading = html("b", { class: "title occasion", part: "title", "data-long": true }, this.#name);
  #host;
  #card;
  #clock;

  /** @param {Host} host */
  constructor(host) {
    adopt(host.element, sheet);
    this.#host = host;
    this.#card = new ResultCard(host, () => this.#occasion);
    this.#clock = new Clock(host, () => this.#showCaption());
    if (!host.element.isConnected) return;
    this.noteChange({ kind: "start" });
    if (host.change?.kind === "move") this.#card.note(host.change);
    this.applyLook();
  }

  /** @param {Change} change */
  noteChange(change) {
    // Another tab may have put another game on the board.
    if (change.kind === "start" || change.kind === "sync") this.#readOccasion(change.kind === "start");
    this.#card.note(change);
    this.#clock.note(change);
    this.#showCaption();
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
    this.#clock.applyLook();
    this.#showCaption();
  }

  suspend() {
    if (this.#host.element.isConnected) return;
    this.#listening?.controller.abort();
    this.#listening = undefined;
    clearTimeout(this.#midnight);
    this.#clock.stop();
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
    const { origin, canUndo, canRedo } = this.#host.snapshot;
    const date = this.#occasion?.date;
    clearTimeout(this.#midnight);
    if (!date || origin !== "daily" || canUndo || canRedo) return;
    if (date < today()) this.#host.use("daily", (daily) => daily.play(date));
    else this.#midnight = setTimeout(() => this.#checkDate(), untilTomorrow());
  }

  /** Names the game in the title's place, and says under the buttons how it stands. */
  #showCaption() {
    const { words, snapshot, look, root, element } = this.#host;
    const { date, rival } = this.#occasion ?? {};
    const goal = rival && words.text("beat", { score: words.number(rival.score) });
    const name = date ? nameOf(words, snapshot.rules, date) : (goal ?? "");
    const hasRoom = look.controls.includes("title") && !element.getAttribute("heading");
    if (name !== this.#heading.textContent) {
      setText(this.#name, name);
      // Its longest word has to fit beside the scores.
      this.#heading.style.setProperty(
        "--letters",
        String(Math.max(...name.split(" ").map(({ length }) => length))),
      );
    }
    if (!name || !hasRoom) this.#heading.remove();
    else if (!this.#heading.parentNode) root.querySelector(".head")?.prepend(this.#heading);
    const parts = [
      !hasRoom && name,
      this.#clock.text,
      this.#occasion && standingOf(words, this.#occasion, snapshot),
    ];
    this.#host.setCaption(parts.filter(Boolean).join(" · "));
  }
}
