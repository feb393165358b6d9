// A board as a picture, in the colours that the game has on this page.

/** @import { Host } from "../../element/host.js" */
import { html } from "../../ui/dom.js";

const [WIDTH, MARGIN, HEAD] = [600, 32, 132];

/**
 * @param {Host} host
 * @param {number[][]} board
 * @param {string} [name] With it and the score, the picture has a heading.
 * @param {string} [score]
 */
export function drawPicture({ root, words }, board, name, score = "") {
  const [rows, cols] = [board.length, board[0].length];
  const [margin, head] = name ? [MARGIN, HEAD] : [0, 0];
  const side = (WIDTH - 2 * margin) / (1.1 * Math.max(rows, cols) + 0.1);
  const [width, height] = [cols, rows].map((count) => side * (1.1 * count + 0.1));
  const label = `${words.text("board")}: ${board.map((row) => row.join(" ")).join(", ")}`;
  const canvas = html("canvas", {
    width: WIDTH,
    height: Math.round(head + height + margin),
    role: "img",
    "aria-label": label,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { fontFamily, direction } = getComputedStyle(root);
  /** @type {(text: string, x: number, y: number, size: number, room: number, align?: CanvasTextAlign) => void} */
  const write = (text, x, y, size, room, align = "center") => {
    Object.assign(pen, {
      font: `700 ${size}px ${fontFamily}`,
      textAlign: align,
      textBaseline: "middle",
      direction,
    });
    pen.fillText(text, x, y, room);
  };
  /** @type {(kind: string, value: number, box: [number, number, number, number]) => void} It leaves the pen in the digits' colour. */
  const paint = (kind, value, box) => {
    const sample = root.appendChild(html("div", { class: kind, "data-value": value }));
    const { backgroundColor, color } = getComputedStyle(sample);
    sample.remove();
    pen.fillStyle = backgroundColor;
    pen.beginPath();
    pen.roundRect(...box, side * 0.1);
    pen.fill();
    pen.fillStyle = color;
  };

  if (name) {
    pen.fillStyle = "#faf7f1";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.fillStyle = "#3b3129";
    write("2048", margin, 56, 56, 200, "left");
    write(score, WIDTH - margin, 56, 56, 320, "right");
    write(name, margin, 104, 24, WIDTH - 2 * margin, "left");
  }
  const left = (WIDTH - width) / 2;
  paint("board", 0, [left, head, width, height]);
  for (const [row, values] of board.entries()) {
    for (const [col, value] of values.entries()) {
      const [x, y] = [left + side * (0.1 + 1.1 * col), head + side * (0.1 + 1.1 * row)];
      paint(value ? "tile" : "cell", value, [x, y, side, side]);
      if (value)
        write(
          String(value),
          x + side / 2,
          y + side * 0.53,
          side * Math.min(0.5, 1.25 / String(value).length),
          side * 0.9,
        );
    }
  }
  return canvas;
}
