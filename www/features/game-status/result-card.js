// The card for a win or a loss. Where it can, it replaces the toolbar, so that the board stays readable.
// Elsewhere it lies over the board, and can be dismissed.

/** @import { Host } from "../../element/host.js" */
/** @import { Action } from "../../ui/message.js" */
/** @import { Change } from "../../platform/play.js" */
/** @import { Occasion } from "./facts.js" */
import { nameOf } from "../../i18n/names.js";
import { html, icon, setAttribute, setText } from "../../ui/dom.js";
import { CROSS, UNDO } from "../../ui/icons.js";
import { standingOf } from "./occasion.js";

/** A win stays up this long even if play goes on, so that a quick player still sees it. */
const WIN_MS = 1000;

export class ResultCard {
  #shown = "";
  #wonAt = 0;
  #comparison = html("p", { class: "comparison" });
  #node;
  #frame;
  #host;
  #occasion;

  /**
   * @param {Host} host
   * @param {() => Occasion | undefined} occasion
   */
  constructor(host, occasion) {
    this.#host = host;
    this.#occasion = occasion;
    this.#node = /** @type {HTMLElement} */ (host.root.querySelector(".outcome"));
    this.#frame = /** @type {HTMLElement} */ (this.#node.parentNode);
  }

  /** @param {Change} change */
  note(change) {
    if (change.kind === "blocked") return;
    if (change.kind === "move" && change.wins) this.#wonAt = performance.now();
    else if (change.kind !== "move" || performance.now() - this.#wonAt > WIN_MS) this.#wonAt = 0;
    this.refresh();
  }

  refresh() {
    if (this.#shown || this.#wonAt || this.#host.snapshot.state.over) this.#host.animate(this.#paint);
  }

  #paint = () => {
    const { root, look, snapshot, element } = this.#host;
    const { over, score, moves } = snapshot.state;
    const occasion = this.#occasion();
    const isShown = over || this.#wonAt > 0;
    const facts = [over, score, moves, look.controls, look.table, occasion?.date, occasion?.rival?.score];
    const summary = isShown ? JSON.stringify(facts) : "";
    if (summary === this.#shown || !element.isConnected) return false;
    const focused = element.shadowRoot?.activeElement;
    this.#shown = summary;
    this.#node.hidden = !isShown;
    // The toolbar can go only where the menu's button is not in it.
    const toolbar = /** @type {Element} */ (root.querySelector(".tools"));
    const isBelow = isShown && Boolean(root.querySelector(".nav > *") && toolbar.firstChild);
    setAttribute(
      /** @type {Element} */ (toolbar.parentNode),
      "data-card",
      isBelow && (over ? "over" : "won"),
    );
    if (isBelow) toolbar.before(this.#node);
    else this.#frame.append(this.#node);
    if (isShown) this.#fill(isBelow, occasion);
    else this.#node.replaceChildren();
    // A button that goes away would take the focus, and so the keys, with it.
    if (focused instanceof HTMLElement && !focused.offsetWidth) this.#host.focus();
    return false;
  };

  /**
   * @param {boolean} isBelow
   * @param {Occasion | undefined} occasion
   */
  #fill(isBelow, occasion) {
    const host = this.#host;
    const { words, look, snapshot } = host;
    const { text } = words;
    const { over } = snapshot.state;
    const hasMenu = look.controls.includes("menu");
    const again = {
      label: text(occasion?.date || occasion?.rival ? "newGame" : "tryAgain"),
      run: () => host.nextGame(),
    };
    const share = () => host.use("sharing", (sharing) => sharing.share(host.save(), true));
    const keepGoing = () => {
      this.#wonAt = 0;
      this.refresh();
    };
    /** @type {(Action | false | undefined)[]} */
    const offers = [
      !over && { label: text("keepGoing"), run: keepGoing },
      (over || !isBelow) && again,
      hasMenu && { label: text("review"), run: () => host.review() },
      occasion?.rival && {
        label: text("compare"),
        run: () => host.use("sharing", (sharing) => sharing.compare()),
      },
      // A row has room for four, and the comparison can send the game.
      hasMenu && !occasion?.rival && { label: text("share"), run: share },
    ];
    const buttons = offers.flatMap((offer) =>
      offer ? [html("button", { part: "button", click: offer.run }, offer.label)] : [],
    );
    /** @type {(label: string, path: string, click: () => unknown, kind?: string) => number} */
    const addIcon = (label, path, click, kind) =>
      buttons.push(
        html("button", { part: "button", class: kind, "aria-label": label, title: label, click }, icon(path)),
      );
    if (over && isBelow && look.controls.includes("undo"))
      addIcon(text("undo"), UNDO, () => host.undo(), "undoer");
    if (over && !isBelow) addIcon(text("dismiss"), CROSS, () => this.#dismiss(), "dismisser");

    const [title, result] = [text(over ? "over" : "won", snapshot.rules), text("result", snapshot.state)];
    const heading = html("div", { class: "headline" }, html("strong", {}, title), " ", html("p", {}, result));
    this.#node.replaceChildren(
      html("div", {}, heading, this.#comparison, html("div", { class: "actions" }, ...buttons)),
    );
    this.#compare(occasion, hasMenu);
  }

  #dismiss() {
    this.#node.hidden = true;
    this.#node.replaceChildren();
    this.#host.focus();
  }

  /**
   * @param {Occasion | undefined} occasion
   * @param {boolean} hasMenu Without it, a player sees no other games, and nothing more is downloaded.
   */
  async #compare(occasion, hasMenu) {
    const [host, shown] = [this.#host, this.#shown];
    const { words, snapshot } = host;
    const { text, number } = words;
    const { state, rules, isRanked } = snapshot;
    const parts = [
      occasion?.date && nameOf(words, rules, occasion.date),
      occasion && standingOf(words, occasion, snapshot),
    ];
    const say = () => setText(this.#comparison, parts.filter(Boolean).join(" · "));
    if (!isRanked && !parts[1] && state.best) parts.push(text("unrankedGame", { best: number(state.best) }));
    say();
    if (!hasMenu) return;
    // A share sheet opens only soon after a tap, so its code has to be here by then.
    host.feature("sharing").catch(() => {});
    if (!isRanked || parts[1]) return;
    const isDaily = Boolean(occasion?.date);
    const facts = await import("./facts.js")
      .then(({ readComparison }) => readComparison(host, isDaily))
      .catch(() => {});
    if (!facts || shown !== this.#shown) return;
    const { place, games, wins, streak } = facts;
    const figures = { place: number(place), games: number(games), wins: number(wins + 1) };
    parts.push(
      streak ? text("streak", { count: streak }) : "",
      isDaily && games === 1 ? "" : text(verdictOf(state.over, facts), figures),
    );
    say();
  }
}

/**
 * @param {boolean} isOver
 * @param {{ place: number, games: number, wins: number }} standing
 */
function verdictOf(isOver, { place, games, wins }) {
  if (!isOver) return wins ? "laterWin" : "firstWin";
  if (games === 1) return "firstGame";
  return place === 1 ? "bestGame" : "placedGame";
}
