// Wires one element together: attributes and input go to the session, and its changes go to the view and to events.

/** @import { Command } from "../board/keyboard.js" */
/** @import { Change, Direction, GameOptions, Notice, Snapshot } from "../platform/lean.js" */
/** @import { Source } from "../session/read-game.js" */
/** @import { Feature, FeatureName, Hooks } from "./features.js" */
/** @import { Host } from "./host.js" */
import { listenToKeys } from "../board/keyboard.js";
import { listenToSwipes } from "../board/pointer.js";
import { loadLanguage } from "../i18n/languages.js";
import { init } from "../platform/lean.js";
import { GameSession } from "../session/game-session.js";
import { guessShape, optionsForNewGame, RULE_ATTRIBUTES, readOptions } from "./attributes.js";
import { FEATURES } from "./features.js";
import { readLook } from "./look.js";
import { View } from "./view.js";

export class Controller {
  /** @type {Record<string, string>} */
  strings = {};
  /** @type {Snapshot | undefined} */
  snapshot;
  /** @type {Change | undefined} The one that led to it. */
  change;
  /** @type {GameSession | undefined} */
  #session;
  /** @type {"new" | "loading" | "opening" | "failed" | "ready"} */
  #phase = "new";
  /** @type {{ resolve(value: unknown): void, reject(error: unknown): void } | undefined} */
  #settle;
  ready = this.#promiseReady();
  /** @type {Set<string>} Attributes changed since they were last applied. */
  #changed = new Set();
  /** @type {Command[]} Input that came while loading. */
  #early = [];
  /** @type {AbortController | undefined} */
  #listening;
  /** @type {Promise<unknown>} */
  #lastLoad = Promise.resolve();
  /** @type {Host | undefined} */
  #host;
  /** @type {Partial<Record<FeatureName, Hooks>>} */
  #features = {};
  /** @type {Promise<unknown> | undefined} */
  #companion;
  #appliedSettings = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.look = readLook(element, {}, {});
    const isReady = () => this.#phase === "ready";
    this.view = new View(element, this.look, {
      run: (command) => this.#run(command),
      pick: (choice) =>
        isReady() && this.readySession.give("pick", { mode: this.snapshot?.rules.mode, ...choice }),
      newGame: () => isReady() && this.newGame(),
      goBack: () => this.readySession.give("goBack"),
      open: (name) => isReady() && this.use(name, (dialog) => dialog.open()),
    });
  }

  get state() {
    this.#applyChanges();
    return this.#phase === "ready" ? structuredClone(this.snapshot?.state) : null;
  }

  get session() {
    if (this.#session) return this.#session;
    /** @type {GameSession} */
    const session = new GameSession(this.element.getAttribute("storage-key"), {
      show: (change, snapshot) => session === this.#session && this.#report(change, snapshot),
      tell: (notice) => session === this.#session && this.#warn(notice),
    });
    this.#session = session;
    return session;
  }

  get readySession() {
    this.#applyChanges();
    if (this.#phase === "ready") return this.session;
    throw new Error("<game-2048> is not ready: await its `ready` promise first.");
  }

  connect() {
    if (this.#phase === "new") this.view.shape(guessShape(this.element));
    this.applyLook();
    if (this.#phase === "ready") this.session.sync();
    else this.retry();
  }

  async disconnect() {
    this.#listening?.abort();
    this.view.stop();
    // An element that is only being moved is back by then.
    await this.session.settled();
    if (this.element.isConnected) return;
    this.tell("rest");
    this.session.sleep();
  }

  /** @param {string} name */
  noteChange(name) {
    if (this.#phase === "new") return;
    // Attributes that change together, as a framework sets them, are applied together.
    if (!this.#changed.size) queueMicrotask(() => this.#applyChanges());
    this.#changed.add(name);
  }

  /** Loads the core, unless that is done or under way. */
  retry() {
    if (this.#phase === "failed") this.ready = this.#promiseReady();
    if (this.#phase === "failed" || this.#phase === "new") this.#start();
    return this.ready;
  }

  /** @param {Direction} direction */
  move(direction) {
    this.readySession.give("move", direction);
    const { outcome } = this.session;
    return outcome?.kind === "move" ? outcome.turn : null;
  }

  /** @param {"undo" | "redo"} kind */
  travel(kind) {
    this.readySession.give(kind);
    return this.session.outcome?.kind === kind;
  }

  /** @param {GameOptions} [options] */
  newGame(options) {
    if (options === undefined) this.readySession.give("newGame");
    else this.readySession.give("deal", optionsForNewGame(this.element, options));
  }

  /** @param {Source} source Loads run in the order asked for, so the last one stays. */
  load(source) {
    const load = this.#lastLoad.then(async () => {
      await this.ready;
      // Some 30,000 moves of our own replay within a frame or two. All else needs the full build, or a worker.
      const isShort = typeof source === "string" && /^t48g[\w-]{0,9999}$/.test(source);
      if (isShort && !this.readySession.give("start", source, "imported")) await this.session.settled();
      else await (await this.feature("import")).load(source);
    });
    this.#lastLoad = load.catch(() => {});
    return load;
  }

  /**
   * Opens the viewer, on the current game unless another is given.
   * @param {Source} [source]
   * @param {{ reviews?: boolean, entry?: string }} [options]
   */
  async replay(source, options) {
    await this.ready;
    this.tell("rest");
    try {
      await (await this.feature("replay")).open(source, options);
    } catch (error) {
      (this.#host ?? this).showError(error);
      throw error;
    }
  }

  /**
   * Gives `null` if the player has moved on by the time that the coach has loaded.
   * A failure is shown, and then thrown.
   * @param {"hint" | "autoplay"} task
   * @param {boolean} [isPlayers] A player hears first what it costs.
   */
  async askCoach(task, isPlayers) {
    const { snapshot } = this;
    try {
      const assistant =
        /** @type {Feature<"assistant">} */ (this.#features.assistant) ?? (await this.feature("assistant"));
      const isWanted = snapshot === this.snapshot && this.element.isConnected;
      return (isWanted && (await assistant[task](isPlayers))) || null;
    } catch (error) {
      this.showError(this.look.text("coachFailed", { cause: /** @type {Error} */ (error).message }));
      throw error;
    }
  }

  /**
   * Calls this hook of every feature that has loaded. Says whether one gave `true`.
   * @template {keyof Hooks} Name
   * @param {Name} hook
   * @param {Parameters<Required<Hooks>[Name]>[0]} [value]
   */
  tell(hook, value) {
    return Object.values(this.#features).some((each) => each[hook]?.(/** @type {never} */ (value)) === true);
  }

  /**
   * @template {FeatureName} Name
   * @param {Name} name
   */
  async feature(name) {
    const download = Promise.all([FEATURES[name](), import("./host.js")]).catch(() => {
      throw new Error(this.look.text("downloadFailed"));
    });
    const [[feature, { Host }]] = await Promise.all([download, this.ready]);
    this.#host ??= new Host(this);
    this.#features[name] ??= /** @type {Hooks} */ (new feature.default(this.#host));
    return /** @type {Feature<Name>} */ (this.#features[name]);
  }

  /**
   * Uses a feature on the player's behalf, so a failure is shown.
   * @template {FeatureName} Name
   * @param {Name} name
   * @param {(feature: Feature<Name>) => unknown} work
   */
  use(name, work) {
    this.feature(name)
      .then(work, (error) => this.showError(this.look.text("menuFailed", { cause: error.message })))
      .catch((error) => this.#host?.showError(error));
  }

  /**
   * Applies the look that attributes and settings now ask for. Resolves once it is in the right language.
   * @returns {Promise<void>}
   */
  async applyLook() {
    const [before, { element, session }] = [this.look, this];
    this.#appliedSettings = JSON.stringify(session.settings);
    this.look = readLook(element, session.settings, this.strings);
    const { theme, lang, wantedLang, keys } = this.look;
    this.view.applyLook(this.look);
    this.tell("applyLook");
    if (session.settings.guard) this.use("guard", () => {});
    if (session.settings.clock) this.#accompany();
    if (theme !== before.theme || lang !== before.lang) this.#emit("game-look", { theme, lang });

    this.#listening?.abort();
    this.#listening = new AbortController();
    if (element.isConnected) this.#listen(keys === "page", this.#listening.signal);
    if (lang !== wantedLang && (await loadLanguage(wantedLang))) await this.applyLook();
  }

  /**
   * Shows a problem beside the game, and tells the host.
   * @param {unknown} error
   * @param {import("../ui/message.js").Action[]} [actions]
   * @param {boolean} [lasts] Whether it stays true in the next game.
   */
  showError(error, actions = [], lasts = false) {
    const message = error instanceof Error ? error.message : String(error);
    this.view.showNotice({ text: message, actions }, lasts);
    this.#emit("game-error", { message });
  }

  /**
   * @param {boolean} hearsPage
   * @param {AbortSignal} signal
   */
  #listen(hearsPage, signal) {
    const { element, session } = this;
    const run = (/** @type {Command} */ command) => this.#run(command);
    /** @type {Parameters<typeof listenToKeys>[2]} */
    const press = (command, isRepeat) => {
      if (command === "confirm") return !isRepeat && this.view.confirm();
      const isCoaching = command === "hint" || command === "autoplay";
      if (isCoaching && !this.look.controls.some((name) => name === "hint" || name === command)) return false;
      if (!(isCoaching && isRepeat)) run(command);
      return true;
    };
    listenToKeys(element, element, press, signal);
    listenToSwipes(this.view.frame, element, run, signal);
    if (hearsPage) {
      listenToKeys(window, element, press, signal);
      listenToSwipes(window, element, run, signal);
    }
    addEventListener("gamepadconnected", () => this.#accompany(), { signal });
    const sync = () => this.#phase === "ready" && session.sync();
    document.addEventListener("visibilitychange", sync, { signal });
    /** @param {StorageEvent} event With no key, all was cleared. */
    const follow = ({ key }) => document.hidden || key?.startsWith(session.name) === false || sync();
    if (session.name) addEventListener("storage", follow, { signal });
  }

  /** Play needs none of it, so a failure is no news. */
  #accompany() {
    this.#companion ??= this.feature("companion").catch(() => {});
    return this.#companion;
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
    this.#phase = "loading";
    this.view.showFailure(undefined);
    // The database opens while the wasm is on its way. The library hears of a failure when it reads.
    this.session.database.open().catch(() => {});
    try {
      await init(this.element.getAttribute("wasm-src") || undefined);
      this.#applyChanges();
      this.#checkAttributes();
      await this.#openGame();
      this.#phase = "ready";
      this.#applyChanges();
      for (const command of this.#early.splice(0)) this.#run(command);
      if (!this.element.isConnected) this.disconnect();
      this.#settle?.resolve(this.look.lang === this.look.wantedLang ? undefined : this.applyLook());
      this.ready.then(() => this.#emit("game-ready", this.state ?? {}));
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      const { text } = this.look;
      this.#phase = "failed";
      this.#early = [];
      this.session.sleep();
      const actions = [{ label: text("retry"), run: () => this.retry() }];
      this.view.showFailure({ text: text("loadFailed", { cause: message }), actions });
      this.#settle?.reject(error);
      this.#emit("game-error", { message });
    }
  }

  /** @param {string[]} [changed] Attributes. If all are bad, the game on the board goes on. */
  #openGame(changed) {
    if (this.#phase === "loading") this.#phase = "opening";
    const options = readOptions(this.element, undefined, (error, name) => {
      this.showError(error, [], true);
      changed = changed?.filter((each) => each !== name);
    });
    const isGiven = changed || Object.keys(options).length;
    return changed?.length === 0 || this.session.open(isGiven ? options : undefined);
  }

  #checkAttributes() {
    if (this.look.problems.length) this.showError(this.look.problems.join("; "), [], true);
  }

  #applyChanges() {
    // A game that is still opening gets them once it is ready.
    if (!this.#changed.size || this.#phase === "opening") return;
    const changed = [...this.#changed];
    this.#changed.clear();
    const isMoving = changed.includes("storage-key");
    if (isMoving) {
      const left = this.session;
      this.#session = undefined;
      left.settled().then(() => left.sleep());
    }
    // A host that sets an attribute means it, whatever the player chose before.
    const overruled = changed.filter((name) => this.#phase === "ready" && name in this.session.settings);
    for (const name of overruled) this.session.changeSettings({ [name]: undefined });
    this.applyLook();

    if (this.#phase === "failed" && changed.includes("wasm-src")) this.retry();
    if (this.#phase !== "ready") return this.view.shape(guessShape(this.element));
    if (changed.some((name) => name !== "strings")) {
      this.view.showNotice(undefined);
      this.#checkAttributes();
    }
    const rules = changed.filter((name) => RULE_ATTRIBUTES.includes(name));
    if (isMoving || rules.length) this.#openGame(isMoving ? undefined : rules);
  }

  /** @param {Command} command */
  #run(command) {
    if (this.view.node.querySelector("dialog[open]")) return;
    if (this.#phase === "loading" || this.#phase === "opening") this.#early.push(command);
    else if (this.#phase !== "ready") return;
    else if (command === "undo" || command === "redo") this.travel(command);
    else if (command === "hint" || command === "autoplay") this.askCoach(command, true).catch(() => {});
    else if (command !== "confirm" && !this.tell("intercept", command)) this.move(command);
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
    if (mayBeOld && JSON.stringify(snapshot) === JSON.stringify(this.snapshot)) return;
    this.snapshot = snapshot;
    this.change = change;
    this.tell("noteChange", change);
    this.view.show(change, snapshot);
    if (snapshot.state.moves || snapshot.origin) this.#accompany();
    // Without its card, a game that ends must still offer another.
    if (snapshot.state.over) {
      const { text } = this.look;
      const actions = [{ label: text("tryAgain"), run: () => this.newGame() }];
      this.#accompany().then((has) => has || this.view.showNotice({ text: text("over"), actions }));
    }
    if (this.#phase !== "ready" || change.kind === "blocked") return;
    const detail = { ...snapshot.state, board: snapshot.state.board.map((row) => [...row]) };
    if (change.kind !== "move") return this.#emit("game-change", { ...detail, reason: change.kind });
    this.#emit("game-move", { ...detail, turn: change.turn });
    if (change.wins) this.#emit("game-win", detail);
    if (detail.over) this.#emit("game-over", detail);
  }

  /** @param {Notice} notice */
  #warn(notice) {
    const { text } = this.look;
    const run = () => this.use("keeping", (keeping) => keeping.download());
    if (notice === "recovered") this.view.withdrawNotice(text("unsaved"));
    else if (notice === "grown") this.#accompany().then(() => this.tell("noteGrowth"));
    else this.showError(text(notice), [{ label: text("export"), run }], true);
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
