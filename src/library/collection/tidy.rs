//! Removes games, outdated copies, and pieces that nothing builds on.

use std::collections::{BTreeMap, BTreeSet};

use super::catalogue::Stored;
use super::{Amendment, Catalogue};
use crate::game::code::code;
use crate::library::Step;
use crate::library::items::{stamped_after, unstamped};
use crate::library::keys::{self, COPY, END, ORIGINAL_BEST, PIECE, RESET, WARNED};
use crate::record::Entry;

/// The steps that a transaction gets before the next begins. A page queues these well within a frame.
pub(super) const BATCH: usize = 400;

impl Catalogue {
    /// Removes what no game needs. A transaction is unmet, and can be skipped, if another tab has stored one of its games since.
    pub fn tidy(&self) -> Vec<Amendment> {
        self.without(&BTreeSet::new())
    }

    /// Removes the game with this entry from the database. The library must
    /// [discard](crate::library::Command::Discard) it before the stores are read.
    pub fn delete(&self, gone: &Entry) -> Vec<Amendment> {
        let copies = self.by_id.get(&gone.card.id).into_iter().flatten().copied();
        let is_gone = |&index: &usize| {
            let entry = &self.copies[index].entry;
            entry.replaces(gone) || gone.replaces(entry)
        };
        let doomed = BTreeSet::from_iter(copies.filter(is_gone));
        let steps = doomed
            .iter()
            .map(|&index| &self.copies[index].key)
            .filter(|key| key.starts_with(COPY));
        let steps = steps.map(|key| remove(key.clone())).collect();
        // The game goes whatever else has changed. Its pieces go with the next tidying.
        vec![Amendment::Write { steps }]
    }

    /// Keeps to a limit in characters, and says whether games go for that. The first time, it only
    /// warns. Games in progress stay, and so do the one just left and any that Go back leads to.
    /// Reviews go before any game does, since they can be worked out again.
    pub fn make_room(&self, limit: usize) -> (bool, Vec<Amendment>) {
        let size_of = |copy: &Stored| {
            let pieces = self.chain(&copy.entry).map(|name| self.piece_size(&name));
            copy.key.len() + copy.text.len() + pieces.sum::<usize>()
        };
        // What will be left after tidying. A game in a slot is there three times.
        let needed = self.games().map(size_of).chain(
            self.slots
                .values()
                .map(|&index| 2 * self.copies[index].text.len()),
        );
        let needed = self.other_size + needed.sum::<usize>();
        let mut excess = needed.saturating_sub(limit);
        let mut doomed = BTreeSet::new();
        let earlier: Vec<_> = self
            .game_indices()
            .iter()
            .filter(|&&index| !self.is_in_slot(index))
            .skip(1)
            .collect();
        for &index in earlier.into_iter().rev() {
            if excess == 0 || unstamped(self.item(WARNED)) != "1" {
                break;
            }
            let copy = &self.copies[index];
            if self.is_way_back(&copy.entry) {
                continue;
            }
            excess = excess.saturating_sub(size_of(copy));
            let family = self.by_id[&copy.entry.card.id].iter();
            doomed.extend(family.filter(|&&each| copy.entry.replaces(&self.copies[each].entry)));
        }
        let games = self
            .game_indices()
            .iter()
            .filter(|index| doomed.contains(*index));
        let mut amendments = self.keep_results(&Vec::from_iter(
            games.map(|&index| &self.copies[index].entry),
        ));
        amendments.extend(self.without(&doomed));
        let reviews = self
            .reviews
            .iter()
            .map(|(key, text)| key.len() + text.len());
        if !self.reviews.is_empty() && needed + reviews.sum::<usize>() > limit {
            let steps = self.stray_reviews(&|_| false);
            amendments.push(Amendment::Write { steps });
        }
        if !doomed.is_empty() {
            let steps = self.stray_rivals();
            amendments.push(Amendment::Write { steps });
        }
        amendments.push(set(WARNED, stamped_after(self.item(WARNED), 0, "1")));
        (!doomed.is_empty(), amendments)
    }

