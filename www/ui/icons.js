// Strokes for `icon`, where more than one place shows them.

export const CROSS = "M6 6l12 12M18 6 6 18";
export const PLAY = "M8 5v14l11-7z";
export const PREVIOUS = "m15 6-6 6 6 6";
export const NEXT = "m9 6 6 6-6 6";
