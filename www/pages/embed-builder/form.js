// The Embed page's form. Each field writes to the choices, and `show` reads them back.

/** @import { EmbedText } from "./index.js" */
/** @import { Choices } from "./choices.js" */
import { LANGUAGES, nameOf } from "../../i18n/languages.js";
import { html } from "../../ui/dom.js";
import { MODES, SIDES, TILES } from "../../ui/rule-choices.js";
import { boardOf, newStorageKey, USUAL_CONTROLS } from "./choices.js";
import { WAYS } from "./snippets.js";

const SURFACES = /** @type {const} */ (["board", "cell", "score", "accent", "panel"]);
const CONTROLS = /** @type {const} */ ([...USUAL_CONTROLS, "arrows", "autoplay", "daily", "learn"]);

export class Form {
  /** @type {(() => void)[]} Each brings one field up to date. */
  #fieldUpdaters = [];
  #cells = html("div", { class: "position", role: "group", translate: "no" });
  #shape = { rows: 4, cols: 4 };
  #choices;
  #text;
  #changed;
  #colourOf;

  /**
   * @param {Choices} choices
   * @param {EmbedText} text
   * @param {() => void} changed
   * @param {(property: string) => string} colourOf What the preview has now, as #rrggbb.
   */
  constructor(choices, text, changed, colourOf) {
    this.#choices = choices;
    this.#text = text;
    this.#changed = changed;
    this.#colourOf = colourOf;
    this.choosing = [...this.#gameFields(), ...this.#lookFields()];
    const ways = /** @type {(keyof typeof WAYS)[]} */ (Object.keys(WAYS)).map((way) =>
      this.#tick(
        text(`${way}Way`),
        { type: "radio", name: "way" },
        () => choices.way === way,
        () => {
          choices.way = way;
        },
      ),
    );
    this.ways = html("fieldset", {}, html("legend", {}, text("method")), ...ways);
  }

  /** @param {{ rows: number, cols: number }} shape */
  show(shape = this.#shape) {
    this.#shape = shape;
    for (const show of this.#fieldUpdaters) show();
  }

  #gameFields() {
    const [choices, text] = [this.#choices, this.#text];
    const modes = MODES.map((mode) => [mode, text(mode)]);
    const sizes = SIDES.flatMap((rows) => SIDES.map((cols) => [`${rows}x${cols}`, `${rows}×${cols}`]));
    return [
      html("h2", {}, text("chooseGame")),
      html(
        "div",
        { class: "fields" },
        this.#field("mode", text("mode"), modes),
        this.#field("size", text("size"), [["", text("autoTheme")], ...sizes]),
        this.#field("seed", text("seed"), text("random")),
      ),
      this.#flag("setsBoard", text("setPosition")),
      this.#when(() => choices.setsBoard, this.#position()),
      this.#flag("saves", text("saveGames")),
      this.#when(() => choices.saves, this.#storageName()),
    ];
  }

  #storageName() {
    const text = this.#text;
    const rename = () => {
      this.#choices.storageKey = newStorageKey();
      this.#changed();
    };
    return html(
      "div",
      {},
      html("div", { class: "fields" }, this.#field("storageKey", text("storageKey"), "")),
      html("p", {}, text("storageKeyHint")),
      html("button", { type: "button", click: rename }, text("newStorageKey")),
    );
  }

  #lookFields() {
    const [choices, text] = [this.#choices, this.#text];
    const auto = ["", text("autoTheme")];
    const themes = /** @type {const} */ (["light", "dark", "contrast"]).map((each) => [
      each,
      text(`${each}Theme`),
    ]);
    const pictures = [
      ["", text("digits")],
      ["garden", text("garden")],
      ["own", text("ownPictures")],
    ];
    const address = this.#field("picturesUrl", text("picturesUrl"), "https://example.org/{value}.png");
    address.className = "wide";
    const controls = CONTROLS.map((name) =>
      this.#tick(
        text(`${name}Control`),
        { type: "checkbox" },
        () => choices.controls.includes(name),
        (isOn) => {
          choices.controls = CONTROLS.filter((each) =>
            each === name ? isOn : choices.controls.includes(each),
          );
        },
      ),
    );
    return [
      html("h2", {}, text("chooseLook")),
      html(
        "div",
        { class: "fields" },
        this.#field("theme", text("theme"), [auto, ...themes]),
        this.#field("lang", text("language"), [auto, ...LANGUAGES.map((tag) => [tag, nameOf(tag)])]),
        this.#field("heading", text("heading"), "2048"),
        this.#field("pictures", text("tiles"), pictures),
        this.#when(() => choices.pictures === "own", address),
      ),
      this.#colours(),
      html("fieldset", {}, html("legend", {}, text("show")), ...controls),
    ];
  }

