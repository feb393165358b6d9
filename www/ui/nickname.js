// The field for the name that a player's links carry.

/** @import { Host } from "../element/host.js" */
import { html } from "./dom.js";

/** @param {Host} host */
export const nicknameInput = ({ settings, words }) =>
  html("input", {
    id: "nickname",
    class: "nickname",
    type: "text",
    dir: "auto",
    maxlength: 24,
    autocomplete: "nickname",
    placeholder: words.text("optional"),
    value: settings.nickname?.trim(),
  });

/** @type {(host: Host, name: string) => Promise<void>} A space records that the player wants none. */
export const saveNickname = (host, name) => host.changeSettings({ nickname: name.trim() || " " });
