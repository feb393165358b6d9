// The text to copy for each way of embedding.

/** @param {string} text */
const quoted = (text) => `"${text.replace(/[&"<>]/g, (letter) => `&#${letter.charCodeAt(0)};`)}"`;

/** @param {[string, string][]} attributes */
const tag = (attributes) =>
  `<game-2048${attributes.map(([name, value]) => ` ${name}=${quoted(value)}`).join("")}></game-2048>`;

/** @param {string} address */
const frame = (address) =>
  `<iframe src=${quoted(address)} title="2048" width="400" height="620" loading="lazy" style="border:0;max-width:100%"></iframe>`;

/** @type {Record<string, { hint: string, write(attributes: [string, string][], folder: URL): string }>} */
export const WAYS = {
  script: {
    hint: "It fits its container, and takes your page’s text colour.",
    write: (attributes, folder) =>
      `<script type="module" src=${quoted(`${folder}game-2048.js`)}></script>\n${tag(attributes)}`,
  },
  iframe: {
    hint: "For sites that allow no scripts of your own.",
    write: (attributes, folder) =>
      frame(`${folder}embed.html?${new URLSearchParams(attributes)}`.replace(/\?$/, "")),
  },
  npm: {
    hint: "The package is not on a registry. Run npm pack in a clone of the project, and install the tarball that it makes.",
    write: (attributes) => `<script type="module">import "twenty48";</script>\n${tag(attributes)}`,
  },
  file: {
    hint: "2048.html is the whole game, and also plays from disk. It takes no options.",
    write: (_, folder) => frame(`${folder}2048.html`),
  },
};
