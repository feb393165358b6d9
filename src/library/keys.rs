//! The names under which things are stored. `docs/formats.md` lists them.

use super::Step;
use crate::Rules;
use crate::game::spawn::fnv1a;
use crate::game::words::{code, decimal, join};
use crate::record::Entry;

pub(super) const SLOT: &str = "game:";
pub(super) const COPY: &str = "earlier:";
pub(super) const PIECE: &str = "piece:";
pub(super) const BEST: &str = "best:";
pub(super) const DAMAGED: &str = "damaged:";
pub(super) const RECENT: &str = "recent:";
/// Before the key of a local item, for its twin in the database.
pub(super) const BACKUP: &str = "backup:";
/// Counts the resets of the records. It ends their keys, so that no stale tab or store can undo one.
pub(super) const RESET: &str = "reset";
/// The slot last played, in storage of version 1.
pub(super) const LAST: &str = "last";
/// Set once the browser has been asked to make its storage persistent.
pub(super) const ASKED: &str = "asked";
/// Is "1" once the player has been told that earlier games will go to make room.
pub(super) const WARNED: &str = "warned";
#[cfg(feature = "collection")]
pub(super) const SETTINGS: &str = "settings";
#[cfg(feature = "collection")]
pub(super) const PROGRESS: &str = "progress";
#[cfg(feature = "collection")]
pub(super) const REVIEW: &str = "review:";
#[cfg(feature = "collection")]
pub(super) const RIVAL: &str = "rival:";
/// Sorts after every character of a code.
pub(super) const END: &str = "~";

/// Writes the chance of a 4 in the fewest digits, as JavaScript does. A browser lends its own, which
/// spares players the download of Rust's.
pub type WriteChance = fn(f64) -> String;

/// Where the game in progress under these rules is. `pin` sets a host's seed or board apart.
pub(super) fn slot(rules: &Rules, pin: &str, chance: WriteChance) -> String {
    let (kind, target) = (kind(rules, chance), decimal(rules.target));
    join(&[SLOT, rules.mode.name(), "-", &kind, "-", &target, pin])
}

pub(super) fn best(rules: &Rules, reset: &str, chance: WriteChance) -> String {
    join(&[BEST, &kind(rules, chance), reset])
}

fn kind(rules: &Rules, chance: WriteChance) -> String {
    let (rows, cols) = (decimal(rules.rows as u64), decimal(rules.cols as u64));
    join(&[
        &rows,
        "x",
        &cols,
        "-",
        rules.merge.name(),
        "-",
        &chance(rules.four_chance),
    ])
}

/// `start`, then a code that stands for `text`.
pub(super) fn hashed(start: &str, text: &str) -> String {
    join(&[start, &code(fnv1a(text.as_bytes()))])
}

/// A copy's key names its version and its text. So a copy is never overwritten, only outdated.
pub(super) fn copy(entry: &Entry, text: &str) -> String {
    let version = entry.version();
    hashed(
        &join(&[&run(entry, version.run), &code(version.stamp)]),
        text,
    )
}

fn run(entry: &Entry, run: u64) -> String {
    join(&[COPY, &entry.card.id, ":", &code(run)])
}

/// Stores a copy, and removes the ones that it replaces, as long as the piece that it builds on is there.
pub(super) fn store_copy(entry: &Entry, text: &str, steps: &mut Vec<Step>) {
    expect_parent(entry, steps);
    for version in entry.lineage.versions() {
        let from = run(entry, version.run);
        let to = join(&[&from, &code(version.stamp), END]);
        steps.push(Step::Remove { from, to });
    }
    if entry.is_worth_keeping() {
        put(steps, copy(entry, text), text);
    }
}

pub(super) fn expect_parent(entry: &Entry, steps: &mut Vec<Step>) {
    if let Some(parent) = entry.parent() {
        expect(steps, join(&[PIECE, &parent]));
    }
}

pub(super) fn expect(steps: &mut Vec<Step>, key: String) {
    let (from, to) = (key.clone(), key);
    steps.push(Step::Expect { from, to, count: 1 });
}

pub(super) fn put(steps: &mut Vec<Step>, key: String, text: &str) {
    let text = text.into();
    steps.push(Step::Put { key, text });
}
