// For tests that agree to a hint or to autoplay.

/** A second press agrees only after the player has had time to read what it costs. */
export const readTheCost = (page) => page.waitForTimeout(850);
