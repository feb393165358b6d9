//! What a player does with the list of games: import, export, reopen, delete and tidy.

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
        let (stores, window) = (&mut self.stores, &mut self.windows[index]);
        if !window.job.is_empty() || window.tab.library.is_waiting() {
            return Ok(());
        }
        // A page gives up when it cannot read the database.
        if self.is_database_down {
            return Ok(());
        }
        let catalogue = window.tab.catalogue(stores);
        let listed = catalogue
            .page(dice.below(catalogue.list().len().max(1)), 1)
            .pop();
        match (dice.below(10), listed) {
            (0..3, _) if !files.is_empty() => {
                counts.imports += 1;
                let (file, own) = (
                    &files[dice.below(files.len())],
                    games_in(&export(&catalogue)),
                );
                let games = games_in(file);
                for (game, state) in games.iter().zip(self.ledger.import(&games)) {
                    window
                        .importing
                        .extend((!own.iter().any(|own| own.contains(game))).then_some(state));
                }
                window.job = merge(&catalogue, file).1.into();
            }
            (0..6, Some(_)) => {
                counts.exports += 1;
                let file = export(&catalogue);
                window.note_changes(&mut self.ledger);
                self.ledger
                    .check(&games_in(&file), "missing from an export")?;
                files.push(file);
            }
            (6 | 7, Some(listed)) => window.tab.run(stores, Command::Reopen(listed.text)),
            (8, Some(listed)) if dice.one_in(2) => {
                let entry = Entry::parse(&listed.text).unwrap();
                let Ok(game) = catalogue.restore(&entry) else {
                    return Ok(());
                };
                self.ledger.deleted.insert(game.seed().into());
                window.tab.run(stores, Command::Discard(listed.text));
                window.job = window.tab.catalogue(stores).delete(&entry).into();
            }
            _ => window.job = catalogue.tidy().into(),
        }
        Ok(())
    }
}
