//! What a player does with the list of games: import, export, reopen, delete and tidy.

use twenty48::collection::Catalogue;
use twenty48::library::Command;
use twenty48::record::Entry;

use crate::device::Device;
use crate::harness::{export, games_in, merge};
use crate::{Counts, Dice};

impl Device {
    pub fn work_on_collection(
        &mut self,
        index: usize,
        dice: &mut Dice,
        files: &mut Vec<String>,
        counts: &mut Counts,
    ) -> Result<(), String> {
        let Some(catalogue) = self.catalogue(index) else {
            return Ok(());
        };
        let (stores, window) = (&mut self.stores, &mut self.windows[index]);
        let listed = catalogue
            .page(dice.below(catalogue.list().len().max(1)), 1)
            .pop();
        match (dice.below(10), listed) {
            (0..3, _) if !files.is_empty() => {
                self.import(index, &catalogue, &files[dice.below(files.len())], counts);
            }
            (0..6, Some(_)) => files.push(self.export(index, &catalogue, counts)?),
            (6 | 7, Some(listed)) => window.tab.run(stores, Command::Reopen(listed.text)),
            (8, Some(listed)) if dice.one_in(2) => {
                let entry = Entry::parse(&listed.text).unwrap();
                let Ok(game) = catalogue.restore(&entry) else {
                    return Ok(());
                };
                self.ledger.deleted.insert(game.seed().into());
                window.tab.run(stores, Command::Discard(listed.text));
                let amendments = window.tab.catalogue(stores).delete(&entry);
                window.amend(stores, amendments);
            }
            _ => window.amend(stores, catalogue.tidy()),
        }
        Ok(())
    }

    /// Imports the latest file, plays on with one of the games, and exports. Forks of forks are too rare without this.
    pub fn swap(
        &mut self,
        dice: &mut Dice,
        files: &mut Vec<String>,
        counts: &mut Counts,
    ) -> Result<(), String> {
        let Some(catalogue) = self.catalogue(0) else {
            return Ok(());
        };
        if let Some(file) = files.last() {
            self.import(0, &catalogue, file, counts);
        }
        let (stores, window) = (&mut self.stores, &mut self.windows[0]);
        window.answer_all(stores);
        window.note_changes(&mut self.ledger);
        if let Some(listed) = window.tab.catalogue(stores).page(dice.below(2), 1).pop() {
            window.tab.run(stores, Command::Reopen(listed.text));
            window.answer_all(stores);
        }
        window.tab.play(stores, 1, dice.below(4));
        self.audit(counts);
        if let Some(catalogue) = self.catalogue(0) {
            files.push(self.export(0, &catalogue, counts)?);
        }
        Ok(())
    }

    /// What a tab reads from the stores, if it is free to.
    fn catalogue(&mut self, index: usize) -> Option<Catalogue> {
        let window = self.windows.get_mut(index)?;
        if window.is_amending || window.tab.library.is_waiting() {
            return None;
        }
        // A page gives up when it cannot read the database.
        if self.is_database_down {
            return None;
        }
        Some(window.tab.catalogue(&mut self.stores))
    }

    fn import(&mut self, index: usize, catalogue: &Catalogue, file: &str, counts: &mut Counts) {
        counts.imports += 1;
        let (games, own) = (games_in(file), games_in(&export(catalogue)));
        let window = &mut self.windows[index];
        for (game, state) in games.iter().zip(self.ledger.import(&games)) {
            if !own.iter().any(|own| own.contains(game)) {
                window.importing.push(state);
            }
        }
        window.amend(&mut self.stores, merge(catalogue, file).1);
    }

    fn export(
        &mut self,
        index: usize,
        catalogue: &Catalogue,
        counts: &mut Counts,
    ) -> Result<String, String> {
        counts.exports += 1;
        let file = export(catalogue);
        self.windows[index].note_changes(&mut self.ledger);
        self.ledger
            .check(&games_in(&file), "missing from an export")?;
        Ok(file)
    }
}
