// Compiles the crate with wasm-pack, once for each wasm file, into pkg/.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ask, Problem, root, run, say } from "./shell.js";

/**
 * With the data below the stack, addresses take half the bytes. Plain code compresses better than that
 * from which LLVM has taken multiplications and repeated work.
 */
const SMALL = ["-Clink-arg=--no-stack-first", "-Cllvm-args=--disable-lsr", "-Cllvm-args=--enable-pre=false"];
/** One instruction for each copy of a struct. LLVM has this option from version 22 on. */
const SHORT_COPIES = "-Cllvm-args=--max-store-memcpy=1";
/** For wasm-opt. With the data first, the linker leaves the first kilobyte empty. */
const SQUEEZE = ["--low-memory-unused", "--zero-filled-memory", "--flatten", "--rereloop", "-Oz", "-Oz"];

const BUILDS = [
  // All that the first screen needs.
  {
    name: "lean",
    features: "web-library",
    optLevel: "z",
    flags: ["--cfg=bare", ...SMALL, SHORT_COPIES],
    passes: [...SQUEEZE, ...SQUEEZE],
  },
  { name: "extras", features: "web-extras", optLevel: "z", flags: [...SMALL, SHORT_COPIES], passes: SQUEEZE },
  // For core.js and imports. No first visit fetches it, so speed counts for more.
  { name: "full", features: "web-formats", optLevel: "s", flags: ["-Clink-arg=--no-stack-first"] },
  // The search marks what must be inlined. Inlining the rest as freely adds kilobytes to every hint, and no speed.
  {
    name: "coach",
    features: "web-coach",
    optLevel: "2",
    flags: ["-Cllvm-args=--inlinehint-threshold=100", "-Cllvm-args=--inline-threshold=50"],
  },
];

/** wasm-pack redoes its slowest steps on every run, so a file is built only when its inputs change. */
export function buildWasm() {
  const inputs = hashInputs();
  for (const { name, features, optLevel, flags, passes } of BUILDS) {
    const folder = join(root, "pkg", name);
    const stamp = join(folder, "inputs.sha256");
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) continue;

    say(`Compiling the ${name} wasm file`);
    // Panic messages hold source paths, and the builder's home folder is nobody's business.
    const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
    const known = flags.filter((flag) => flag !== SHORT_COPIES || hasShortCopies());
    const env = {
      ...process.env,
      CARGO_TARGET_DIR: join(root, "target"),
      CARGO_PROFILE_RELEASE_OPT_LEVEL: optLevel,
      CARGO_ENCODED_RUSTFLAGS: [`--remap-path-prefix=${cargoHome}=cargo`, ...known].join("\x1f"),
    };
    const pack = ["--quiet", "build", copyCrate(), "--target", "web", "--no-pack", "--out-dir", folder];
    const cargo = ["--locked", "--no-default-features", "--features", `${features},allocator`];
    run("wasm-pack", [...pack, "--mode", "no-install", "--", ...cargo], { env });
    if (passes) shrink(folder, passes);
    writeFileSync(stamp, inputs);
  }
}

/** Cargo does no link-time optimisation for a crate that is also an rlib, so wasm-pack gets a copy that is not. */
function copyCrate() {
  const copy = join(root, "target", "wasm-crate");
  rmSync(copy, { recursive: true, force: true });
  for (const name of ["src", "data", "examples", "tests", "Cargo.lock"]) {
    cpSync(join(root, name), join(copy, name), { recursive: true, preserveTimestamps: true });
  }
  const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");
  writeFileSync(join(copy, "Cargo.toml"), manifest.replace('"cdylib", "rlib"', '"cdylib"'));
  return copy;
}

/**
 * Slower passes, for the files that are built for size. wasm-bindgen's names for imports and exports
 * hold hashes, which do not compress: the bundler reads names.json, and shortens them alike in the glue.
 * @param {string} folder
 * @param {string[]} passes
 */
function shrink(folder, passes) {
  const file = join(folder, "twenty48_bg.wasm");
  const features = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types"];
  const enabling = features.map((each) => `--enable-${each}`);
  const flags = [...enabling, ...passes, "--minify-imports-and-exports-and-modules"];
  const wasmOpt = join(root, "node_modules", "binaryen", "bin", "wasm-opt");
  const report = ask(process.execPath, [wasmOpt, file, ...flags, "-o", file]);
  if (!report) throw new Problem(`wasm-opt could not shrink ${file}.`);
  /** @type {Record<string, string[][]>} */
  const { imports, exports } = JSON.parse(report);
  const names = [[imports[0][0], "a"], ...[...imports, ...exports].map((each) => each.slice(-2))];
  writeFileSync(join(folder, "names.json"), JSON.stringify(Object.fromEntries(names)));
}

/** An older Rust builds the same game, in files that are up to 3% larger. */
export const hasShortCopies = () => Number(ask("rustc", ["-vV"])?.match(/LLVM version: (\d+)/)?.[1]) >= 22;

function hashInputs() {
  const sources = readdirSync(join(root, "src"), { recursive: true }).map((file) => `src/${file}`);
  const texts = ["lessons", "puzzles", "drills"].map((name) => `data/${name}.txt`);
  const hash = createHash("sha256").update(ask("rustc", ["--version"]) ?? "");
  for (const file of ["Cargo.toml", "Cargo.lock", "scripts/lib/wasm.js", ...texts, ...sources.sort()]) {
    if (statSync(join(root, file)).isFile()) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}
