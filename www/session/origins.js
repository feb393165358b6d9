// A snapshot gives a game's origin by its place in src/record/origin.rs.

export const [DAILY, CHALLENGE, RETRY] = [1, 2, 3];
