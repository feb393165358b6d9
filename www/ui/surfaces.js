import { html, setAttribute } from "./dom.js";

/**
 * Makes cards and sheets dark where the text around the game is light. That means a dark page, whatever the system says.
 * @param {HTMLElement} root
 */
export function matchSurfaces(root) {
  // A canvas reads a colour in any notation.
  const pixel = /** @type {CanvasRenderingContext2D} */ (
    html("canvas").getContext("2d", { willReadFrequently: true })
  );
  pixel.fillStyle = getComputedStyle(root).color;
  pixel.fillRect(0, 0, 1, 1);
  setAttribute(root, "data-dark", pixel.getImageData(0, 0, 1, 1).data[1] > 150);
}
