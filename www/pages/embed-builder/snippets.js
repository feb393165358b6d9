// The text to copy for each way of embedding.

/** @import { Options } from "./choices.js" */

/** @param {string} text */
const escaped = (text) =>
  text.replaceAll("&", "&amp;").replace(/["<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** @param {string} text */
const quoted = (text) => `"${escaped(text)}"`;

/** @param {Options} options */
function tag({ attributes, colours, prize }) {
  const style = colours.map((pair) => pair.join(":")).join(";");
  const written = [...attributes, ["style", style]]
    .filter(([, value]) => value)
    .map(([name, value]) => (name === "strict" ? " strict" : ` ${name}=${quoted(value)}`));
  const content = prize && `\n  <p slot="outcome" data-after="win">${escaped(prize)}</p>\n`;
  return `<game-2048${written.join("")}>${content}</game-2048>`;
}

/**
 * The options go in the fragment, since some servers drop a query when they redirect.
 * @param {string} file
 * @param {Options} options
 */
function frame(file, { attributes, colours, prize }) {
  const options = new URLSearchParams([...attributes, ...colours]);
  if (prize) options.set("outcome-win", prize);
  const address = quoted(`${file}#${options}`);
  const rights =
    'allow="web-share; clipboard-write" sandbox="allow-scripts allow-same-origin allow-downloads"';
  return `<iframe src=${address} title="2048" width="400" height="620" loading="lazy" ${rights} style="border:0;max-width:100%;color-scheme:light dark"></iframe>`;
}

/**
 * A framed 2048.html saves even with no storage key, unless it is given an empty one.
 * @param {Options} options
 * @returns {Options}
 */
function withStorageKey(options) {
  const hasKey = options.attributes.some(([name]) => name === "storage-key");
  return hasKey ? options : { ...options, attributes: [...options.attributes, ["storage-key", ""]] };
}

const FROM_ELEMENT = `<script>
  for (const type of ["game-ready", "game-move", "game-change"]) {
    document.addEventListener(type, ({ detail }) => {
      console.log(detail.score, detail.over);
    });
  }
</script>`;

const FROM_FRAME = `<script>
  addEventListener("message", ({ source, data }) => {
    const frame = [...document.querySelectorAll("iframe")].find((each) => each.contentWindow === source);
    if (!frame || data?.twenty48 !== 1) return;
    if (data.height) frame.height = data.height;
    if (["ready", "game-move", "game-change"].includes(data.event) || data.id === "score") {
      const state = data.detail ?? data.result;
      if (state) console.log(state.score, state.over);
    }
  });
  // A game that was ready before this script ran has to be asked.
  for (const frame of document.querySelectorAll('iframe[title="2048"]')) {
    frame.contentWindow.postMessage({ twenty48: 1, id: "score", command: "state" }, "*");
  }
</script>`;

/** @satisfies {Record<string, { listener: string, write(options: Options, folder: URL): string }>} */
export const WAYS = {
  script: {
    listener: FROM_ELEMENT,
    write: (options, folder) =>
      `<script src=${quoted(`${folder}twenty48.js`)} defer></script>\n${tag(options)}`,
  },
  iframe: { listener: FROM_FRAME, write: (options, folder) => frame(`${folder}embed.html`, options) },
  npm: {
    listener: FROM_ELEMENT,
    write: (options, _) => `<script type="module">import "twenty48";</script>\n${tag(options)}`,
  },
  file: {
    listener: FROM_FRAME,
    write: (options, folder) => frame(`${folder}2048.html`, withStorageKey(options)),
  },
};
