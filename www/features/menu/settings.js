// The player's settings. Each takes effect at once.

/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { Settings } from "../../platform/play.js" */
/** @import { TabbedDialog } from "../../ui/tabbed-dialog.js" */
import { LANGUAGES, nameOf } from "../../i18n/languages.js";
import { html } from "../../ui/dom.js";
import { transferSection } from "./transfer.js";

/** @param {TabbedDialog} menu */
export async function settingsPanel(menu) {
  const { host } = menu;
  const { text } = menu.words;
  const { look, element } = host;

  /**
   * @param {string} name
   * @param {string} label
   * @param {string} value
   * @param {string[][]} options Values with their labels. The value "" forgets the setting.
   */
  const field = (name, label, value, options) => {
    const change = async () => {
      await host.changeSettings({ [name]: select.value || undefined });
      menu.redraw();
    };
    const choices = options.map(([each, words]) =>
      html("option", { value: each, selected: each === value }, words),
    );
    const select = html(
      "select",
      { id: name, class: options.every(([each]) => /^(on|off|)$/.test(each)) && "short", change },
      ...choices,
    );
    return html("div", { class: "field" }, html("label", { for: name }, label), select);
  };

  /** @param {keyof Settings & Key} name That of the setting, and of its label. */
  const toggle = (name) =>
    field(name, text(name), host.settings[name] ?? "", [
      ["", text("off")],
      ["on", text("on")],
    ]);

  const themes = /** @type {const} */ (["auto", "light", "dark", "contrast"]);
  const motions = /** @type {const} */ (["slow", "normal", "fast", "off"]);
  const hostPictures = element.getAttribute("tile-images")?.includes("{value}")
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
    toggle("sound"),
    ...("vibrate" in navigator ? [toggle("vibration")] : []),
    ...(/picker|setup/.test(`${look.controls}`) ? [toggle("clock")] : []),
    ...(look.controls.includes("hint")
      ? [toggle("guard"), html("p", { class: "note" }, text("guardNote"))]
      : []),
    field("lang", text("language"), host.settings.lang ?? "", [
      ["", text("autoTheme")],
      ...LANGUAGES.map((tag) => [tag, nameOf(tag)]),
    ]),
    ...(await transferSection(menu)),
  ];
}
