// The Embed page's form. Each field writes to the choices, and `show` reads them back.

/** @import { EmbedText } from "./index.js" */
/** @import { Choices } from "./choices.js" */
import { LANGUAGES, nameOf } from "../../i18n/languages.js";
import { html } from "../../ui/dom.js";
import { MODES, SIDES, TILES } from "../../ui/rule-choices.js";
import { boardOf, newStorageKey, PURPOSES, USUAL_CONTROLS } from "./choices.js";
import { WAYS } from "./snippets.js";

const BRAND = "--t48-brand";
const SURFACES = /** @type {const} */ (["board", "cell", "score", "accent", "panel"]);
export const CONTROLS = /** @type {const} */ ([...USUAL_CONTROLS, "arrows", "autoplay", "daily", "learn"]);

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
    this.purposes = this.#purposes();
    this.choosing = [
      ...this.#mainFields(),
      html("details", {}, html("summary", {}, text("moreChoices")), ...this.#otherFields()),
    ];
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

  #purposes() {
    const [choices, text] = [this.#choices, this.#text];
    const cards = /** @type {(keyof typeof PURPOSES)[]} */ (Object.keys(PURPOSES)).map((purpose) => {
      const about = html("span", { class: "note" }, text(`${purpose}PurposeHint`));
      return this.#tick(
        html("span", {}, html("b", {}, text(`${purpose}Purpose`)), " ", about),
        { type: "radio", name: "purpose" },
        () => choices.purpose === purpose,
        () => {
          Object.assign(choices, { purpose, ...structuredClone(PURPOSES[purpose]) });
          // A contest is nothing without a prize, so it starts with one to change.
          if (purpose === "contest") choices.prize ||= text("prizeExample");
          else if (choices.prize === text("prizeExample")) choices.prize = "";
        },
      );
    });
    return html("fieldset", { class: "purposes" }, html("legend", {}, text("choosePurpose")), ...cards);
  }

  /** The few that the purpose needs. */
  #mainFields() {
    const [choices, text] = [this.#choices, this.#text];
    /** @type {(purposes: string[], node: HTMLElement) => HTMLElement} */
    const only = (purposes, node) => this.#when(() => purposes.includes(choices.purpose), node);
    const modes = MODES.map((mode) => [mode, text(mode)]);
    const targets = TILES.slice(1).map((value) => [`${value}`, `${value}`]);
    const prize = this.#field("prize", text("prize"), text("prizeExample"));
    prize.className = "wide";
    const contests = html("a", { href: "manual/contests.html" }, text("contestLink"));
    return [
      html("h2", {}, text("chooseDetails")),
      html(
        "div",
        { class: "fields" },
        this.#field("mode", text("mode"), modes),
        this.#side("rows"),
        this.#side("cols"),
      ),
      only(["position"], this.#position()),
      only(
        ["position", "contest"],
        html(
          "div",
          { class: "fields" },
          this.#field("target", text("target"), [["", text("autoTheme")], ...targets]),
          prize,
        ),
      ),
      only(["contest"], html("p", { class: "note" }, text("contestHint"), " ", contests)),
      html("div", { class: "fields" }, this.#field("heading", text("heading"), "2048"), this.#brand()),
    ];
  }

  /** @param {"rows" | "cols"} name */
  #side(name) {
    const choose = () => {
      const size = { ...this.#shape, [name]: Number(list.value) };
      this.#choices.size = `${size.rows}x${size.cols}`;
      this.#changed();
    };
    const list = html(
      "select",
      { name, input: choose },
      ...SIDES.map((side) => html("option", {}, `${side}`)),
    );
    this.#fieldUpdaters.push(() => {
      list.value = `${this.#shape[name]}`;
    });
    return html("label", {}, this.#text(name), list);
  }

  #brand() {
    const choices = this.#choices;
    const choose = () => {
      choices.colours[BRAND] = input.value;
      this.#changed();
    };
    const remove = () => {
      delete choices.colours[BRAND];
      input.focus();
      this.#changed();
    };
    const input = html("input", { type: "color", name: BRAND, input: choose });
    this.#fieldUpdaters.push(() => {
      input.value = choices.colours[BRAND] ?? this.#colourOf("board");
    });
    const remover = html("button", { type: "button", click: remove }, this.#text("removeBrand"));
    return html(
      "div",
      { class: "brand" },
      html("label", {}, this.#text("brandColour"), input),
      this.#when(() => BRAND in choices.colours, remover),
    );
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

  #otherFields() {
    const [choices, text] = [this.#choices, this.#text];
    const auto = ["", text("autoTheme")];
    const themes = /** @type {const} */ (["light", "dark", "contrast"]).map((each) => [
      each,
      text(`${each}Theme`),
    ]);
    const motions = /** @type {const} */ (["slow", "fast", "off"]).map((each) => [
      each,
      text(`${each}Motion`),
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
      html(
        "div",
        { class: "fields" },
        this.#field("theme", text("theme"), [auto, ...themes]),
        this.#field("lang", text("language"), [auto, ...LANGUAGES.map((tag) => [tag, nameOf(tag)])]),
        this.#field("motion", text("motion"), [["", text("normalMotion")], ...motions]),
        this.#field("seed", text("seed"), text("random")),
        this.#field("pictures", text("tiles"), pictures),
        this.#when(() => choices.pictures === "own", address),
      ),
      this.#colours(),
      html("fieldset", {}, html("legend", {}, text("show")), ...controls),
      this.#flag("strict", text("strictChoice")),
      this.#flag("saves", text("saveGames")),
      this.#when(() => choices.saves, this.#storageName()),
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
      { open: Object.keys(choices.colours).some((property) => property !== BRAND) },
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
   * @param {"strict" | "saves"} name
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
   * @param {string | Node} label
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
