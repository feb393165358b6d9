// Colours as WCAG and colour-blind eyes judge them.

/** Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB. */
export const SIGHTS = {
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};
const FULL_SIGHT = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

const dot = (a, b) => a.reduce((sum, each, index) => sum + each * b[index], 0);

function luminance(colour, sight) {
  const linear = colour
    .match(/^rgb\((\d+), (\d+), (\d+)\)$/)
    .slice(1)
    .map((byte) => byte / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  const seen = sight.map((row) => Math.min(1, Math.max(0, dot(row, linear))));
  return dot([0.2126, 0.7152, 0.0722], seen);
}

/** The contrast ratio of two opaque, computed colours. */
export function contrast(first, second, sight = FULL_SIGHT) {
  const both = [first, second].map((colour) => luminance(colour, sight) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

/** A computed colour in any notation, as `rgb()`. */
export const rgbOf = (locator, property) =>
  locator.evaluate((node, name) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.fillStyle = getComputedStyle(node).getPropertyValue(name);
    canvas.fillRect(0, 0, 1, 1);
    return `rgb(${canvas.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")})`;
  }, property);

/** The colours that the screen has at these points. */
export async function pixelsOf(page, points) {
  const picture = [...(await page.screenshot())];
  return page.evaluate(
    async ([bytes, places]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return places.map(({ x, y }) => `rgb(${canvas.getImageData(x, y, 1, 1).data.slice(0, 3).join(", ")})`);
    },
    [picture, points],
  );
}
