// All that a feature may see of its element, and do to it. It loads with the first feature.

/** @import { Painter } from "../platform/frames.js" */
/** @import { Direction, GameOptions, Origin, Snapshot } from "../platform/play.js" */
/** @import { Storage } from "../session/collection.js" */
/** @import { Action } from "../ui/message.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Features } from "./features.js" */
/** @import { FeatureName } from "./registry.js" */
import { wordsFor } from "../i18n/words.js";

export class Host {
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    this.element = controller.element;
    /** The node within the shadow root that holds the whole game. */
    this.root = controller.view.node;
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

  /** @param {string} text It stands in for the line that explains the mode. */
  setCaption(text) {
    const { view } = this.#controller;
    if (view.caption === text) return;
    view.caption = text;
    view.refresh();
  }

  /** Opens the review of the game on the board. A failure is shown. */
  review() {
    this.#controller.features.replay(undefined, { reviews: true }).catch(() => {});
  }

  nextGame() {
    this.#controller.nextGame();
  }

  undo() {
    this.#session.game.undo();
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
    if (!library.start(save, origin, checkpoints)) throw new Error("This save does not open.");
    if (times) library.setTimes(times.playedMs, Float64Array.from(times.reachedMs));
    await this.#session.settled();
  }

  /** @param {string} entry */
  reopen(entry) {
    this.#session.library.reopen(entry);
    return this.#session.settled();
  }

  /** As the player's own key or button would. A failure is shown. */
  toggleAutoplay() {
    this.#controller.features.askCoach("autoplay", true).catch(() => {});
  }

  /** Stops whatever would go on playing behind a dialog. */
  pause() {
    this.#controller.features.callHook("pause");
  }

  /** @param {GameOptions} choice A mode, a size or both. */
  pick(choice) {
    this.#controller.pick(choice);
    return this.#session.settled();
  }

  /**
   * Opens the viewer. A failure is shown, and then thrown.
   * @param {string} save
   * @param {string} [entry] Given for one of the player's own games.
   */
  watch(save, entry) {
    return this.#controller.features.replay(save, entry ? { entry } : {});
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
   * @param {Action[]} [actions] An offer stays when another game starts. Mere news goes.
   */
  showNotice(text, actions = []) {
    this.#controller.view.showNotice(text ? { text, actions } : undefined, actions.length > 0);
  }

  /** @param {unknown} error Shown in the player's language, and reported to the page. */
  showError(error) {
    this.#controller.showError(this.words.explain(error));
  }

  closeDialogs() {
    this.#controller.view.closeDialogs();
  }
}
