// Bundles www/ with esbuild. Every file that a bundle loads later is named by a
// hash of its content, so files of two releases can never be mixed.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isTokenDimension, tokenize } from "@csstools/css-tokenizer";
import * as esbuild from "esbuild";
import { root } from "./shell.js";

const WWW = join(root, "www");
const SHARED = /** @satisfies {esbuild.BuildOptions} */ ({
  absWorkingDir: WWW,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome115", "firefox115", "safari16.4"],
  logLevel: "warning",
  write: false,
});

/** The files of the site, by name. */
export class Site {
  /** @type {Map<string, string | Uint8Array>} */
  files = new Map();
  /** @type {Map<string, string>} The file that each module loaded on demand became. */
  onDemand = new Map();

  /**
   * Adds a file under a name that holds its hash, and gives that name.
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  addHashed(name, content) {
    const hashed = name.replace(".", `-${hash(content)}.`);
    this.files.set(hashed, content);
    return hashed;
  }
}

/** @param {string | Uint8Array} content */
export const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** @param {string} name */
export const isTable = (name) => name.endsWith(".bin");

/**
 * Adds all that these modules import on demand. It is built together, so what two features use is one chunk.
 * @param {string[]} entries Paths within www/.
 * @param {Site} site
 */
export async function addOnDemand(entries, site) {
  /** @type {Set<string>} */
  const files = new Set();
  const collect = onDynamicImport((file) => files.add(file) && file);
  for (const entry of entries) await compile(entry, { plugins: [collect, assetsBeside(new Site())] });

  /** @param {string} file */
  const nameOf = (file) => basename(basename(file) === "index.js" ? dirname(file) : file, ".js");
  const { outputFiles, metafile } = await esbuild.build({
    ...SHARED,
    entryPoints: [...files].sort().map((file) => ({ in: relative(WWW, file), out: nameOf(file) })),
    entryNames: "[name]-[hash]",
    format: "esm",
    splitting: true,
    outdir: ".",
    metafile: true,
    plugins: [assetsBeside(site), cssAsText],
  });
  for (const { path, text } of outputFiles) site.files.set(basename(path), text);
  for (const [name, { entryPoint }] of Object.entries(metafile.outputs)) {
    if (entryPoint) site.onDemand.set(resolve(WWW, entryPoint), name);
  }
}

/**
 * One module with all that it imports at once, so that a first load is a single request.
 * @param {string} entry A path within www/.
 * @param {Site} site Has what the module imports on demand, and gets the other files that it loads.
 * @param {esbuild.BuildOptions} [options]
 */
export function bundle(entry, site, { plugins = [], ...options } = {}) {
  const link = onDynamicImport((file) => `./${site.onDemand.get(file)}`);
  return compile(entry, { plugins: [...plugins, link, assetsBeside(site)], ...options });
}

/** @type {typeof bundle} Also includes the modules that the entry imports on demand. */
export const bundleWithDynamicImports = (entry, site, options) =>
  compile(entry, { plugins: [assetsBeside(site)], ...options });

/**
 * As `bundle`, but a classic script. When such a script comes from another origin, `import()` does not resolve
 * relative addresses against the script's own, so each is made absolute first.
 * @param {string} entry
 * @param {Site} site
 */
export async function bundleClassic(entry, site) {
  /** @type {esbuild.Plugin} Awaiting a module that has a `then` gives what that resolves with. */
  const link = {
    name: "absolute-addresses",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
        kind === "dynamic-import"
          ? { path: site.onDemand.get(join(resolveDir, path)), namespace: "later" }
          : undefined,
      );
      build.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
        contents: `export const then = (...ends) => import(new URL("${path}", scriptUrl)).then(...ends)`,
      }));
    },
  };
  const options = { plugins: [link, assetsBeside(site)], define: { "import.meta.url": "scriptUrl" } };
  const script = await compile(entry, { ...options, format: "iife" });
  // With type="module" there is no current script.
  const url = `(document.currentScript ?? document.querySelector('script[src*="twenty48.js"]')).src`;
  return escapeNonAscii(`"use strict";((scriptUrl) => {${script}})(${url});\n`);
}

/**
 * A classic script is read in its page's character set. esbuild's `charset` option skips regular expressions.
 * @param {string} script
 */
const escapeNonAscii = (script) =>
  script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/**
 * One module that loads nothing else: what would come on demand is inside it, and so is the wasm.
 * The coach's tables are too large, and stay out.
 * @param {string} entry A path within www/.
 */
export function bundleSelfContained(entry) {
  const inline = onAsset((name, bytes) =>
    isTable(name)
      ? "undefined"
      : `Uint8Array.from(atob("${bytes.toString("base64")}"), (c) => c.charCodeAt(0))`,
  );
  return compile(entry, { plugins: [inline] });
}

/**
 * @param {(file: string) => string} address What to import in that file's place.
 * @returns {esbuild.Plugin}
 */
const onDynamicImport = (address) => ({
  name: "dynamic-imports",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: address(join(resolveDir, path)), external: true } : undefined,
    );
  },
});

/** @param {Site} site Other bundlers know this exact form of address, and copy the file that it names. */
const assetsBeside = (site) =>
  onAsset((name, bytes) => `new URL("./${site.addHashed(name, bytes)}", import.meta.url)`);

/**
 * Turns the import of a wasm file, a table or a worker's script into a function that locates it.
 * @param {(name: string, bytes: Buffer) => string} locate Gives the expression that the function returns.
 * @returns {esbuild.Plugin}
 */
const onAsset = (locate) => ({
  name: "assets",
  setup(build) {
    build.onLoad({ filter: /\.(wasm|bin|js)$/ }, async ({ path, suffix }) => {
      if (!suffix) return undefined;
      const isWorker = suffix === "?worker";
      const name = path.endsWith(".wasm") ? `${basename(dirname(path))}.wasm` : basename(path);
      const bytes = isWorker ? Buffer.from(await compile(path, { format: "iife" })) : readFileSync(path);
      return { contents: `export default () => ${locate(name, bytes)}` };
    });
  },
});

/**
 * Many hosts set their root font to 10px. The element's rems grow with larger text, but never go below 16px.
 * @param {string} css
 */
const withMinimumRem = (css) =>
  tokenize({ css })
    .map((token) =>
      isTokenDimension(token) && token[4].unit === "rem" && token[4].value > 0
        ? `max(${token[1]},${token[4].value * 16}px)`
        : token[1],
    )
    .join("");

/** @type {esbuild.Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: withMinimumRem(await css(path)),
      loader: "text",
    }));
  },
};

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 * @returns {Promise<string>}
 */
export function compile(entry, { plugins = [], ...options } = {}) {
  return output(entry, { format: "esm", plugins: [...plugins, cssAsText], ...options });
}

/** @param {string} entry A style sheet's path within www/. */
export const css = (entry) => output(entry, {});

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} options
 */
async function output(entry, options) {
  const { outputFiles } = await esbuild.build({ ...SHARED, entryPoints: [entry], ...options, write: false });
  return outputFiles[0].text;
}
