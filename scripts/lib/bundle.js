// Bundles www/ with esbuild. Every file that a bundle loads later is named by a
// hash of its content, so files of two releases can never be mixed.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isTokenDimension, isTokenWhitespace, tokenize } from "@csstools/css-tokenizer";
import * as esbuild from "esbuild";
import { minify } from "terser";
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
  for (const { path, text } of outputFiles) site.files.set(basename(path), await tighten(text));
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

/** @type {typeof bundle} With what it would import on demand inside it. */
export const bundleAtOnce = (entry, site, options) =>
  compile(entry, { plugins: [assetsBeside(site)], ...options });

/**
 * As `bundle`, for a first load: a second, slower minifier takes off another 2%.
 * @param {string} entry
 * @param {Site} site
 * @param {Record<string, string>} [built] Modules within www/ that are files of the site already, with their names.
 */
export async function bundleTightly(entry, site, built = {}) {
  /** @type {esbuild.Plugin} */
  const reuse = {
    name: "built-modules",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
        const [, name] =
          Object.entries(built).find(([source]) => join(WWW, source) === join(resolveDir, path)) ?? [];
        return name ? { path: `./${name}`, external: true } : undefined;
      });
    },
  };
  return tighten(await bundle(entry, site, { plugins: [reuse] }));
}

/** @param {string} script */
async function tighten(script) {
  const compress = {
    passes: 3,
    unsafe_arrows: true,
    unsafe_methods: true,
    pure_getters: true,
    inline: /** @type {const} */ (1),
    sequences: false,
  };
  return String((await minify(script, { module: true, compress, ecma: 2020 })).code);
}

/**
 * As `bundleTightly`, but a classic script. One from another origin resolves no address from its own,
 * so each is made whole first.
 * @param {string} entry
 * @param {Site} site
 */
export async function bundleClassic(entry, site) {
  /** @type {esbuild.Plugin} Awaiting a module that has a `then` gives what that resolves with. */
  const link = {
    name: "whole-addresses",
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
  const script = await compile(entry, { ...options, format: "iife", charset: "ascii" });
  // With type="module" there is no current script.
  const url = `(document.currentScript ?? document.querySelector('script[src*="twenty48.js"]')).src`;
  // An old page may have any character set, which a classic script is read in.
  const format = { ascii_only: true };
  return String((await minify(`"use strict";((scriptUrl) => {${script}})(${url})`, { format })).code);
}

/**
 * One module that loads nothing else: what would come on demand is inside it, and so is the wasm.
 * The coach's tables are too large, and stay out.
 * @param {string} entry A path within www/.
 */
export function bundleWhole(entry) {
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
      const bytes = isWorker ? Buffer.from(await bundleWorker(path)) : readFileSync(path);
      return { contents: `export default () => ${locate(name, bytes)}` };
    });
  },
});

/** @param {string} entry */
const bundleWorker = async (entry) => String((await minify(await compile(entry, { format: "iife" }))).code);

/**
 * Many hosts set their root font to 10px. The element's rems grow with larger text, but never go below 16px.
 * @param {string} css
 */
const withFloor = (css) =>
  tokenize({ css })
    // esbuild keeps the spaces in and around a custom property's value.
    .filter((token, at, all) => !isTokenWhitespace(token) || !/^[:,]$/.test(all[at - 1]?.[1]))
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
      contents: withFloor(await css(path)),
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
