// The game on the table: it chooses which game that is, takes commands, and reports each change.

/** @import { Direction, GameOptions, Rules, Turn } from "./engine.js" */
/** @import { Opened, Store } from "./storage/store.js" */
import { Entry, Game } from "./engine.js";
import { Autosave } from "./storage/autosave.js";

/**
 * @typedef {{ board: number[][], score: number, best: number, moves: number, over: boolean, won: boolean }} State
 * @typedef {{ state: State, rules: Rules, canUndo: boolean, canRedo: boolean, canGoBack: boolean }} Snapshot
 * @typedef {{ kind: "move", turn: Turn, wins: boolean } | { kind: "blocked", direction: Direction }
 *   | { kind: "undo" | "redo" | "start" | "sync" }} Change
 */

export class Table {
  /** @type {Autosave | undefined} */
  #seat;
  /** @type {Promise<void> | undefined} Set while a long game is being read or stored. */
  #busy;
  /** @type {(() => unknown)[]} Commands that came meanwhile. */
  #waiting = [];
  /** @type {string | undefined} The entry of the game that was left for this one. */
  #previous;
  #report;

  /**
   * @param {Store} store
   * @param {(change: Change, snapshot: Snapshot) => void} report
   */
  constructor(store, report) {
    this.store = store;
    this.#report = report;
    store.flushShelf();
  }

  get game() {
    return this.#seated.game;
  }

  get id() {
    return this.#seated.id;
  }

