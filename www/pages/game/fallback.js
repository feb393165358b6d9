// The built page has its style and script inside it, which saves a round trip.
// A host's Content Security Policy may refuse them, and then the same code loads from files.

const { content } = /** @type {HTMLTemplateElement} */ (document.querySelector("template"));
const [sheet, script] = document.importNode(content, true).children;

if (!document.querySelector("style")?.sheet) document.head.append(sheet);
if (!customElements.get("game-2048")) document.head.append(script);