    /// Starts the records afresh, and leaves the games.
    pub fn reset_records(&self, date: u64) -> Vec<Amendment> {
        let last = self.item(RESET);
        let next = ["@", &code(date)].concat();
        // A clock that has been set back must not hold up a reset.
        let reset = next.max([last, "0"].concat());
        let no_best = stamped_after(self.item(ORIGINAL_BEST), date, "");
        vec![set(RESET, reset), set(ORIGINAL_BEST, no_best)]
    }

    fn is_way_back(&self, entry: &Entry) -> bool {
        let mut ways = self
            .slots
            .values()
            .map(|&index| &self.copies[index].entry.way_back);
        ways.any(|way| entry.covers(&way.id, way.version))
    }

    fn piece_size(&self, name: &str) -> usize {
        self.pieces
            .get(name)
            .map_or(0, |piece| PIECE.len() + name.len() + piece.text.len())
    }

    fn without(&self, doomed: &BTreeSet<usize>) -> Vec<Amendment> {
        let mut pieces: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for name in self.pieces.keys() {
            pieces
                .entry(name.rsplitn(3, ':').last().unwrap_or(name))
                .or_default()
                .insert(name);
        }
        let mut batches = Vec::new();
        for (id, copies) in &self.by_id {
            let unused = pieces.remove(id.as_str()).unwrap_or_default();
            batch(&mut batches, self.tidy_game(id, copies, unused, doomed));
        }
        for (id, unused) in pieces {
            batch(&mut batches, self.tidy_game(id, &[], unused, doomed));
        }
        batch(
            &mut batches,
            self.stray_reviews(&|index| !doomed.contains(&index)),
        );
        batches
            .into_iter()
            .map(|steps| Amendment::Write { steps })
            .collect()
    }

    fn tidy_game(
        &self,
        id: &str,
        copies: &[usize],
        mut unused: BTreeSet<&str>,
        doomed: &BTreeSet<usize>,
    ) -> Vec<Step> {
        let is_filed = |&index: &usize| self.copies[index].is_filed();
        let filed: Vec<_> = copies.iter().copied().filter(is_filed).collect();
        // Only a copy that is itself in the database may take another's place.
        let latest = BTreeSet::from_iter(self.latest(&filed));
        // A tab may have stored a piece and not heard so yet. It will build on it, whatever is stored by then.
        for &index in copies.iter().filter(|&&index| self.is_in_slot(index)) {
            let run = self.copies[index].entry.version().run;
            let version = |name: &str| self.pieces[name].version;
            let own = unused.iter().filter(|name| version(name).run == run);
            let newest = own.max_by_key(|name| version(name).stamp);
            for name in self.chain_from(newest.map(|&name| name.into())) {
                unused.remove(name.as_str());
            }
        }
        let mut removals = Vec::new();
        for index in copies {
            let copy = &self.copies[*index];
            if is_filed(index) && (doomed.contains(index) || !latest.contains(index)) {
                removals.push(remove(copy.key.clone()));
            } else {
                for name in self.chain(&copy.entry) {
                    unused.remove(name.as_str());
                }
            }
        }
        // There is no telling which pieces a later release's games build on.
        if !self.has_newer_games {
            removals.extend(
                unused
                    .into_iter()
                    .map(|name| remove([PIECE, name].concat())),
            );
        }
        if removals.is_empty() {
            return removals;
        }
        let from = [COPY, id, ":"].concat();
        let names = filed.iter().map(|&index| &self.copies[index].key);
        let count = names.clone().filter(|key| key.starts_with(&from)).count();
        let mut steps = vec![Step::Expect {
            to: [&from, END].concat(),
            from,
            count,
        }];
        names.for_each(|key| keys::expect(&mut steps, key.clone()));
        steps.append(&mut removals);
        steps
    }
}

/// Adds steps that belong together to the last transaction, or to a new one if that is full.
pub(super) fn batch(batches: &mut Vec<Vec<Step>>, mut steps: Vec<Step>) {
    match batches.last_mut() {
        Some(last) if last.len() < BATCH => last.append(&mut steps),
        _ if steps.is_empty() => {}
        _ => batches.push(steps),
    }
}

pub(super) fn set(key: &str, text: String) -> Amendment {
    Amendment::Set {
        key: key.into(),
        text,
    }
}

pub(super) fn remove(key: String) -> Step {
    Step::Remove {
        from: key.clone(),
        to: key,
    }
}
