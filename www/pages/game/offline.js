// Starts the service worker, once the game is playable.

/** @param {string} lang The worker keeps only this language's words. */
export async function keepOffline(lang) {
  try {
    const registration = await navigator.serviceWorker.register(lang === "en" ? "sw.js" : `sw.js?${lang}`);
    // An installed game can stay open for weeks, so it looks for a release whenever it is put away.
    document.onvisibilitychange = () => document.hidden && registration?.update().catch(() => {});
  } catch {
    // The game plays without it.
  }
}
