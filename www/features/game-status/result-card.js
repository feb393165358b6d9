// What the card says after a win or a loss.

/** @import { Host } from "../../element/host.js" */
/** @import { Standing } from "../../platform/everything.js" */
/** @import { Change } from "../../platform/play.js" */
/** @import { Action } from "../../ui/card.js" */
/** @import { Occasion } from "./occasion.js" */
import { outcomeSlot } from "../../ui/card.js";
import { tilePicture } from "../../ui/tile-picture.js";

/** A win stays up this long even if play goes on, so that a quick player still sees it. */
const WIN_MS = 1000;
const PRIZE = ":scope > [slot=outcome]:not([data-after=loss])";
const TOP_PLACES = /** @type {const} */ (["bestGame", "secondBestGame", "thirdBestGame"]);

export class ResultCard {
  #shown = "";
  #wonAt = 0;
  #host;
  #occasion;

  /**
   * @param {Host} host
   * @param {() => Occasion | undefined} occasion
   */
  constructor(host, occasion) {
    this.#host = host;
    this.#occasion = occasion;
  }

  /** @param {Change} change */
  note(change) {
    if (change.kind === "blocked") return;
    const { element, snapshot } = this.#host;
    // The host's content may be a prize, so it waits to be dismissed, and is back after a reload.
    const hasPrize = snapshot.state.won && snapshot.state.moves && element.querySelector(PRIZE);
    const wins = change.kind === "move" ? change.wins : change.kind === "start" && hasPrize;
    const hasPassed = change.kind !== "move" || performance.now() - this.#wonAt > WIN_MS;
    if (wins) this.#wonAt = performance.now();
    else if (hasPassed && !hasPrize) this.#wonAt = 0;
    this.refresh();
  }

  refresh() {
    if (this.#shown || this.#wonAt || this.#host.snapshot.state.over) this.#host.animate(this.#paint);
  }

  #paint = () => {
    const { look, snapshot, element } = this.#host;
    const { over, score, moves } = snapshot.state;
    const { date, rival } = this.#occasion() ?? {};
    const facts = [over, score, moves, snapshot.canGoBack, look.controls, look.table, date, rival?.score];
    const summary = over || this.#wonAt ? JSON.stringify(facts) : "";
    if (summary === this.#shown || !element.isConnected) return false;
    this.#shown = summary;
    if (summary) this.#showResult();
    else this.#host.showMessage("outcome");
    return false;
  };

  async #showResult() {
    const [host, shown] = [this.#host, this.#shown];
    this.#show();
    // Without the menu a player sees no other games, and nothing more is downloaded.
    if (!host.look.controls.includes("menu")) return;
    // Share should answer at once.
    host.feature("sharing").catch(() => {});
    if (!host.snapshot.isRanked) return;
    const comparison = await import("./facts.js")
      .then(({ readComparison }) => readComparison(host, Boolean(this.#occasion()?.date)))
      .catch(() => {});
    if (comparison && shown === this.#shown) this.#show(comparison);
  }

  /** @param {Standing & { streak: number }} [comparison] With the player's other games. */
  #show(comparison) {
    const host = this.#host;
    const { words, snapshot, look } = host;
    const { text } = words;
    const { state, rules, isRanked } = snapshot;
    const occasion = this.#occasion();
    const standing = occasion?.standing(words, snapshot);
    const winner = state.over && occasion?.winner(words, snapshot);
    const medal = state.over && !winner && occasion?.medal(words, snapshot);
    const clock = host.storage.library.clock();
    const hadHelp = snapshot.origin === "played" || snapshot.origin === "daily";
    const hasTip = Boolean(comparison?.isFirstLoss && !standing);
    const sentences = [
      !medal && text("result", state),
      standing,
      look.settings.clock === "on" && clock && text("playedFor", { time: words.split(clock.playedMs) }),
      !standing && !isRanked && state.best && text(hadHelp ? "assistedGame" : "unrankedGame", state),
      !standing && comparison && (hasTip ? text("tip") : this.#verdictOf(comparison)),
      !winner && comparison?.streak && text("streak", { count: comparison.streak }),
    ];
    const lesson =
      hasTip && look.controls.includes("learn") && this.#link("tipLesson", "learn/lesson/corner");
    host.showMessage("outcome", {
      picture: tilePicture(host.element, Math.max(...state.board.flat())),
      title: winner || medal || text(state.over ? "over" : "won", rules),
      text: sentences.filter(Boolean).join(" "),
      figure: outcomeSlot(state),
      actions: [...(lesson ? [lesson] : []), ...this.#actions()],
    });
  }

  /** @param {Standing} standing */
  #verdictOf({ place, games, wins }) {
    const { words, snapshot } = this.#host;
    const figures = { place, games, wins: wins + 1 };
    if (!snapshot.state.over) return words.text(wins ? "laterWin" : "firstWin", figures);
    if (games === 1) return this.#occasion()?.date ? "" : words.text("firstGame");
    return words.text(TOP_PLACES[place - 1] ?? "placedGame", figures);
  }

  /** What the buttons under the board do not offer already. */
  #actions() {
    const host = this.#host;
    const { snapshot, look, words } = host;
    const { text } = words;
    const { over } = snapshot.state;
    const has = (/** @type {string} */ control) => look.controls.includes(control);
    const rival = this.#occasion()?.rival;
    const keepGoing = () => {
      this.#wonAt = 0;
      this.refresh();
    };
    const again = text(over && !snapshot.isOccasion ? "tryAgain" : "newGame");
    const share = () => host.use("sharing", (sharing) => sharing.share(host.save(), true));
    /** @type {(Action | false | undefined)[]} */
    const offers = [
      !over && { label: text("keepGoing"), run: keepGoing, isMain: true },
      !has("new") && { label: again, run: () => host.nextGame(), isMain: over },
      over && has("menu") && !has("hint") && this.#link("review", "review"),
      (rival || has("menu")) && { label: text(rival ? "sendBack" : "share"), run: share },
      rival && this.#link("compare", "compare"),
      over && snapshot.canGoBack && look.hasCardRoom && { label: text("goBack"), run: () => host.goBack() },
    ];
    return offers.flatMap((offer) => offer || []);
  }

  /**
   * @param {"tipLesson" | "review" | "compare"} key
   * @param {string} address
   * @returns {Action}
   */
  #link(key, address) {
    return { label: this.#host.words.text(key), run: () => this.#host.router.go(address) };
  }
}
