// The player's settings. Each takes effect at once.

/** @import { Menu } from "./context.js" */
import { html } from "../element/dom.js";

/** @param {Menu} menu */
export function settingsPanel(menu) {
  const { controller } = menu;
  const { text } = menu.words;
  const { look, store, host } = controller;

  /**
   * @param {string} name
   * @param {string} label
   * @param {string} value
   * @param {string[][]} options Values with their labels. The value "" forgets the setting.
   */
  const field = (name, label, value, options) => {
    const change = () => {
      store.changeSettings({ [name]: select.value || undefined });
      controller.dress();
      menu.redraw();
    };
    const choices = options.map(([each, words]) =>
      html("option", { value: each, selected: each === value }, words),
    );
    const select = html("select", { id: name, change }, ...choices);
    return html("div", { class: "field" }, html("label", { for: name }, label), select);
  };

  const themes = /** @type {const} */ (["auto", "light", "dark", "contrast"]);
  const motions = /** @type {const} */ (["slow", "normal", "fast", "off"]);
  const hostPictures = host.getAttribute("tile-images")?.includes("{value}")
    ? [["", text("hostPictures")]]
    : [];
  return [
    field(
      "theme",
      text("theme"),
      look.theme,
      themes.map((each) => [each, text(`${each}Theme`)]),
    ),
    field("tile-images", text("tiles"), look.pictures || "none", [
      ...hostPictures,
      ["none", text("digits")],
      ["garden", text("garden")],
    ]),
    field(
      "motion",
      text("motion"),
      look.motion,
      motions.map((each) => [each, text(`${each}Motion`)]),
    ),
    field("arrows", text("arrows"), look.controls.includes("arrows") ? "on" : "off", [
      ["off", text("off")],
      ["on", text("on")],
    ]),
    field("lang", text("language"), store.settings.lang ?? "", [
      ["", text("autoTheme")],
      ["en", "English"],
      ["zh-Hans", "简体中文"],
    ]),
  ];
}