  #position() {
    const text = this.#text;
    const tiles = TILES.map((value) => html("option", {}, `${value}`));
    const tile = html("select", { name: "tile" }, html("option", { value: "" }, text("doubling")), ...tiles);
    /** @type {(row: number, col: number) => void} */
    const tap = (row, col) => {
      const values = this.#choices.tiles[row];
      const next = Number(tile.value) || values[col] * 2 || 2;
      values[col] = next === values[col] || (!tile.value && next > 2048) ? 0 : next;
      this.#changed();
    };
    this.#cells.ariaLabel = text("setPosition");
    this.#fieldUpdaters.push(() => {
      const { rows, cols } = this.#shape;
      const cells = this.#cells;
      if (cells.dataset.size !== `${rows}x${cols}`) {
        cells.dataset.size = `${rows}x${cols}`;
        cells.style.setProperty("--cols", `${cols}`);
        const button = (/** @type {number} */ at) =>
          html("button", { type: "button", click: () => tap(Math.floor(at / cols), at % cols) });
        cells.replaceChildren(...Array.from({ length: rows * cols }, (_, at) => button(at)));
      }
      for (const [at, value] of boardOf(this.#choices, this.#shape).flat().entries()) {
        const place = { row: Math.floor(at / cols) + 1, col: (at % cols) + 1, value: value || text("empty") };
        Object.assign(cells.children[at], { textContent: value || "", ariaLabel: text("cellAt", place) });
      }
    });
    return html(
      "div",
      {},
      html("div", { class: "fields" }, html("label", {}, text("tapPlaces"), tile)),
      this.#cells,
    );
  }

  #colours() {
    const [choices, text] = [this.#choices, this.#text];
    /** @type {(name: string, label: string) => HTMLElement} */
    const colour = (name, label) => {
      const property = `--t48-${name}`;
      const choose = () => {
        choices.colours[property] = input.value;
        this.#changed();
      };
      const input = html("input", { type: "color", name: property, input: choose });
      this.#fieldUpdaters.push(() => {
        input.value = choices.colours[property] ?? this.#colourOf(name);
      });
      return html("label", {}, input, label);
    };
    const reset = () => {
      choices.colours = {};
      this.#changed();
    };
    const surfaces = SURFACES.map((name) => colour(name, text(`${name}Colour`)));
    const tiles = TILES.slice(0, 11).map((value) => colour(`tile-${value}`, `${value}`));
    return html(
      "details",
      { open: Object.keys(choices.colours).length > 0 },
      html("summary", {}, text("colours")),
      html("div", { class: "colours" }, ...surfaces, ...tiles),
      html("button", { type: "button", click: reset }, text("resetColours")),
    );
  }

  /**
   * @param {{ [Name in keyof Choices]: Choices[Name] extends string ? Name : never }[keyof Choices]} name
   * @param {string} label
   * @param {string[][] | string} offer A list's values with their labels, or a text field's placeholder.
   */
  #field(name, label, offer) {
    const field =
      typeof offer === "string"
        ? html("input", {
            name,
            placeholder: offer,
            maxlength: 500,
            autocapitalize: "off",
            spellcheck: "false",
          })
        : html("select", { name }, ...offer.map(([value, words]) => html("option", { value }, words)));
    field.addEventListener("input", () => {
      this.#choices[name] = field.value;
      this.#changed();
    });
    this.#fieldUpdaters.push(() => {
      if (field.value !== this.#choices[name]) field.value = this.#choices[name];
    });
    return html("label", {}, label, field);
  }

  /**
   * @param {"setsBoard" | "saves"} name
   * @param {string} label
   */
  #flag(name, label) {
    return this.#tick(
      label,
      { type: "checkbox", name },
      () => this.#choices[name],
      (isOn) => {
        this.#choices[name] = isOn;
      },
    );
  }

  /**
   * @param {string} label
   * @param {Record<string, string>} attributes
   * @param {() => boolean} isOn
   * @param {(isOn: boolean) => void} turn
   */
  #tick(label, attributes, isOn, turn) {
    const box = html("input", attributes);
    box.addEventListener("input", () => {
      turn(box.checked);
      this.#changed();
    });
    this.#fieldUpdaters.push(() => {
      box.checked = isOn();
    });
    return html("label", {}, box, label);
  }

  /**
   * @param {() => boolean} isWanted
   * @param {HTMLElement} node
   */
  #when(isWanted, node) {
    this.#fieldUpdaters.push(() => {
      node.hidden = !isWanted();
    });
    return node;
  }
}
