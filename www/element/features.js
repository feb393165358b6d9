// One element's features: it loads each when it is first wanted, and passes requests on to it.

/** @import { DownloadError } from "../platform/downloads.js" */
/** @import { Source } from "../session/read-game.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Host } from "./host.js" */
/** @import { Feature, FeatureName, Hooks } from "./registry.js" */
import { failImport } from "../platform/downloads.js";
import { FEATURES } from "./registry.js";

/** Autoplay must not ask a failing server for the companion at every move. */
const RETRY_MS = 30_000;

export class Features {
  /** @type {Host | undefined} */
  #host;
  /** @type {Partial<Record<FeatureName, Hooks>>} */
  #made = {};
  /** @type {Promise<unknown> | undefined} */
  #companion;
  #companionRetryAt = 0;
  /** @type {Promise<unknown>} */
  #lastLoad = Promise.resolve();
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
    this.#made[name] ??= /** @type {Hooks} */ (new feature.default(this.#host));
    return /** @type {Feature<Name>} */ (this.#made[name]);
  }

  /** @param {FeatureName} name Says whether that feature has loaded. */
  has(name) {
    return name in this.#made;
  }

  /**
   * Uses a feature on the player's behalf, so a failure is shown.
   * @template {FeatureName} Name
   * @param {Name} name
   * @param {(feature: Feature<Name>) => unknown} work
   */
  use(name, work) {
    this.get(name)
      .then(work, (error) => this.#showFailure("menuFailed", error))
      .catch((error) => this.#host?.showError(error));
  }

  /**
   * Calls this hook of every feature that has loaded. Says whether one gave `true`.
   * @template {keyof Hooks} Name
   * @param {Name} hook
   * @param {Parameters<Required<Hooks>[Name]>[0]} [value]
   */
  tell(hook, value) {
    return Object.values(this.#made).some((each) => each[hook]?.(/** @type {never} */ (value)) === true);
  }

  /** Loads the companion. Play needs none of it, so being offline is no news. The end of a game needs its card. */
  accompany() {
    const isDue = this.#controller.snapshot?.state.over || Date.now() >= this.#companionRetryAt;
    if (!this.#companion && !isDue) return Promise.resolve();
    this.#companion ??= this.get("companion").catch(({ problem }) => {
      this.#companion = undefined;
      // An offer to reload that the player has dismissed must not keep coming back.
      this.#companionRetryAt = problem === "outdated" ? Number.POSITIVE_INFINITY : Date.now() + RETRY_MS;
    });
    return this.#companion;
  }

  /** @param {Source} source Loads run in the order asked for, so the last one stays. */
  load(source) {
    const controller = this.#controller;
    const load = this.#lastLoad.then(async () => {
      await controller.ready;
      // Some 30,000 moves of our own replay within a frame or two. All else needs more of the core, or a worker.
      const isShort = typeof source === "string" && /^t48g[\w-]{0,9999}$/.test(source);
      if (isShort && !controller.readySession.give("start", source, "imported"))
        await controller.session.settled();
      else await (await this.get("import")).load(source);
    });
    this.#lastLoad = load.catch(() => {});
    return load;
  }

  /**
   * Opens the viewer, on the current game unless another is given. A failure is shown, and then thrown.
   * @param {Source} [source]
   * @param {{ reviews?: boolean, entry?: string }} [options]
   */
  async replay(source, options) {
    await this.#controller.ready;
    this.tell("rest");
    try {
      await (await this.get("replay")).open(source, options);
    } catch (error) {
      if (this.#host) this.#host.showError(error);
      else this.#controller.showError(this.#explain(/** @type {Error} */ (error)));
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
    const controller = this.#controller;
    const { snapshot } = controller;
    try {
      const assistant =
        /** @type {Feature<"assistant">} */ (this.#made.assistant) ?? (await this.get("assistant"));
      const isWanted = snapshot === controller.snapshot && controller.element.isConnected;
      return (isWanted && (await assistant[task](isPlayers))) || null;
    } catch (error) {
      this.#showFailure("coachFailed", /** @type {Error} */ (error));
      throw error;
    }
  }

  /**
   * @param {"menuFailed" | "coachFailed"} key
   * @param {Error} error
   */
  #showFailure(key, error) {
    this.#controller.showError(this.#controller.look.text(key, { cause: this.#explain(error) }));
  }

  /** @param {DownloadError} error */
  #explain({ problem, message }) {
    return problem ? this.#controller.look.text(problem === "offline" ? "downloadFailed" : problem) : message;
  }
}
