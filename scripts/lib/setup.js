// Installs whatever the build needs beyond Rust and Node. Each step is skipped once it is done.

import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { addToPath, ask, npm, Problem, root, run, say } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const WASM_PACK = "0.15.1";
const OLDEST_RUST_MINOR = 88;

/** Shared by every checkout, since a tool can take minutes to compile. */
export const cache =
  process.env.TWENTY48_CACHE ??
  join(process.env.LOCALAPPDATA ?? process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "twenty48");

/** @type {Record<string, string | undefined>} */
const PREBUILT = {
  "linux-x64": "x86_64-unknown-linux-musl",
  "linux-arm64": "aarch64-unknown-linux-musl",
  "darwin-x64": "x86_64-apple-darwin",
  "darwin-arm64": "aarch64-apple-darwin",
  "win32-x64": "x86_64-pc-windows-msvc",
  "win32-arm64": "x86_64-pc-windows-msvc",
};

export async function setUp() {
  checkPrerequisites();
  installPackages();
  installTarget();
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const bindgen = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  await installTool("wasm-pack", WASM_PACK, `v${WASM_PACK}`, ["wasm-pack", "--locked"]);
  await installTool("wasm-bindgen", bindgen, bindgen, ["wasm-bindgen-cli", "--bin", "wasm-bindgen"]);
}

function checkPrerequisites() {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    throw new Problem("Node 20 or later is needed: install it from https://nodejs.org");
  }
  const minor = ask("cargo", ["--version"])?.match(/ 1\.(\d+)/)?.[1];
  if (!minor)
    throw new Problem("Rust is needed: install it from https://rustup.rs, then open a new terminal.");
  if (Number(minor) < OLDEST_RUST_MINOR) {
    throw new Problem(`Rust 1.${OLDEST_RUST_MINOR} or later is needed: run "rustup update".`);
  }
}

function installPackages() {
  /** @param {string} path */
  const read = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
  const missing = Object.entries(read("package.json").devDependencies).some(([name, version]) => {
    const manifest = `node_modules/${name}/package.json`;
    return !existsSync(join(root, manifest)) || read(manifest).version !== version;
  });
  if (missing) {
    say("Installing npm packages");
    // The flags undo what an outer `npm install -g` or `npm pack --dry-run` would pass down.
    npm(["ci", "--ignore-scripts", "--include=dev", "--global=false", "--dry-run=false"]);
  }
  // wasm-pack takes wasm-opt from here.
  addToPath(join(root, "node_modules", ".bin"));
}

function installTarget() {
  if (existsSync(ask("rustc", ["--print", "target-libdir", "--target", TARGET]) ?? "")) return;
  if (!ask("rustup", ["--version"])) {
    throw new Problem(`Rust's ${TARGET} target is needed: install Rust from https://rustup.rs`);
  }
  say("Adding Rust's WebAssembly target");
  run("rustup", ["target", "add", TARGET]);
}

/**
 * @param {string} name
 * @param {string} version
 * @param {string} tag Its release's name on GitHub.
 * @param {string[]} crate Arguments for `cargo install`.
 */
async function installTool(name, version, tag, crate) {
  const home = join(cache, `${name}-${version}`);
  const isReady = () => ask(name, ["--version"])?.split(" ")[1] === version;
  if (isReady()) return;
  addToPath(join(home, "bin"));
  if (isReady()) return;

  say(`Downloading ${name} ${version}`);
  await download(name, tag, join(home, "bin")).catch((error) => say(`No download: ${error.message}`));
  if (isReady()) return;

  say(`Compiling ${name} instead. This takes a minute or two, once.`);
  // A debug build compiles in half the time, and is quick enough.
  const flags = ["--version", version, "--root", home, "--debug", "--force", "--quiet"];
  run("cargo", ["install", ...crate, ...flags], { env: { ...process.env, CARGO_PROFILE_DEV_DEBUG: "0" } });
}

/**
 * Fetches a tool's own release build.
 * @param {string} name
 * @param {string} tag
 * @param {string} folder
 */
async function download(name, tag, folder) {
  const platform = PREBUILT[`${process.platform}-${process.arch}`];
  if (!platform) throw new Error("there is none for this platform");
  const release = `${name}-${tag}-${platform}`;
  const url = `https://github.com/wasm-bindgen/${name}/releases/download/${tag}/${release}.tar.gz`;
  const response = await fetch(url, { signal: AbortSignal.timeout(60_000) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);

  const scratch = mkdtempSync(join(tmpdir(), "twenty48-"));
  try {
    writeFileSync(join(scratch, "tool.tar.gz"), new Uint8Array(await response.arrayBuffer()));
    run("tar", ["-xzf", "tool.tar.gz"], { cwd: scratch });
    const file = process.platform === "win32" ? `${name}.exe` : name;
    mkdirSync(folder, { recursive: true });
    copyFileSync(join(scratch, release, file), join(folder, file));
    chmodSync(join(folder, file), 0o755);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
