// Compiles the crate with wasm-pack, once for each wasm file, into pkg/.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ask, root, run, say } from "./shell.js";

const BUILDS = [
  { name: "play", features: "web", optLevel: "z" },
  { name: "everything", features: "web-everything", optLevel: "s" },
  { name: "coach", features: "web-coach", optLevel: "2" },
];

/** wasm-pack redoes its slowest steps on every run, so a file is built only when its inputs change. */
export function buildWasm() {
  const inputs = hashInputs();
  for (const { name, features, optLevel } of BUILDS) {
    const folder = join(root, "pkg", name);
    const stamp = join(folder, "inputs.sha256");
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) continue;

    say(`Compiling the ${name} wasm file`);
    // Panic messages hold source paths, and the builder's home folder is nobody's business.
    const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
    const env = {
      ...process.env,
      CARGO_PROFILE_RELEASE_OPT_LEVEL: optLevel,
      CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=cargo`,
    };
    const pack = [
      "--quiet",
      "build",
      "wasm",
      "--target",
      "web",
      "--no-pack",
      "--out-dir",
      folder,
      "--out-name",
      "twenty48",
    ];
    const cargo = ["--locked", "--features", `twenty48/${features}`];
    run("wasm-pack", [...pack, "--mode", "no-install", "--", ...cargo], { env });
    writeFileSync(stamp, inputs);
  }
}

function hashInputs() {
  const sources = readdirSync(join(root, "src"), { recursive: true }).map((file) => `src/${file}`);
  const texts = ["lessons", "puzzles", "drills"].map((name) => `data/${name}.txt`);
  const hash = createHash("sha256").update(ask("rustc", ["--version"]) ?? "");
  for (const file of [
    "Cargo.toml",
    "Cargo.lock",
    "wasm/Cargo.toml",
    "wasm/lib.rs",
    "scripts/lib/wasm.js",
    ...texts,
    ...sources.sort(),
  ]) {
    if (statSync(join(root, file)).isFile()) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}
