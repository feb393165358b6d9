// One element's features: it loads each when it is first wanted, and passes requests on to it.

/** @import { DownloadError } from "../platform/downloads.js" */
/** @import { Source } from "../session/read-game.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Host } from "./host.js" */
/** @import { ScreenFeature } from "./router.js" */
/** @import { Feature, FeatureName, Hooks } from "./registry.js" */
import { explainLoading } from "../i18n/explain-loading.js";
import { failImport } from "../platform/downloads.js";
import { FEATURES, PLAY_FEATURES } from "./registry.js";

/** Autoplay must not ask a failing server for the same files at every move. */
const RETRY_MS = 30_000;

export class Features {
  /** @type {Host | undefined} */
  #host;
  /** @type {Partial<Record<FeatureName, Hooks>>} */
  #instances = {};
  /** @type {Promise<unknown> | undefined} */
  #playFeatures;
  #playFeaturesRetryAt = 0;
  /** @type {Promise<unknown>} */
  #lastLoad = Promise.resolve();
  /** What the player was last told of a failure that another try may mend. */
  #failure = "";
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  /**
   * @template {FeatureName} Name
   * @param {Name} name
   * @returns {Promise<Feature<Name>>}
   */
  async get(name) {
    const controller = this.#controller;
    const download = Promise.all([FEATURES[name](), import("./host.js")]).catch(failImport);
    const [[feature, { Host }]] = await Promise.all([download, controller.ready]);
    this.#host ??= new Host(controller);
    this.#instances[name] ??= /** @type {Hooks} */ (new feature.default(this.#host));
    return /** @type {Feature<Name>} */ (this.#instances[name]);
  }

  /**
   * Loads a feature and runs `work` on it. A failure is shown to the player, and not thrown.
   * @template {FeatureName} Name
   * @param {Name} name
   * @param {(feature: Feature<Name>) => unknown} work
   */
  use(name, work) {
    if (!this.#instances[name]) this.#withdrawFailure();
    this.get(name)
      .then(work, (error) => this.showFailure(error, () => this.use(name, work)))
      .catch((error) => this.#host?.showError(error));
  }

  /**
   * @param {ScreenFeature} name
   * @param {string} address
   */
  async screen(name, address) {
    const feature = await this.get(name);
    return /** @type {Host} */ (this.#host).screen(address, () => feature.screen(address));
  }

  forgetScreens() {
    this.#host?.screens.clear();
  }

  /**
   * Calls this hook of every feature that has loaded. Stops at the first that returns `true`, and says whether one did.
   * @template {keyof Hooks} Name
   * @param {Name} hook
   * @param {Parameters<Required<Hooks>[Name]>[0]} [value]
   */
  callHook(hook, value) {
    return Object.values(this.#instances).some((each) => each[hook]?.(/** @type {never} */ (value)) === true);
  }

  /**
   * Loads the `PLAY_FEATURES` in the background, and resolves to a truthy value if they are running. The game plays
   * without them, so a failure is not shown. A finished game always tries again, because it needs its result card.
   */
  loadPlayFeatures() {
    const mayTry = this.#controller.play.snapshot?.state.over || Date.now() >= this.#playFeaturesRetryAt;
    if (!this.#playFeatures && !mayTry) return Promise.resolve();
    this.#playFeatures ??= Promise.all(PLAY_FEATURES.map((name) => this.get(name))).catch(({ problem }) => {
      this.#playFeatures = undefined;
      // An offer to reload that the player has dismissed must not keep coming back.
      this.#playFeaturesRetryAt = problem === "outdated" ? Number.POSITIVE_INFINITY : Date.now() + RETRY_MS;
    });
    return this.#playFeatures;
  }

  /** @param {Source} source Loads run in the order asked for, so the last one stays. */
  load(source) {
    const controller = this.#controller;
    const load = this.#lastLoad.then(async () => {
      await controller.ready;
      // A save of up to some 30,000 moves replays within a frame or two. Other input needs the import feature.
      const isShort = typeof source === "string" && /^t48g[\w-]{0,9999}$/.test(source);
      if (isShort && controller.readySession.library.start(source, "imported"))
        await controller.session.settled();
      else await (await this.get("import")).load(source);
    });
    this.#lastLoad = load.catch(() => {});
    return load;
  }

  /**
   * Opens the viewer, on the current game unless another is given. A failure is shown, and then thrown.
   * @param {Source} [source]
   */
  async replay(source) {
    await this.#controller.ready;
    try {
      await (await this.get("replay")).open(source);
    } catch (error) {
      this.showFailure(error, () => this.replay(source).catch(() => {}));
      throw error;
    }
  }

  /**
   * Gives `null` if the player has moved on by the time that the coach has loaded.
   * A failure is shown, and then thrown.
   * @param {"hint" | "autoplay"} task
   * @param {boolean} [isFromPlayer] A player is first asked to confirm, since help ends the game's records.
   */
  async askCoach(task, isFromPlayer) {
    const controller = this.#controller;
    const { snapshot } = controller.play;
    this.#withdrawFailure();
    try {
      const assistant =
        /** @type {Feature<"assistant">} */ (this.#instances.assistant) ?? (await this.#loadAssistant());
      const isWanted = snapshot === controller.play.snapshot && controller.element.isConnected;
      return (isWanted && (await assistant[task](isFromPlayer))) || null;
    } catch (error) {
      this.showFailure(error, () => this.askCoach(task, isFromPlayer).catch(() => {}), "coachFailed");
      throw error;
    }
  }

  #withdrawFailure() {
    this.#controller.view.withdrawNotice(this.#failure);
  }

  #loadAssistant() {
    const { view, look } = this.#controller;
    if (look.hasCardRoom) view.messages.show("coach", { text: look.text("thinking") });
    return this.get("assistant").finally(() => view.messages.show("coach"));
  }

  /**
   * @param {unknown} error
   * @param {() => unknown} retry It is offered if a download has failed.
   * @param {"menuFailed" | "coachFailed"} [key]
   */
  showFailure(error, retry, key = "menuFailed") {
    const { look, view } = this.#controller;
    const { problem } = /** @type {DownloadError} */ (error);
    const cause = this.#host?.words.explain(error) ?? explainLoading(error, look.text);
    const run = () => {
      view.showNotice(undefined);
      retry();
    };
    const actions = problem === "offline" ? [{ label: look.text("retry"), run }] : [];
    const message = problem ? cause : look.text(key, { cause });
    this.#failure = problem === "outdated" ? "" : message;
    this.#controller.showError(message, actions, problem === "outdated");
  }
}
