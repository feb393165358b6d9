// The fields that screens and sheets share.

import { html, styleSheet } from "./dom.js";
import styles from "./forms.css";

export const formStyles = styleSheet(styles);

/**
 * A control with its label.
 * @param {string} label
 * @param {HTMLElement} control It needs an id.
 */
export const field = (label, control) =>
  html("div", { class: "field" }, html("label", { for: control.id }, label), control);

/**
 * @param {string} id
 * @param {string} chosen
 * @param {string[][]} options Values with their labels.
 * @param {(value: string) => unknown} choose
 */
export function list(id, chosen, options, choose) {
  const nodes = options.map(([value, label]) => html("option", { value, selected: value === chosen }, label));
  /** @type {HTMLSelectElement} */
  const select = html("select", { id, change: () => choose(select.value) }, ...nodes);
  return select;
}

/**
 * @param {string} id
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} change
 */
export function toggle(id, isOn, change) {
  /** @type {HTMLInputElement} */
  const input = html("input", {
    id,
    type: "checkbox",
    role: "switch",
    checked: isOn,
    change: () => change(input.checked),
  });
  return input;
}
