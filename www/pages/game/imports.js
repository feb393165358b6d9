// Listens for games to import: a paste, a drop, or a game that the original left in this origin's storage.

/** @param {import("../../element/controller.js").Controller} controller */
export function listenForImports(controller) {
  // Elsewhere, an import would replace a game that the player cannot see.
  const isPlaying = () => !controller.router.address && !controller.view.sheet;
  for (const type of ["paste", "dragover", "drop"]) {
    addEventListener(type, (/** @type {any} */ event) => {
      // Text in a field stays there, and the import form takes its own files.
      if (event.defaultPrevented || event.composedPath()[0].matches?.(":read-write")) return;
      /** @type {DataTransfer} */
      const data = event.clipboardData ?? event.dataTransfer;
      // A spreadsheet offers a picture of its cells as well as their text.
      const input = (type === "paste" && data.getData("text")) || [...data.files];
      if (type !== "paste" && !data.types.includes("Files")) return;
      event.preventDefault();
      if (type === "dragover" || !input.length || !isPlaying()) return;
      controller.features.use("import", (importer) => isPlaying() && importer.take(input));
    });
  }

  try {
    const state = localStorage.gameState;
    if (state && !localStorage["twenty48:page:offered"])
      controller.features.use("import", (importer) => importer.offer(state));
  } catch {
    // Storage that is refused holds no game.
  }
}
