// All that a feature may see of its element, and do to it. It loads with the first feature.

/** @import { Painter } from "../platform/frames.js" */
/** @import { Direction, GameOptions, Origin, Snapshot } from "../platform/play.js" */
/** @import { Storage } from "../session/collection.js" */
/** @import { Action, Message } from "../ui/card.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Features } from "./features.js" */
/** @import { FeatureName } from "./registry.js" */
import { wordsFor } from "../i18n/words.js";
import { fault, isCancellation } from "../platform/fault.js";
import { Screens } from "./screens.js";

/** The screens that show the coach's view of any position. */
const ANALYSIS = /^(learn\/analysis|analyse=)/;

export class Host {
  screens = new Screens();
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    this.element = controller.element;
    /** The node within the shadow root that holds the whole game. */
    this.root = controller.view.node;
    /** The board, and whatever lies on it. */
    this.frame = controller.view.frame;
    /** Under the header, for a line or a table about the game on the board. */
    this.notes = controller.view.notes;
    this.router = controller.router;
  }

  get look() {
    return this.#controller.look;
  }

  get words() {
    return wordsFor(this.look);
  }

  /** Multiplies every duration; 0 means no motion. */
  get pace() {
    return this.#controller.view.pace;
  }

  get snapshot() {
    return /** @type {Snapshot} */ (this.#controller.play.snapshot);
  }

  /** Whether the host has made every game strict. The snapshot's `isStrict` also covers a daily game's first try. */
  get isStrict() {
    return this.element.hasAttribute("strict");
  }

  /** Whether a strict game is under way, which no other screen may help with. */
  get isLocked() {
    const { moves, over } = this.snapshot.state;
    return this.isStrict && moves > 0 && !over;
  }

  /**
   * @param {string} address
   * @param {Parameters<Screens["get"]>[1]} make Called unless the screen is still there from the last visit.
   * @returns {ReturnType<Screens["get"]>}
   */
  async screen(address, make) {
    if (!(this.isLocked && ANALYSIS.test(address))) return this.screens.get(address, make);
    const replays = await this.feature("replay");
    return this.screens.get("locked", () => replays.locked("learn"));
  }

  /** The last change to the game, for a feature that has loaded since. */
  get change() {
    return this.#controller.play.change;
  }

  /** @returns {Storage} For the functions of session/collection.js. */
  get storage() {
    return this.#session;
  }

  /** Whether games outlast the page. */
  get isStored() {
    return Boolean(this.#session.name);
  }

  get settings() {
    return this.#session.settings;
  }

  get #session() {
    return this.#controller.readySession;
  }

  /**
   * Resolves once they show.
   * @param {Record<string, string | undefined>} changes `undefined` forgets a setting.
   */
  changeSettings(changes) {
    for (const [name, value] of Object.entries(changes))
      this.#session.library.changeSetting(name, value ?? "");
    return this.#controller.applyLook();
  }

  /**
   * @template {FeatureName} Name
   * @param {Name} name
   */
  feature(name) {
    return this.#controller.features.get(name);
  }

  /** @param {Direction} direction */
  move(direction) {
    return this.#session.game.move(direction);
  }

  markAssisted() {
    this.#session.game.markAssisted();
    // Nothing on show changes, so the library reports no change.
    Object.assign(this.snapshot, this.#session.library.snapshot());
  }

  /** Resolves once this tab has what the others have stored. */
  catchUp() {
    this.#session.library.sync();
    return this.#session.settled();
  }

  /** The stored form of the game on the board. */
  get entry() {
    return this.#session.library.entry;
  }

  /** @param {string} name It stands in for the rules in the header. */
  setGameName(name) {
    const { view } = this.#controller;
    view.header.gameName = name;
    view.refresh();
  }

  nextGame() {
    this.#session.library.nextGame();
  }

  goBack() {
    this.#session.library.goBack();
  }

  /**
   * A failure is shown.
   * @type {Features["use"]}
   */
  use = (name, work) => this.#controller.features.use(name, work);

  save() {
    return this.#session.game.save();
  }

  /**
   * Goes on with an unfinished try at this daily game or challenge, or else starts it.
   * @param {string} save
   * @param {Origin} origin
   */
  resumeOrStart(save, origin) {
    this.#session.library.resumeOrStart(save, origin);
    return this.#session.settled();
  }

  /**
   * Puts a game that has been read on the board.
   * @param {{ save: string, checkpoints?: Uint8Array, times?: import("../platform/everything.js").Times | null }} game
   * @param {Origin} origin
   */
  async start({ save, checkpoints, times }, origin) {
    const { library } = this.#session;
    if (!library.start(save, origin, checkpoints)) throw fault("Damaged", "This save does not open.");
    if (times) library.setTimes(times.playedMs, Float64Array.from(times.reachedMs));
    await this.#session.settled();
  }

  /** @param {string} entry */
  reopen(entry) {
    this.#session.library.reopen(entry);
    return this.#session.settled();
  }

  /** @param {import("../board/keyboard.js").Command} command As the player's own key or button would. */
  run(command) {
    this.#controller.play.run(command);
  }

  /** Stops whatever would go on playing behind a sheet. */
  pause() {
    this.#controller.features.callHook("pause");
  }

  /** @param {GameOptions} choice A mode, a size or both. */
  pick(choice) {
    this.#session.library.pick({ mode: this.snapshot.rules.mode, ...choice });
    return this.#session.settled();
  }

  focus() {
    this.#controller.view.focus();
  }

  /** @param {Painter} painter Joins the one frame loop. */
  animate(painter) {
    this.#controller.view.animate(painter);
  }

  /** @param {string} words For a screen reader. */
  say(words) {
    this.#controller.view.say(words);
  }

  /** @param {boolean} isQuiet Whether ordinary moves go unspoken. */
  quieten(isQuiet) {
    this.#controller.view.speech.isQuiet = isQuiet;
  }

  /**
   * @param {string} [text] Without it, the notice goes.
   * @param {Action[]} [actions]
   * @param {boolean} [lasts] An offer stays until it is dismissed. Mere news goes with the next move.
   */
  showNotice(text, actions = [], lasts = actions.length > 0) {
    this.#controller.view.showNotice(text ? { text, actions } : undefined, lasts);
  }

  /**
   * Shows a notice while some work goes on. Gives the function that takes it away, and brings back any warning that it covered.
   * @param {string} text
   * @param {HTMLProgressElement} control
   * @param {() => void} cancel
   */
  showProgress(text, control, cancel) {
    const { view } = this.#controller;
    const covered = view.noticeLasts ? view.messages.get("notice") : undefined;
    // The notice has no cross, which would hide the work without stopping it.
    view.noticeLasts = true;
    view.messages.show("notice", {
      text,
      control,
      actions: [{ label: this.words.text("cancel"), run: cancel }],
    });
    return () => {
      if (view.messages.get("notice")?.control === control)
        view.showNotice(covered?.control ? undefined : covered, true);
    };
  }

  /**
   * @param {"coach" | "outcome"} kind
   * @param {Message} [message] Without it, the message of that kind goes.
   */
  showMessage(kind, message) {
    this.#controller.view.messages.show(kind, message);
  }

  /** @param {unknown} error Shown in the player's language, and reported to the page unless the player cancelled. */
  showError(error) {
    const words = this.words.explain(error);
    if (isCancellation(error)) this.showNotice(words);
    else this.#controller.showError(words);
  }

  /** @type {Features["showFailure"]} */
  showFailure = (...failure) => this.#controller.features.showFailure(...failure);

  /** The one that is open, if any. */
  get sheet() {
    return this.#controller.view.sheet;
  }
}
