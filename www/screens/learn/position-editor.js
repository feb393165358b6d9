// Sets the analysis board's tiles: a button over each cell, a choice of what a tap places, and the rules.

/** @import { Words } from "../../i18n/words.js" */
/** @import { GameOptions, Mode, Rules } from "../../types/core.js" */
import { html, setAttribute } from "../../ui/dom.js";
import { MODES, sideLists, TILES } from "../../ui/rule-choices.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class PositionEditor {
  /** It lies over the board. */
  cells = html("div", { class: "cells", role: "group", keydown: (event) => this.#onKeyDown(event) });
  /** @type {number[][]} */
  #board = [];
  /** The digits typed on the cell that has the focus. */
  #typed = "";
  #size;
  /** @type {HTMLSelectElement} */
  #mode;
  #tile;
  /** @type {HTMLTextAreaElement} */
  #field;
  #words;
  #set;

  /**
   * @param {Words} words
   * @param {object} actions
   * @param {(row: number, col: number, value: number) => void} actions.set
   * @param {(options: GameOptions) => void} actions.start
   * @param {() => void} actions.read Called when `position` has changed.
   * @param {(position: string) => void} actions.paste Called when a paste has filled the field.
   */
  constructor(words, { set, start, read, paste }) {
    const { text } = words;
    this.#words = words;
    /** @type {typeof set} Setting tiles by hand discards a typed position. */
    this.#set = (row, col, value) => {
      this.position = "";
      set(row, col, value);
    };
    this.cells.ariaLabel = text("board");
    this.#tile = html(
      "select",
      { id: "tile" },
      html("option", { value: "" }, text("doubling")),
      html("option", { value: 0 }, text("empty")),
      ...TILES.map((value) => html("option", {}, String(value))),
    );
    /** @param {number[][]} board */
    const restart = (board) => start({ mode: /** @type {Mode} */ (this.#mode.value), board });
    const empty = () => {
      const { rows, cols } = this.#size.read();
      this.position = "";
      restart(Array.from({ length: rows }, () => Array(cols).fill(0)));
    };
    this.#mode = html(
      "select",
      { "aria-label": text("mode"), change: () => restart(this.#board) },
      ...MODES.map((mode) => html("option", { value: mode }, text(mode))),
    );
    this.#size = sideLists(words, empty);
    const clear = html("button", { click: empty }, text("clearBoard"));
    this.#field = html("textarea", {
      rows: 2,
      dir: "ltr",
      "aria-label": text("typePosition"),
      placeholder: text("typePosition"),
      change: read,
      input: ({ inputType }) => inputType === "insertFromPaste" && paste(this.position),
    });
    this.node = html(
      "section",
      {},
      html("div", { class: "field" }, html("label", { for: "tile" }, text("tapPlaces")), this.#tile),
      ...this.#size.nodes,
      html("div", { class: "choices" }, this.#mode, clear),
      this.#field,
    );
  }

  /** What is typed or pasted in the field. */
  get position() {
    return this.#field.value;
  }

  set position(position) {
    this.#field.value = position;
  }

  /** @param {{ board: number[][], rules: Rules }} position */
  show({ board, rules: { mode, rows, cols } }) {
    const values = board.flat();
    if (values.length !== this.cells.childElementCount || cols !== this.#board[0]?.length)
      this.cells.replaceChildren(
        ...values.map((_, index) => this.#cell(Math.floor(index / cols), index % cols)),
      );
    this.#board = board;
    this.#mode.value = mode;
    this.#size.show({ rows, cols });
    const { text } = this.#words;
    for (const [index, value] of values.entries()) {
      const place = {
        row: Math.floor(index / cols) + 1,
        col: (index % cols) + 1,
        value: value || text("empty"),
      };
      setAttribute(this.cells.children[index], "aria-label", text("cellAt", place));
    }
  }

  focus() {
    /** @type {HTMLElement} */ (this.cells.querySelector('[tabindex="0"]')).focus();
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  #cell(row, col) {
    const click = () => {
      const doubled = this.#board[row][col] * 2 || 2;
      this.#set(
        row,
        col,
        this.#tile.value ? Number(this.#tile.value) : TILES.includes(doubled) ? doubled : 0,
      );
    };
    // Tab stops at one cell only: the last that had the focus.
    const focus = () => {
      this.#typed = "";
      for (const each of this.cells.children) setAttribute(each, "tabindex", each === button ? 0 : -1);
    };
    /** @type {HTMLElement} */
    const button = html("button", { tabindex: row + col ? -1 : 0, click, focus });
    return button;
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [cells, cols] = [[...this.cells.querySelectorAll("button")], this.#board[0].length];
    const index = cells.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const [row, col, step] = [Math.floor(index / cols), index % cols, Reflect.get(STEPS, event.key)];
    if (step) {
      if (this.#board[row + step[0]]?.[col + step[1]] !== undefined)
        cells[index + step[0] * cols + step[1]].focus();
    } else if (/^(\d|Backspace|Delete)$/.test(event.key)) {
      // The first digits are enough: 5 gives 512, and 25 gives 256.
      const starting = (/** @type {string} */ digits) => TILES.find((value) => `${value}`.startsWith(digits));
      this.#typed = starting(this.#typed + event.key) ? this.#typed + event.key : event.key;
      this.#set(row, col, starting(this.#typed) ?? 0);
    } else return;
    event.preventDefault();
  }
}
