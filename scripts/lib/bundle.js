// Bundles www/ with esbuild. Every file that a bundle loads later is named by a
// hash of its content, so files of two releases can never be mixed.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { root } from "./shell.js";

const BROWSERS = ["chrome115", "firefox115", "safari16.4"];

/** The files of the site, by name. */
export class Site {
  /** @type {Map<string, string | Uint8Array>} */
  files = new Map();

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

/**
 * One module with all that it imports. What it imports on demand becomes a
 * bundle of its own, so that a first load is a single request.
 * @param {string} entry A path within www/.
 * @param {Site} site Gets the files that the module loads.
 * @param {esbuild.BuildOptions} [options]
 */
export function bundle(entry, site, options = {}) {
  /** @type {esbuild.Plugin} */
  const siblings = {
    name: "siblings",
    setup(build) {
      build.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const file = join(resolveDir, path);
        const name = basename(file) === "index.js" ? `${basename(dirname(file))}.js` : basename(file);
        return { path: `./${site.addHashed(name, await bundle(file, site))}`, external: true };
      });
      // Other bundlers know this exact form, and copy the file that it names.
      onAsset(build, (name, bytes) => `new URL("./${site.addHashed(name, bytes)}", import.meta.url)`);
    },
  };
  return compile(entry, { plugins: [siblings], ...options });
}

/**
 * As `bundle`, for a first load: a second, slower minifier takes off another 2%.
 * @param {string} entry
 * @param {Site} site
 */
export async function bundleTightly(entry, site) {
  const { code } = await minify(await bundle(entry, site), { module: true, compress: { passes: 2 } });
  return String(code);
}

/**
 * One module that loads nothing else: what would come on demand is inside it, and so is the wasm.
 * @param {string} entry A path within www/.
 */
export function bundleWhole(entry) {
  /** @type {esbuild.Plugin} */
  const inline = {
    name: "inline",
    setup(build) {
      // The full build does all that the lean one does, so one copy serves both.
      build.onResolve({ filter: /pkg\/lean\// }, ({ path, kind, resolveDir }) =>
        build.resolve(path.replace("lean", "full"), { kind, resolveDir }),
      );
      onAsset(
        build,
        (_, bytes) => `Uint8Array.from(atob("${bytes.toString("base64")}"), (c) => c.charCodeAt(0))`,
      );
    },
  };
  return compile(entry, { plugins: [inline] });
}

/**
 * Turns the import of a wasm file or a worker's script into a function that locates it.
 * @param {esbuild.PluginBuild} build
 * @param {(name: string, bytes: Buffer) => string} locate Gives the expression that the function returns.
 */
function onAsset(build, locate) {
  build.onLoad({ filter: /\.(wasm|js)$/ }, async ({ path, suffix }) => {
    if (!suffix) return undefined;
    const isWorker = suffix === "?worker";
    const name = isWorker ? basename(path) : `${basename(dirname(path))}.wasm`;
    const bytes = isWorker ? Buffer.from(await compile(path, { format: "iife" })) : readFileSync(path);
    return { contents: `export default () => ${locate(name, bytes)}` };
  });
}

/**
 * Many hosts set their root font to 10px. The element's rems grow with larger text, but never go below 16px.
 * @param {string} sheet
 */
const withFloor = (sheet) =>
  sheet.replace(/(?<![-\d.])([\d.]+)rem\b/g, (rems, count) => `max(${rems},${count * 16}px)`);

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
  const { outputFiles } = await esbuild.build({
    absWorkingDir: join(root, "www"),
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    logLevel: "warning",
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}
