// Turns docs/ into pages, so that an embedder needs no repository.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { css } from "./bundle.js";
import { root } from "./shell.js";

/** Those that the Embed page links to. */
export const EMBEDDING_PAGES = ["manual/embedding.html", "manual/element.html", "manual/contests.html"];

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === "link" && !token.href.includes(":")) token.href = token.href.replace(".md", ".html");
  },
});

/**
 * Gives the names of the pages and their pictures.
 * @param {import("./bundle.js").Site} site
 */
export async function addManual(site) {
  const style = site.addHashed("manual.css", await css("pages/manual.css"));
  const sources = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  const pictures = readdirSync(join(root, "docs", "images")).map((source) => {
    const name = `manual/images/${source}`;
    site.files.set(name, readFileSync(join(root, "docs", "images", source)));
    return name;
  });
  const pages = sources.map((source) => {
    const text = readFileSync(join(root, "docs", source), "utf8");
    const name = `manual/${source.replace(".md", ".html")}`;
    const head = [
      '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
      `<title>twenty48 manual: ${source.replace(".md", "")}</title>`,
      `<link rel="icon" href="../icon.svg"><link rel="stylesheet" href="../${style}">`,
    ];
    const body = `<nav><a href="../embedding.html">← Embed 2048</a></nav><main>${markdown.parse(text)}</main>`;
    site.files.set(name, `<!doctype html><html lang="en">${head.join("")}${body}</html>`);
    return name;
  });
  return [...pages, ...pictures];
}
