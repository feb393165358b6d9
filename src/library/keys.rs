//! The names under which things are stored. `docs/formats.md` lists them.

use super::Step;
use crate::game::code::code;
use crate::game::daily::daily_date;
use crate::game::spawn::fnv1a;
use crate::record::{Entry, Origin};
use crate::{Game, Rules};

pub(super) const SLOT: &str = "game:";
pub(super) const COPY: &str = "earlier:";
pub(super) const PIECE: &str = "piece:";
pub(super) const BEST: &str = "best:";
pub(super) const DAMAGED: &str = "damaged:";
pub(super) const RECENT: &str = "recent:";
/// The playing time since the last change to the game on the board, when a tab was last hidden.
pub(super) const THINK: &str = "think";
/// Before the key of a local item, for its backup in the database.
pub(super) const BACKUP: &str = "backup:";
/// Counts the resets of the records. It ends their keys, so that no stale tab or store can undo one.
pub(super) const RESET: &str = "reset";
/// The slot last played, in storage of version 1.
pub(super) const LAST: &str = "last";
/// Set once the browser has been asked to make its storage persistent.
pub(super) const ASKED: &str = "asked";
/// Set once the game page has offered to import the original game's save.
pub(super) const OFFERED: &str = "offered";
/// Its value is "1" once the player has been told that earlier games will go to make room.
pub(super) const WARNED: &str = "limit-warned";
pub(super) const SETTING: &str = "setting:";
/// All the settings as JSON, in storage of versions 1 and 2.
pub(super) const OLD_SETTINGS: &str = "settings";
pub(super) const ORIGINAL_BEST: &str = "original-best";
pub(super) const PROGRESS: &str = "progress";
#[cfg(feature = "collection")]
pub(super) const REVIEW: &str = "review:";
#[cfg(feature = "collection")]
pub(super) const RIVAL: &str = "rival:";
/// In a slot's key, it comes before the name of the [`occasion`].
pub(super) const OCCASION: char = '/';
pub(super) const DAILY: &str = "/daily";
/// Sorts after every character of a code.
pub(super) const END: &str = "~";

/// Where the game in progress under these rules is. `pin` sets a host's seed or board apart.
pub(super) fn slot(rules: &Rules, pin: &str) -> String {
    let (mode, kind, target) = (rules.mode.name(), kind(rules), rules.target);
    format!("{SLOT}{mode}-{kind}-{target}{pin}")
}

/// What ends the slot of the daily game, or of a challenge, so that neither displaces an ordinary game.
/// It is empty for an ordinary game.
pub(super) fn occasion(game: &Game, origin: Origin) -> String {
    let is_daily = !game.is_custom() && daily_date(game.rules(), game.seed()).is_some();
    match origin {
        Origin::Daily | Origin::Challenge | Origin::Retry if is_daily => DAILY.into(),
        Origin::Challenge => {
            let tiles = [game.seed().as_bytes(), game.start_board().exponents()].concat();
            format!("{OCCASION}{}", code(fnv1a(&tiles)))
        }
        _ => String::new(),
    }
}

pub(super) fn best(rules: &Rules, reset: &str) -> String {
    format!("{BEST}{}{reset}", kind(rules))
}

fn kind(rules: &Rules) -> String {
    let chance = as_javascript_writes(rules.four_chance);
    format!(
        "{}x{}-{}-{chance}",
        rules.rows,
        rules.cols,
        rules.merge.name()
    )
}

/// Stored keys have the chance of a 4 as JavaScript writes it, so a small one is `1e-7`.
#[cfg(not(all(target_arch = "wasm32", feature = "web")))]
fn as_javascript_writes(number: f64) -> String {
    ryu_js::Buffer::new().format(number).into()
}

/// The first download leaves that to the browser.
#[cfg(all(target_arch = "wasm32", feature = "web"))]
fn as_javascript_writes(number: f64) -> String {
    let text = js_sys::Number::from(number).to_string_with_radix(10);
    text.map(String::from).unwrap_or_default()
}

/// `start`, then a code that stands for `text`.
pub(super) fn hashed(start: &str, text: &str) -> String {
    format!("{start}{}", code(fnv1a(text.as_bytes())))
}

/// A copy's key names its version and its text. So a copy is never overwritten, only outdated.
pub(super) fn copy(entry: &Entry, text: &str) -> String {
    let version = entry.version();
    hashed(&(run(entry, version.run) + &code(version.stamp)), text)
}

fn run(entry: &Entry, run: u64) -> String {
    format!("{COPY}{}:{}", entry.card.id, code(run))
}

/// Stores a copy, and removes the ones that it replaces, as long as the piece that it builds on is there.
pub(super) fn store_copy(entry: &Entry, text: &str, steps: &mut Vec<Step>) {
    expect_parent(entry, steps);
    for version in entry.lineage.versions() {
        let from = run(entry, version.run);
        let to = format!("{from}{}{END}", code(version.stamp));
        steps.push(Step::Remove { from, to });
    }
    if entry.is_worth_keeping() {
        put(steps, copy(entry, text), text);
    }
}

pub(super) fn expect_parent(entry: &Entry, steps: &mut Vec<Step>) {
    if let Some(parent) = entry.parent() {
        expect(steps, format!("{PIECE}{parent}"));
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
