// Starts the service worker, and looks for new releases.

/** @param {string} lang The worker downloads only this language's words. */
export async function registerServiceWorker(lang) {
  try {
    await navigator.serviceWorker.register(lang === "en" ? "sw.js" : `sw.js?${lang}`);
    // An installed game can stay open for weeks, so it looks for a release whenever it is put away.
    document.onvisibilitychange = () => document.hidden && installLatestRelease();
  } catch {
    // The game plays without it.
  }
}

/** Resolves once a reload would get the server's release, or once that has failed to install. */
export async function installLatestRelease() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => {});
  // A worker with a wider scope is the host's.
  if (registration?.scope !== new URL(".", location.href).href) return;
  await registration.update().catch(() => {});
  const next = registration.installing ?? registration.waiting;
  while (next && next.state !== "activated" && next.state !== "redundant")
    await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
}
