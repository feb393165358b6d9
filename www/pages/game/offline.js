// Starts the service worker, once the game is playable.

export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    // An installed game can stay open for weeks, so it looks for a release whenever it is put away.
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && registration?.update().catch(() => {}),
    );
  } catch {
    // The game plays without it.
  }
}
