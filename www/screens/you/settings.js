// The player's settings. Each takes effect at once.

/** @import { Key } from "../../i18n/locales/en.js" */
/** @import { Settings } from "../../platform/play.js" */
/** @import { ListScreen } from "../../ui/list-screen.js" */
import { LANGUAGES, nameOf } from "../../i18n/languages.js";
import { field, list, toggle } from "../../ui/forms.js";
import { note, titledBox } from "../../ui/list-screen.js";
import { nicknameInput, saveNickname } from "../../ui/nickname.js";
import { matchSurfaces } from "../../ui/surfaces.js";

const THEMES = /** @type {const} */ (["auto", "light", "dark", "contrast"]);
const MOTIONS = /** @type {const} */ (["slow", "normal", "fast", "off"]);

/** @param {ListScreen} screen */
export function settingsBoxes(screen) {
  const { host } = screen;
  const { text } = screen.words;
  const { look, element, settings } = host;

  /** @type {(name: keyof Settings, value: string) => Promise<void>} The value "" forgets the setting. */
  const change = async (name, value) => {
    await host.changeSettings({ [name]: value });
    matchSurfaces(host.root);
    await screen.redraw();
  };
  /** @type {(name: keyof Settings, label: Key, chosen: string, options: string[][]) => HTMLElement} */
  const choice = (name, label, chosen, options) =>
    field(
      text(label),
      list(name, chosen, options, (value) => change(name, value)),
    );
  /** @param {keyof Settings & Key} name That of the setting, and of its label. */
  const onOff = (name, isOn = settings[name] === "on") =>
    field(
      text(name),
      toggle(name, isOn, (turnsOn) => change(name, turnsOn ? "on" : "off")),
    );

  const pictures = [
    ...(element.getAttribute("tile-images")?.includes("{value}") ? [["", text("hostPictures")]] : []),
    ["none", text("digits")],
    ["garden", text("garden")],
  ];
  const languages = [["", text("autoTheme")], ...LANGUAGES.map((tag) => [tag, nameOf(tag)])];
  const nickname = nicknameInput(host);
  nickname.addEventListener("change", () => saveNickname(host, nickname.value));
  return [
    titledBox(
      text("lookSettings"),
      choice(
        "theme",
        "theme",
        look.theme,
        THEMES.map((each) => [each, text(`${each}Theme`)]),
      ),
      choice("tile-images", "tiles", look.pictures || "none", pictures),
      choice(
        "motion",
        "motion",
        look.motion,
        MOTIONS.map((each) => [each, text(`${each}Motion`)]),
      ),
      choice("lang", "language", settings.lang ?? "", languages),
    ),
    titledBox(
      text("playSettings"),
      onOff("sound"),
      ...("vibrate" in navigator ? [onOff("vibration")] : []),
      onOff("arrows", look.controls.includes("arrows")),
      ...(look.hasPicker ? [onOff("clock")] : []),
      ...(look.controls.includes("hint") ? [onOff("guard"), note(text("guardNote"))] : []),
    ),
    ...(element.getAttribute("share-url")
      ? [titledBox(text("shareSettings"), field(text("nickname"), nickname), note(text("nicknameAbout")))]
      : []),
  ];
}
