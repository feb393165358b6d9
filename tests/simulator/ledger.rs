//! What one device owes its player. It knows games only by their saves, never by the library's ids or versions.

use std::collections::{BTreeMap, BTreeSet};

use twenty48::Game;

/// A game as it stood at some moment: its place in [`Ledger::states`].
pub type State = usize;

#[derive(Default)]
pub struct Ledger {
    states: Vec<Game>,
    by_save: BTreeMap<String, State>,
    /// The player, or an import, took the first on to the second.
    steps: BTreeSet<(State, State)>,
    imported: BTreeSet<State>,
    /// Reported saved. These survive anything but the loss of the database.
    pub saved: BTreeSet<State>,
    /// In the local store. These survive the closing of their tab.
    pub written: BTreeSet<State>,
    /// The seeds of the games that the player deleted.
    pub deleted: BTreeSet<String>,
}

impl Ledger {
    pub fn state(&mut self, game: &Game) -> State {
        // Help changes a save, but no line of play.
        let mut game = game.clone();
        game.mark_assisted();
        *self.by_save.entry(game.save()).or_insert_with(|| {
            self.states.push(game);
            self.states.len() - 1
        })
    }

    pub fn step(&mut self, from: State, to: State) {
        self.steps.insert((from, to));
    }

    /// An imported game stands in for every state that it has all the moves of, in its own file too.
    pub fn import(&mut self, games: &[Game]) -> Vec<State> {
        let states: Vec<_> = games.iter().map(|game| self.state(game)).collect();
        for (game, &new) in games.iter().zip(&states) {
            let shorter = (0..self.states.len()).filter(|&old| game.contains(&self.states[old]));
            self.steps.extend(shorter.map(|old| (old, new)));
            // Two tabs may import at once, and then either may be stored last.
            let longer = self
                .imported
                .iter()
                .filter(|&&old| self.states[old].contains(game));
            self.steps.extend(longer.map(|&old| (new, old)));
        }
        self.imported.extend(&states);
        states
    }

    /// Every state that is owed must be one of these games, or have led to one. If not, it is `fault`.
    pub fn check(&mut self, kept: &[Game], fault: &str) -> Result<(), String> {
        let mut covered: BTreeSet<_> = kept.iter().map(|game| self.state(game)).collect();
        loop {
            let before = covered.len();
            for (from, to) in self.steps.iter().rev() {
                if covered.contains(to) {
                    covered.insert(*from);
                }
            }
            if covered.len() == before {
                break;
            }
        }
        let missing = self
            .saved
            .union(&self.written)
            .filter(|state| !covered.contains(state));
        let lost = missing
            .map(|&state| &self.states[state])
            .find(|game| !self.deleted.contains(game.seed()));
        lost.map_or(Ok(()), |game| {
            Err(format!(
                "game {:.8} is {fault} at move {}",
                game.seed(),
                game.moves()
            ))
        })
    }
}
