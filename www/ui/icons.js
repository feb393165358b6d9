// Strokes for `icon`, where more than one place shows them.

export const CROSS = "M6 6l12 12M18 6 6 18";
export const PLAY = "M8 5v14l11-7z";
export const UNDO = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
export const PREVIOUS = "m15 6-6 6 6 6";
export const NEXT = "m9 6 6 6-6 6";
