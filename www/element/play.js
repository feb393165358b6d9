// The way of a move. A key or a swipe calls `Game.move`, and the turn comes back to `show`, which has the
// board paint it in the next animation frame.

/** @import { Command } from "../board/keyboard.js" */
/** @import { Change, Snapshot } from "../platform/play.js" */
/** @import { Controller } from "./controller.js" */
import { isOffered, listenToKeys } from "../board/keyboard.js";
import { listenToSwipes } from "../board/pointer.js";
import { sleep, wake } from "../platform/frames.js";

export class Play {
  /** @type {Snapshot | undefined} The game as it was last shown. */
  snapshot;
  /** @type {Change | undefined} The change that led to it. */
  change;
  /** @type {Command[]} Input that came while the game was loading. */
  #early = [];
  /** @type {number | undefined} Read once for each change, since a media query is too slow for every frame. */
  #pace;
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  /**
   * @param {Window} ownerWindow
   * @param {AbortSignal} signal Stops the listening.
   */
  listen(ownerWindow, signal) {
    const { element, view, look } = this.#controller;
    /** @type {Parameters<typeof listenToKeys>[2]} */
    const press = (command, isRepeat) => {
      if (this.#controller.router.address) return false;
      if (command === "confirm") return !isRepeat && this.#confirm();
      if (!isOffered(command, look.controls)) return false;
      if (!(isRepeat && ["hint", "autoplay", "new"].includes(command))) this.run(command);
      return true;
    };
    listenToKeys(element, element, press, signal);
    listenToSwipes(view.frame, element, this.run, signal);
    if (look.keys === "page") {
      listenToKeys(ownerWindow, element, press, signal);
      listenToSwipes(ownerWindow, element, this.run, signal);
    }
  }

  /** @param {Command} command The player's, from a key, a swipe or a button. */
  run = (command) => {
    const controller = this.#controller;
    const { features, view, router, phase } = controller;
    if (router.address || view.sheet) return;
    if (phase === "loading" || phase === "opening") this.#early.push(command);
    if (phase !== "ready" || command === "confirm" || features.callHook("refuse", command)) return;

    const { game, library } = controller.readySession;
    if (command === "undo") game.undo();
    else if (command === "redo") game.redo();
    else if (command === "new") library.nextGame();
    else if (command === "hint" || command === "autoplay") features.askCoach(command, true).catch(() => {});
    else if (!features.callHook("intercept", command)) game.move(command);
  };

  /** Does the main thing on offer, for a remote that has no Tab. Says whether there was one. */
  #confirm() {
    const { mainAction } = this.#controller.view.messages.card;
    const action = mainAction?.run ?? (this.snapshot?.state.over && (() => this.run("new")));
    if (action) action();
    return Boolean(action);
  }

  /** Runs the input that came while the game was loading, or drops it if loading has failed. */
  runEarlyInput() {
    for (const command of this.#early.splice(0)) this.run(command);
  }

  /**
   * Called for every change that the library reports, whoever made it.
   * @param {Change} change
   * @param {Snapshot} snapshot
   */
  show(change, snapshot) {
    const { view, features } = this.#controller;
    const before = this.snapshot?.state.board;
    [this.snapshot, this.change] = [snapshot, change];
    features.callHook("noteChange", change);
    view.show(change, snapshot);
    if (change.kind === "blocked") view.board.showBlocked(change.direction);
    else if (change.kind === "move") view.board.show(snapshot.state.board, change.turn, before);
    else view.board.show(snapshot.state.board);
    this.#requestFrame();
  }

  /** Paints the board afresh, for a new language or speed. */
  repaint() {
    if (!this.snapshot) return;
    this.#controller.view.board.show(this.snapshot.state.board);
    this.#requestFrame();
  }

  stop() {
    sleep(this.#paint);
  }

  #requestFrame() {
    const { view } = this.#controller;
    this.#pace = undefined;
    if (view.node.isConnected) wake(this.#paint, view.node);
  }

  /** @param {number} now Says whether tiles are still moving. */
  #paint = (now) => {
    const { view, look } = this.#controller;
    this.#pace ??= view.pace;
    if (this.snapshot) view.shape(this.snapshot.rules);
    return view.board.paint(now, this.#pace, look.text);
  };
}