  /** Resolves once no command is waiting. */
  async settled() {
    while (this.#busy) await this.#busy;
  }

  /**
   * Resumes the game in progress that these options describe, or else starts one.
   * @param {GameOptions} options
   * @param {string | null} [slot] Where to look, if not under the options' rules.
   */
  open(options, slot) {
    const fresh = new Game(options);
    this.#inTurn(() => {
      this.#seat?.sleep();
      this.#once(this.store.open(slot ?? this.store.slot(fresh.rules)), (found) => {
        const isWanted =
          found &&
          (options.seed === undefined || found.game.seed === fresh.seed) &&
          (!options.board || `${found.game.startBoard}` === `${fresh.board}`);
        for (const unused of isWanted ? [fresh] : [found?.game, found?.entry]) unused?.free();
        if (isWanted) this.#resume(found, "start");
        else if (slot) this.open(options);
        else this.#begin(fresh, new Entry(fresh, false));
      });
    });
  }

  /** @param {GameOptions} options */
  start(options) {
    const game = new Game(options);
    this.#inTurn(() => this.#begin(game, new Entry(game, false)));
  }

  /** @param {Game} game From elsewhere, so it sets no record. */
  async adopt(game) {
    const entry = new Entry(game, true);
    entry.write(game);
    // A long game might not fit in localStorage, even for a moment.
    const stored = entry.long ? this.store.storePiece(entry, game).then(() => entry.commit()) : undefined;
    this.#inTurn(() =>
      this.#once(
        stored?.catch(() => {}),
        () => this.#begin(game, entry),
      ),
    );
    await this.settled();
  }

  /** @param {string | undefined} text A stored game's entry; by default, that of the game just replaced. */
  async reopen(text = this.#previous) {
    const entry = text && (await this.store.latest(text));
    if (!entry) return;
    const game = entry.restore(entry.pieced ? await this.store.pieces(`${entry.id}:`) : new Map());
    this.#inTurn(() => {
      const occupant = this.store.read(this.store.slot(game.rules))?.entry;
      // It may be in progress already, and further along.
      if (occupant?.id === entry.id) return this.open(game.rules);
      const { id } = entry;
      this.#begin(game, entry);
      this.store.unshelve(id);
    });
    await this.settled();
  }

  /**
   * @param {Direction} direction
   * @returns {Turn | null}
   */
  move(direction) {
    if (this.#defers(() => this.move(direction))) return null;
    const hadWon = this.game.won;
    const turn = this.game.move(direction);
    if (turn) this.#seated.record();
    this.#tell(
      turn ? { kind: "move", turn, wins: this.game.won && !hadWon } : { kind: "blocked", direction },
    );
    return turn;
  }

  /**
   * @param {"undo" | "redo"} kind
   * @returns {boolean}
   */
  travel(kind) {
    if (this.#defers(() => this.travel(kind)) || !this.game[kind]()) return false;
    this.#seated.record();
    this.#tell({ kind });
    return true;
  }

  /** Resolves once this tab has what the others have stored. */
  catchUp() {
    this.#defers(() => {});
    return this.settled();
  }

  markAssisted() {
    this.game.markAssisted();
    this.#seated.record();
  }

  /** Shows what other tabs, or the menu, have stored. */
  sync() {
    if (this.#seat && !this.#defers(() => this.sync())) this.#tell({ kind: "sync" });
  }

  /** For when the game that this one replaced may have been deleted. */
  forgetPrevious() {
    this.#previous = undefined;
    this.sync();
  }

  sleep() {
    this.#inTurn(() => this.#seat?.sleep());
  }

  get #seated() {
    return /** @type {Autosave} */ (this.#seat);
  }

  /**
   * Catches up with other tabs. If that takes time, it keeps the command for afterwards, and says so.
   * @param {() => unknown} command
   */
  #defers(command) {
    const seat = this.#seated;
    if (!this.#busy && seat.isStale()) {
      if (seat.catchUp()) this.#tell({ kind: "sync" });
      else
        this.#once(this.store.open(seat.slot), (found) =>
          found ? this.#resume(found, "sync") : seat.standAlone(),
        );
    }
    if (this.#busy) this.#waiting.push(command);
    return this.#busy !== undefined;
  }

  /** @param {() => unknown} command */
  #inTurn(command) {
    if (this.#busy) this.#waiting.push(command);
    else command();
  }

  /**
   * Uses a value at once if it is there. Otherwise commands wait until it has been used.
   * @template Value
   * @param {Value | Promise<Value>} value
   * @param {(value: Value) => void} use
   */
  #once(value, use) {
    if (!(value instanceof Promise)) return use(value);
    this.#busy = value.then((result) => {
      this.#busy = undefined;
      for (const command of [() => use(result), ...this.#waiting.splice(0)]) {
        try {
          this.#inTurn(command);
        } catch (error) {
          reportError(error);
        }
      }
    });
  }

  /**
   * @param {Opened} opened
   * @param {"start" | "sync"} kind
   */
  #resume(opened, kind) {
    this.#seat?.sleep();
    this.#seat = new Autosave(this.store, opened);
    this.#previous = undefined;
    if (kind === "start") this.store.local.setItem("last", this.#seat.slot);
    this.#tell({ kind });
  }

  /**
   * @param {Game} game
   * @param {Entry} entry
   */
  #begin(game, entry) {
    this.#seat?.sleep();
    const seat = new Autosave(this.store, { game, entry });
    const replaced = this.store.shelve(seat.slot, entry.id);
    const left = this.#seat?.slot ?? seat.slot;
    // Two taps on New game still lead back to the game that mattered.
    if (left === seat.slot) this.#previous = replaced ?? this.#previous;
    else this.#previous = (replaced && this.store.local.getItem(left)) ?? undefined;
    this.#seat = seat;
    seat.write();
    this.store.local.setItem("last", seat.slot);
    this.#tell({ kind: "start" });
  }

  /** @param {Change} change */
  #tell(change) {
    const { board, score, moves, over, won, canUndo, canRedo } = this.game;
    const state = { board, score, best: this.#seated.keepBest(), moves, over, won };
    // A stray swipe or two should not take away the way back.
    const canGoBack = this.#previous !== undefined && moves < 3;
    this.#report(change, { state, rules: this.#seated.rules, canUndo, canRedo, canGoBack });
  }
}
