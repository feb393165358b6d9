// One tile, as a picture beside a few words.

import { adopt, html, styleSheet } from "./dom.js";
import styles from "./tile-picture.css";

const sheet = styleSheet(styles);

/**
 * @param {Element} host
 * @param {number} value
 */
export function tilePicture(host, value) {
  adopt(host, sheet);
  const digits = String(value);
  const tile = html("div", { class: "tile", "data-value": value, "data-digits": digits.length }, digits);
  return html("div", { class: "tile-picture", translate: "no" }, tile);
}
