/** The player's own date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The milliseconds until the player's next date begins. */
export const untilTomorrow = () => new Date().setHours(24, 0, 0, 0) - Date.now();
