// The built-in picture tiles: a seed grows into a garden, and the garden into a sky.

const [GREEN, LIME, BROWN, RED, PINK, GOLD, BLUE, WHITE] =
  "#4c9a52 #8fcf63 #a5713f #e0483a #f48fb8 #ffd23f #5aa9e6 #fffaf0".split(" ");

/** @type {(fill: string, d: string) => string} */
const path = (fill, d) => `<path fill="${fill}" d="${d}"/>`;
/** @type {(fill: string, x: number, y: number, r: number) => string} */
const disc = (fill, x, y, r) => `<circle fill="${fill}" cx="${x}" cy="${y}" r="${r}"/>`;
/** @param {string} d */
const line = (d) => path("none", d);
/** @type {(count: number, shape: string, y: number) => string} Repeats a shape around the point (32, y). */
const around = (count, shape, y) =>
  Array.from(
    { length: count },
    (_, n) => `<g transform="rotate(${(n * 360) / count} 32 ${y})">${shape}</g>`,
  ).join("");

/** From 2 to 131072. */
const PICTURES = [
  path(BROWN, "M32 16c7 6 10 12 10 17a10 10 0 0 1-20 0c0-5 3-11 10-17z") + line("M32 25c2 4 3 8 1 12"),
  line("M32 44V27") +
    path(LIME, "M32 31c-10 1-15-4-15-12 9-1 15 4 15 12zM32 27c0-9 6-14 16-13 0 9-6 14-16 13z") +
    path(BROWN, "M21 46c3-7 19-7 22 0z"),
  path(GREEN, "M20 40C13 22 28 10 48 10c1 20-9 35-28 30z") + line("M15 46l25-27M26 34v-9M31 29h8"),
  line("M32 27q0 14 8 19") + around(4, path(LIME, "M32 27C15 15 27 4 32 13c5-9 17 2 0 14z"), 27),
  line("M32 30v17") +
    path(LIME, "M32 47c1-8 6-12 14-12-1 8-6 12-14 12z") +
    path(PINK, "M21 11l6 5 5-8 5 8 6-5v11a11 11 0 0 1-22 0z"),
  around(8, path(WHITE, "M32 28C21 12 28 8 32 8s11 4 0 20z"), 28) + disc(GOLD, 32, 28, 6.5),
  path(WHITE, "M27 29h10l2 14q-7 5-14 0z") +
    path(RED, "M13 30c0-27 38-27 38 0z") +
    disc(WHITE, 24, 22, 3) +
    disc(WHITE, 36, 17, 2.5) +
    disc(WHITE, 42, 25, 2),
  line("M23 30q3-13 13-20 5 9 6 21") +
    path(GREEN, "M36 10q8-5 14 3-9 4-14-3z") +
    disc(RED, 22, 36, 8) +
    disc(RED, 42, 38, 8),
  path(LIME, "M32 19c20-10 22 25 6 27l-6-1-6 1C10 44 12 9 32 19z") +
    line("M32 21q0-8-4-11") +
    path(GREEN, "M33 15q2-8 11-7-2 8-11 7z"),
  path(BROWN, "M29 39h6v8h-6z") + path(GREEN, "M32 7l10 13h-5l9 10h-5l9 10H14l9-10h-5l9-10h-5z"),
  path(BROWN, "M29 33h6l2 14H27z") +
    path(LIME, "M21 36a9 9 0 0 1-2-18 13.5 13.5 0 0 1 26 0 9 9 0 0 1-2 18z") +
    disc(RED, 24, 27, 2.5) +
    disc(RED, 33, 16, 2.5) +
    disc(RED, 40, 28, 2.5),
  path("#8d99ae", "M9 45l18-34 10 18 5-7 13 23z") + path(WHITE, "M27 11l7 13-4-2-3 4-3-4-4 2z"),
  path(WHITE, "M20 34a8 8 0 0 1 0-16 12 12 0 0 1 23-1 8.5 8.5 0 0 1 1 17z") +
    line("M23 39l-2 5M33 39l-2 5M43 39l-2 5"),
  [RED, GOLD, BLUE]
    .map((fill, n) =>
      path(fill, `M${8 + 6 * n} 40a1 1 0 0 1 ${48 - 12 * n} 0h-6a1 1 0 0 0-${36 - 12 * n} 0z`),
    )
    .join(""),
  path(WHITE, "M33 9a18 18 0 1 0 17 23C36 37 26 21 33 9z"),
  around(10, line("M32 7v5"), 27) + disc(GOLD, 32, 27, 11),
  path(GOLD, "M32 7l6 13 14 2-10 10 2 14-12-7-12 7 2-14-10-10 14-2z"),
];

/**
 * The picture's URL, or "" where there is none. Each picture also shows its value.
 * @param {number} value
 */
export function pictureOf(value) {
  const picture = PICTURES[Math.log2(value) - 1];
  if (!picture) return "";
  const width = String(value).length * 7 + 8;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<g stroke="#2a1f16" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round" transform="translate(0 -1)">${picture}</g>
<rect x="${32 - width / 2}" y="49" width="${width}" height="12" rx="6" fill="#2a1f16"/>
<text x="32" y="58.5" fill="#fff" font-family="system-ui,sans-serif" font-size="10" font-weight="700" text-anchor="middle">${value}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
