/** The player's own date, as YYYY-MM-DD, which is how Swedish writes it. */
export const today = () => new Date().toLocaleDateString("sv");
