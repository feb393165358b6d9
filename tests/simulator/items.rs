//! What a device owes its player besides games: settings, progress in Learn, and records.

use std::collections::{BTreeMap, BTreeSet};

use twenty48::Rules;
use twenty48::collection::Catalogue;
use twenty48::library::Library;
use twenty48::record::Progress;

use crate::Dice;
use crate::harness::{Stores, Tab};

#[derive(Default)]
pub struct ItemLedger {
    /// Each language that was chosen here, with the one that its tab showed before. No two are alike.
    choices: BTreeMap<String, Option<String>>,
    saved: Saved,
}

/// Reported saved. It survives anything but the loss of the database.
#[derive(Default)]
struct Saved {
    choices: BTreeSet<String>,
    progress: Progress,
    bests: Vec<(Rules, u64)>,
}

fn progress_of(library: &Library) -> Progress {
    Progress::parse(library.progress()).unwrap()
}

impl ItemLedger {
    /// The player changes a setting, or gets on in Learn.
    pub fn act(&mut self, tab: &mut Tab, stores: &mut Stores, dice: &mut Dice) {
        if dice.one_in(2) {
            let choice = format!("x-{:x}", dice.bits());
            // A player changes a setting in a tab that is in view.
            tab.now.is_visible = true;
            tab.give(stores, Library::sync);
            (self.choices).insert(choice.clone(), tab.library.settings().lang);
            tab.give(stores, |library| {
                assert!(library.change_setting("lang", &choice));
            });
        } else {
            let (name, figure) = (dice.below(4).to_string(), dice.below(100) as u64);
            let mut progress = progress_of(&tab.library);
            progress.raise(&name, figure);
            tab.give(stores, |library| {
                assert!(library.merge_progress(&progress.write()))
            });
        }
    }

    /// For a library that says that all is saved.
    pub fn note_saved(&mut self, library: &Library) {
        let choice = library.settings().lang;
        (self.saved.choices).extend(choice.filter(|it| self.choices.contains_key(it)));
        self.saved.progress.merge(&progress_of(library));
        let best = library.game().map(|game| (*game.rules(), library.best()));
        let is_news = |best: &(Rules, u64)| best.1 > 0 && !self.saved.bests.contains(best);
        self.saved.bests.extend(best.filter(is_news));
    }

    pub fn forgive(&mut self) {
        self.saved = Saved::default();
    }

    pub fn check(&self, library: &Library, catalogue: &Catalogue) -> Result<(), String> {
        let choice = library.settings().lang;
        let is_own = (choice.as_ref()).is_some_and(|it| self.choices.contains_key(it));
        let before = |it: &String| self.choices.get(it).cloned().flatten();
        let is_undone = |saved: &String| {
            !is_own || std::iter::successors(before(saved), before).any(|it| Some(it) == choice)
        };
        if self.saved.choices.iter().any(is_undone) {
            return Err("a setting has gone back to an earlier choice".into());
        }
        let progress = progress_of(library);
        if (self.saved.progress.marks()).any(|(name, figure)| progress.mark(name) < figure) {
            return Err("progress is lost".into());
        }
        let statistics = catalogue.statistics();
        let kind = |rules: &Rules| (rules.rows(), rules.cols(), rules.four_chance());
        let is_kept = |(rules, score): &(Rules, u64)| {
            (statistics.iter()).any(|it| kind(&it.rules) == kind(rules) && it.best_score >= *score)
        };
        match self.saved.bests.iter().all(is_kept) {
            true => Ok(()),
            false => Err("a best score has fallen".into()),
        }
    }
}
