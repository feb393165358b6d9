// All that surrounds play and that the first move does not need: its moments and sounds, the cards,
// the game's name, the clock and the gamepad. It loads after that move, or as soon as one of those is wanted.

/** @import { Host } from "../../element/host.js" */
/** @import { Change } from "../../platform/lean.js" */
/** @import { Occasion } from "./facts.js" */
import { nameOf } from "../../i18n/names.js";
import { playing } from "../../i18n/play-words.js";
import { addEnglish } from "../../i18n/words.js";
import { today, untilTomorrow } from "../../platform/calendar.js";
import { CHALLENGE, DAILY, RETRY } from "../../session/origins.js";
import { adopt, html, setText, styleSheet } from "../../ui/dom.js";
import { Card } from "./card.js";
import { Clock } from "./clock.js";
import styles from "./companion.css";
import { Gamepads } from "./gamepads.js";
import { Moments } from "./moments.js";
import { standingOf } from "./occasion.js";
import { Room } from "./room.js";

addEnglish(playing);
const sheet = styleSheet(styles);

export default class Companion {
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
  #moments;
  #card;
  #clock;
  #gamepads;
  #room;

  /** @param {Host} host */
  constructor(host) {
    adopt(host.element, sheet);
    this.#host = host;
    this.#moments = new Moments(host);
    this.#card = new Card(host, () => this.#occasion);
    this.#clock = new Clock(host, () => this.#caption());
    this.#gamepads = new Gamepads(host);
    this.#room = new Room(host);
    if (!host.element.isConnected) return;
    this.noteChange({ kind: "start" });
    if (host.change?.kind === "move") this.#card.note(host.change);
    this.applyLook();
  }

  /** @param {Change} change */
  noteChange(change) {
    // Another tab may have put another game on the board.
    if (change.kind === "start" || change.kind === "sync") this.#readOccasion(change.kind === "start");
    this.#moments.note(change);
    this.#card.note(change);
    this.#clock.note(change);
    this.#caption();
  }

  applyLook() {
    if (!this.#host.element.isConnected) return;
    const { ownerDocument } = this.#host.element;
    if (this.#listening?.document !== ownerDocument) {
      this.#listening?.controller.abort();
      this.#listening = { document: ownerDocument, controller: new AbortController() };
      const { signal } = this.#listening.controller;
      this.#gamepads.listen(signal);
      ownerDocument.addEventListener("visibilitychange", () => this.#checkDate(), { signal });
    }
    this.#card.refresh();
    this.#clock.applyLook();
    this.#caption();
  }

  noteGrowth() {
    this.#room.checkSoon();
  }

  rest() {
    if (this.#host.element.isConnected) return;
    this.#listening?.controller.abort();
    this.#listening = undefined;
    clearTimeout(this.#midnight);
    for (const part of [this.#clock, this.#room, this.#moments]) part.stop();
  }

  /** @param {boolean} isAnother */
  async #readOccasion(isAnother) {
    const [host, read] = [this.#host, ++this.#reads];
    const hasOne = [DAILY, CHALLENGE, RETRY].includes(host.snapshot.origin);
    if (isAnother || !hasOne) this.#occasion = undefined;
    if (!hasOne) return;
    const occasion = await import("./facts.js")
      .then(({ readOccasion }) => readOccasion(host))
      .catch(() => {});
    if (read !== this.#reads || !occasion) return;
    this.#occasion = occasion;
    this.#caption();
    this.#card.refresh();
    this.#checkDate();
  }

  /** A daily game that was dealt and left untouched until another day is no longer on time. */
  #checkDate() {
    const { origin, canUndo, canRedo } = this.#host.snapshot;
    const date = this.#occasion?.date;
    clearTimeout(this.#midnight);
    if (!date || origin !== DAILY || canUndo || canRedo) return;
    if (date < today()) this.#host.use("daily", (daily) => daily.play(date));
    else this.#midnight = setTimeout(() => this.#checkDate(), untilTomorrow());
  }

  /** Names the game in the title's place, and says under the buttons how it stands. */
  #caption() {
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
