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
