// One element's life: loading, attributes, and the events that it fires. play.js has the way of a move.

/** @import { Change, GameOptions, Notice, Snapshot } from "../platform/play.js" */
import { explainStart } from "../i18n/explain-loading.js";
import { loadLanguage } from "../i18n/languages.js";
import { init } from "../platform/play.js";
import { GameSession } from "../session/game-session.js";
import { guessShape, optionsForNewGame, RULE_ATTRIBUTES, readOptions } from "./attributes.js";
import { Features } from "./features.js";
import { readLook } from "./look.js";
import { MissingParts } from "./missing-parts.js";
import { Play } from "./play.js";
import { restoreAfterReload } from "./reload.js";
import { Router } from "./router.js";
import { listenToSurroundings } from "./surroundings.js";
import { View } from "./view.js";

export class Controller {
  /** @type {Record<string, string>} */
  strings = {};
  /** @type {GameSession | undefined} */
  #session;
  /** @type {"new" | "loading" | "opening" | "failed" | "ready"} */
  phase = "new";
  /** @type {{ resolve(value: unknown): void, reject(error: unknown): void } | undefined} */
  #settle;
  ready = this.#promiseReady();
  /** @type {Set<string>} Attributes changed since they were last applied. */
  #changed = new Set();
  /** @type {AbortController | undefined} */
  #listening;
  #appliedSettings = "";
  play = new Play(this);
  features = new Features(this);
  router = new Router(this);
  #missingParts = new MissingParts(this);
  /** Whether storage is failing, so that a reload would lose moves. */
  isUnsaved = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.look = readLook(element, {}, {});
    this.view = new View(element, this.look, this.router, {
      run: this.play.run,
      go: (address) => this.router.go(address),
      goBack: () => this.readySession.library.goBack(),
      openPicker: () => this.features.use("picker", (picker) => picker.open()),
    });
  }

  get state() {
    this.#applyChanges();
    return this.phase === "ready" ? structuredClone(this.play.snapshot?.state) : null;
  }

  get session() {
    if (this.#session) return this.#session;
    /** @type {GameSession} */
    const session = new GameSession(this.element, {
      show: (change, snapshot) => session === this.#session && this.#report(change, snapshot),
      notify: (notice) => session === this.#session && this.#showStorageNotice(notice),
    });
    this.#session = session;
    return session;
  }

  get readySession() {
    this.#applyChanges();
    if (this.phase === "ready") return this.session;
    throw new Error("<game-2048> is not ready: await its `ready` promise first.");
  }

  connect() {
    if (this.phase === "new") {
      this.view.shape(guessShape(this.element));
      restoreAfterReload(this);
    }
    this.applyLook();
    if (this.phase === "ready") this.session.library.sync();
    else this.retry();
  }

  async disconnect() {
    this.#listening?.abort();
    this.play.stop();
    this.view.stop();
    this.#closeScreens();
    // An element that is only being moved is back by then.
    await this.session.settled();
    if (this.element.isConnected) return;
    this.features.callHook("suspend");
    this.session.sleep();
  }

  /** @param {string} name */
  noteChange(name) {
    if (this.phase === "new") return;
    // Attributes that change together, as a framework sets them, are applied together.
    if (!this.#changed.size) queueMicrotask(() => this.#applyChanges());
    this.#changed.add(name);
  }

  /** Called when the router sets out for a screen. */
  noteAddress() {
    const { view, router, phase } = this;
    view.tabs.markCurrent();
    view.withdrawNews();
    // A page that opens on another screen must not flash the board.
    if (router.address && phase !== "ready") view.coverPlay(true);
    if (router.address) this.features.callHook("pause");
    if (phase === "ready") this.session.library.setClockPaused(Boolean(router.address));
  }

  /** Loads the core, unless that is done or under way. */
  retry() {
    if (this.phase === "failed") this.ready = this.#promiseReady();
    if (this.phase === "failed" || this.phase === "new") this.#start();
    return this.ready;
  }

  /** @param {GameOptions} [options] */
  newGame(options) {
    if (options === undefined) this.readySession.library.newGame();
    else this.readySession.library.deal(optionsForNewGame(this.element, options));
  }

  /** Takes in the time, and what other tabs have stored. */
  sync() {
    if (this.phase === "ready") this.session.library.sync();
  }

  /**
   * Applies the look that attributes and settings now ask for. Resolves once it is in the right language.
   * @returns {Promise<void>}
   */
  async applyLook() {
    const [before, { element, session }] = [this.look, this];
    this.#appliedSettings = JSON.stringify(session.settings);
    this.look = readLook(element, session.settings, this.strings);
    const { theme, lang, wantedLang } = this.look;
    this.view.applyLook(this.look);
    this.play.repaint();
    this.features.callHook("applyLook");
    if (session.settings.guard === "on") this.features.use("guard", () => {});
    if (session.settings.clock === "on") this.features.use("clock", () => {});
    if (theme !== before.theme || lang !== before.lang) this.#emit("game-look", { theme, lang });

    this.#listening?.abort();
    this.#listening = new AbortController();
    // The element may have been moved into another document, such as a pop-out window's.
    const ownerWindow = element.isConnected && element.ownerDocument.defaultView;
    if (ownerWindow) {
      const { signal } = this.#listening;
      this.play.listen(ownerWindow, signal);
      listenToSurroundings(this, ownerWindow, signal);
      this.#missingParts.listen(signal);
    }
    if (lang === wantedLang) this.#missingParts.withdrawLanguage(before.text("languageMissing"));
    else if (await loadLanguage(wantedLang)) await this.applyLook();
    else this.#missingParts.reportLanguage();
  }

  /**
   * Shows a problem beside the game, and tells the host.
   * @param {unknown} error
   * @param {import("../ui/card.js").Action[]} [actions]
   * @param {boolean} [lasts] Whether it stays true after the next move.
   */
  showError(error, actions = [], lasts = false) {
    const message = error instanceof Error ? error.message : String(error);
    this.view.showNotice({ text: message, actions: [...actions, ...this.#missingParts.actions] }, lasts);
    this.#emit("game-error", { message });
  }

  #closeScreens() {
    if (this.router.address) this.router.go("");
    this.features.forgetScreens();
  }

  #promiseReady() {
    /** @type {Promise<void>} */
    const ready = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The element reports a failure itself, so a host need not catch it.
    ready.catch(() => {});
    return ready;
  }

  async #start() {
    this.phase = "loading";
    this.view.showFailure(undefined);
    // The database opens while the wasm is on its way. The library hears of a failure when it reads.
    this.session.database.open().catch(() => {});
    try {
      await init(this.element.getAttribute("wasm-src") || undefined);
      this.#applyChanges();
      this.#checkAttributes();
      await this.#openGame();
      this.phase = "ready";
      this.#applyChanges();
      this.play.runEarlyInput();
      if (!this.element.isConnected) this.disconnect();
      this.#settle?.resolve(this.look.lang === this.look.wantedLang ? undefined : this.applyLook());
      this.ready.then(() => this.#emit("game-ready", this.state ?? {}));
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      const { text } = this.look;
      this.phase = "failed";
      this.play.runEarlyInput();
      this.session.sleep();
      const actions = [
        { label: text("retry"), run: () => this.retry(), isMain: true },
        ...this.#missingParts.actions,
      ];
      this.view.showFailure({ text: explainStart(error, text), actions });
      this.#settle?.reject(error);
      this.#emit("game-error", { message });
    }
  }

  /** @param {string[]} [changed] Attributes. If all are bad, the game on the board goes on. */
  #openGame(changed) {
    if (this.phase === "loading") this.phase = "opening";
    const options = readOptions(this.element, undefined, (error, name) => {
      this.showError(error, [], true);
      changed = changed?.filter((each) => each !== name);
    });
    if (changed?.length === 0) return undefined;
    const { session, look } = this;
    session.configure(changed || Object.keys(options).length ? options : undefined);
    session.library.setClockPaused(Boolean(this.router.address));
    if (changed) session.library.openHostGame();
    else session.library.open(look.hasPicker);
    return session.settled();
  }

  #checkAttributes() {
    if (this.look.problems.length) this.showError(this.look.problems.join("; "), [], true);
  }

  #applyStrict() {
    const { library } = this.session;
    library.setStrict(this.element.hasAttribute("strict"));
    // The game is the same, so the library reports no change.
    Object.assign(this.play.snapshot ?? {}, library.snapshot());
    this.features.callHook("pause");
    this.#closeScreens();
  }

  #applyChanges() {
    // A game that is still opening gets them once it is ready.
    if (!this.#changed.size || this.phase === "opening") return;
    const changed = [...this.#changed];
    this.#changed.clear();
    const isMoving = changed.includes("storage-key");
    if (isMoving) {
      this.#closeScreens();
      const left = this.session;
      this.#session = undefined;
      left.settled().then(() => left.sleep());
    }
    if (this.phase === "ready" && changed.includes("strict")) this.#applyStrict();
    // A host that sets an attribute means it, whatever the player chose before.
    const overruled = changed.filter(
      (name) => this.phase === "ready" && Reflect.get(this.session.settings, name),
    );
    for (const name of overruled) this.session.library.changeSetting(name, "");
    this.applyLook();

    if (this.phase === "failed" && changed.includes("wasm-src")) this.retry();
    if (this.phase !== "ready") return this.view.shape(guessShape(this.element));
    if (changed.some((name) => name !== "strings")) {
      this.view.showNotice(undefined);
      this.#checkAttributes();
    }
    const rules = changed.filter((name) => RULE_ATTRIBUTES.includes(name));
    if (isMoving || rules.length) this.#openGame(isMoving ? undefined : rules);
  }

  /**
   * @param {Change} change
   * @param {Snapshot} snapshot
   */
  #report(change, snapshot) {
    const mayBeOld = change.kind === "sync";
    if (
      (mayBeOld || change.kind === "start") &&
      JSON.stringify(this.session.settings) !== this.#appliedSettings
    )
      this.applyLook();
    if (mayBeOld && JSON.stringify(snapshot) === JSON.stringify(this.play.snapshot)) return;
    this.play.show(change, snapshot);
    if (snapshot.state.moves || snapshot.state.over || snapshot.origin !== "played")
      this.features.loadPlayFeatures();
    if (this.phase !== "ready" || change.kind === "blocked") return;
    const detail = { ...snapshot.state, board: snapshot.state.board.map((row) => [...row]) };
    if (change.kind !== "move") return this.#emit("game-change", { ...detail, reason: change.kind });
    const { undos, assisted } = snapshot;
    const { game, library } = this.session;
    // This comes first, since a listener may move again.
    const result = (change.wins || detail.over) && { save: game.save(), playedMs: library.clock().playedMs };
    this.#emit("game-move", { ...detail, turn: change.turn });
    if (change.wins) this.#emit("game-win", { ...detail, ...result, undos, assisted });
    if (detail.over) this.#emit("game-over", { ...detail, ...result, undos, assisted });
  }

  /** @param {Notice} notice */
  #showStorageNotice(notice) {
    const { text, storageLimit } = this.look;
    const run = () => this.features.use("persistence", (persistence) => persistence.download());
    if (notice === "unsaved" || notice === "recovered") this.isUnsaved = notice === "unsaved";
    if (notice === "recovered") this.view.withdrawNotice(text("unsaved"));
    else if (notice !== "gameAdded") this.showError(text(notice), [{ label: text("export"), run }], true);
    else if (Number.isFinite(storageLimit))
      this.features.loadPlayFeatures().then(() => this.features.callHook("noteGrowth"));
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
