// `npm run test:mutants`: takes each safeguard out of a copy of the crate, and expects the simulator to notice.
// Arguments pick the mutants whose names contain them.

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { main, Problem, root, say } from "./lib/shell.js";

/**
 * @typedef {object} Mutant
 * @property {string} name The fault that it brings back.
 * @property {string} file
 * @property {string} from Must be in the file exactly once.
 * @property {string} to
 */

/** @type {Mutant[]} */
const MUTANTS = [
  {
    name: "kill: the backup comes after 1.5 s",
    file: "src/library/stores.rs",
    from: "const BACKUP_DELAY_MS: u32 = 500;",
    to: "const BACKUP_DELAY_MS: u32 = 1500;",
  },
  {
    name: "kill: only the local store has the game in progress",
    file: "src/library/stores.rs",
    from: "if has_twin {",
    to: "if has_twin && !is_game {",
  },
  {
    name: "reopen: the database's copy goes at once",
    file: "src/library/choice.rs",
    from: "Some(join(&[COPY, id])))?;",
    to: `Some(join(&[COPY, id])))?;
      let (from, to) = (join(&[COPY, id, ":"]), join(&[COPY, id, ":~"]));
      self.effects.push(super::Effect::WriteDatabase("gone".into(), vec![super::Step::Remove { from, to }]));`,
  },
  {
    name: "reopen: a displaced game is not kept",
    file: "src/library/items.rs",
    from: "self.keep(loser.0, loser.1);",
    to: "",
  },
  {
    name: "reopen: a full store's slot is overwritten first",
    file: "src/library/stores.rs",
    from: "item.is_refused || must_wait || is_bulky",
    to: "item.is_refused || is_bulky",
  },
  {
    name: "forks: the second offshoot of one id is passed over",
    file: "src/library/collection/merge.rs",
    from: "entry.card.id = self.unused_id(entry.card.id);",
    to: `if self.ids.contains(&entry.card.id) && self.families[split(&entry.card.id).0] > 1 { return; }
      entry.card.id = self.unused_id(entry.card.id);`,
  },
  {
    name: "cleared: nothing is stored again from memory",
    file: "src/library/stores.rs",
    from: "self.forget_backups();\n        self.make_whole();",
    to: "",
  },
  {
    name: "cleared: a write does not check for its piece",
    file: "src/library/keys.rs",
    from: "expect(steps, join(&[PIECE, &parent]));",
    to: "",
  },
  {
    // The page reads the stores for a catalogue, so this one changes the simulator's stand-in for the page.
    name: "export: it goes ahead without the database",
    file: "tests/simulator/collection.rs",
    from: "if self.is_database_down {",
    to: `if self.is_database_down {
      let mut local = self.stores.clone();
      local.database.clear();
      return Some(local.catalogue());
    }
    if false {`,
  },
  {
    name: "failure: the database is never tried again",
    file: "src/library/stores.rs",
    from: "(is_due || failures == 0) {",
    to: "failures == 0 {",
  },
  {
    name: "failure: play waits for the database",
    file: "src/library/stores.rs",
    from: "\n            && !self.is_failing()\n",
    to: "\n",
  },
  {
    name: "failure: the player is not told",
    file: "src/library/stores.rs",
    from: "self.tell(Notice::Unsaved);",
    to: "",
  },
  {
    name: "hosts: every seed shares a slot",
    file: "src/library/wishes.rs",
    from: 'pin = keys::hashed("@", seed);',
    to: "",
  },
  {
    name: "hosts: every board shares a slot",
    file: "src/library/wishes.rs",
    from: "&code(fnv1a(board.exponents()))",
    to: '""',
  },
];

const CRATE = ["Cargo.toml", "Cargo.lock", "README.md", "src", "examples", "tests"];
const SIMULATE =
  "test --locked --profile simulate --no-default-features --features collection --test simulator";
const SCHEDULES = process.env.SCHEDULES ?? "20000";

/**
 * @param {string} folder
 * @param {Mutant} mutant
 */
function mutate(folder, { name, file, from, to }) {
  const parts = readFileSync(join(folder, file), "utf8").split(from);
  if (parts.length !== 2) throw new Problem(`"${name}" no longer applies to ${file}.`);
  return parts.join(to);
}

/**
 * The first schedule that fails and why, or `undefined` if none does.
 * @param {string} folder
 * @param {string} count
 */
function simulate(folder, count) {
  const { status, stdout, stderr } = spawnSync("cargo", SIMULATE.split(" "), {
    cwd: folder,
    encoding: "utf8",
    env: {
      ...process.env,
      // Never the real crate's, which a mutant's build could be mistaken for.
      CARGO_TARGET_DIR: join(root, "target", "mutants"),
      FIRST_SCHEDULE: "0",
      SCHEDULES: count,
    },
  });
  if (status === 0) return undefined;
  const [, schedule, fault] = stdout?.match(/^schedule (\d+) failed: (.*)$/m) ?? [];
  if (!fault) throw new Problem(`The simulator did not run:\n${stdout}${stderr}`);
  return { schedule: Number(schedule), fault };
}

await main(() => {
  const words = process.argv.slice(2);
  const chosen = MUTANTS.filter(
    ({ name }) => words.length === 0 || words.some((word) => name.includes(word)),
  );
  if (chosen.length === 0) throw new Problem("No mutant has such a name.");
  for (const mutant of chosen) mutate(root, mutant);

  const folder = mkdtempSync(join(tmpdir(), "twenty48-mutants-"));
  try {
    for (const path of CRATE) cpSync(join(root, path), join(folder, path), { recursive: true });
    let [survivors, last] = [0, 0];
    for (const mutant of chosen) {
      const path = join(folder, mutant.file);
      const original = readFileSync(path);
      writeFileSync(path, mutate(folder, mutant));
      const caught = simulate(folder, SCHEDULES);
      writeFileSync(path, original);
      console.log(`${mutant.name} → ${caught ? `schedule ${caught.schedule}: ${caught.fault}` : "SURVIVED"}`);
      if (caught) last = Math.max(last, caught.schedule);
      else survivors += 1;
    }
    say("The same schedules with no mutant");
    const failed = simulate(folder, String(last + 1));
    if (failed) throw new Problem(`Schedule ${failed.schedule} fails with no mutant: ${failed.fault}`);
    if (survivors > 0) throw new Problem(`${survivors} survived ${SCHEDULES} schedules.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
