//! One device under a random schedule: its tabs, what its player does, and how its database answers.

use twenty48::library::{Command, Step};
use twenty48::record::Origin;
use twenty48::{Game, Mode, Options};

use crate::harness::{Stores, Tab, apply};
use crate::items::ItemLedger;
use crate::ledger::Ledger;
use crate::window::Window;
use crate::{Counts, Dice};

#[derive(Default)]
pub struct Device {
    pub stores: Stores,
    pub windows: Vec<Window>,
    pub ledger: Ledger,
    pub items: ItemLedger,
    /// Writes that were reported failed, or whose tab has gone, and that may happen yet.
    pub strays: Vec<Vec<Step>>,
    pub is_database_down: bool,
    /// Whether a local write may have been undone by a tab that had not seen it, or may build on a
    /// piece that has gone unnoticed. Only what is reported saved is owed then.
    pub is_local_unsure: bool,
}

impl Device {
    /// One action. `files` are the exports that devices have made.
    pub fn act(
        &mut self,
        dice: &mut Dice,
        files: &mut Vec<String>,
        counts: &mut Counts,
    ) -> Result<(), String> {
        if self.windows.is_empty() || self.windows.len() < 3 && dice.one_in(14) {
            self.open_tab(dice);
        }
        let index = dice.below(self.windows.len());
        let window = &mut self.windows[index];
        window.tab.pass(dice.below(400) as u64);
        window.tab.lags = dice.one_in(25);
        if window.tab.lags {
            self.is_local_unsure = true;
            self.ledger.written.clear();
        }
        match dice.below(100) {
            0..34 => self.command(index, dice),
            34..40 => self.items.act(&mut window.tab, &mut self.stores, dice),
            40..76 => self.answer(index, dice, counts)?,
            76..86 => self.work_on_collection(index, dice, files, counts)?,
            _ => self.mishap(index, dice, counts),
        }
        self.audit(counts);
        Ok(())
    }

    fn open_tab(&mut self, dice: &mut Dice) {
        let mut window = Window::new(Tab::new(dice.bits(), host_options(dice)));
        window.tab.now.date += dice.below(20_000) as u64;
        window.tab.run(&mut self.stores, Command::Open);
        if !self.is_database_down && !dice.one_in(4) {
            window.answer_all(&mut self.stores);
        }
        self.windows.push(window);
    }

    fn command(&mut self, index: usize, dice: &mut Dice) {
        let (stores, tab) = (&mut self.stores, &mut self.windows[index].tab);
        let command = match dice.below(22) {
            0..10 => {
                let is_roomy = tab
                    .library
                    .game()
                    .is_some_and(|game| game.rules().rows() > 4);
                let count = if is_roomy && dice.one_in(100) {
                    1100
                } else {
                    1 + dice.below(3)
                };
                return tab.play(stores, count, dice.below(4));
            }
            10 => Command::Undo,
            11 => [Command::Redo, Command::Assist][dice.below(2)].clone(),
            12 | 13 => Command::NewGame,
            14 | 15 => Command::GoBack,
            16 => Command::Pick(
                [Mode::Classic, Mode::Twos][dice.below(2)],
                dice.one_in(3).then_some((8, 8)),
            ),
            17 | 18 => {
                let (seed, origin) = [
                    ("daily-2027-01-01", Origin::Daily),
                    ("daily-2027-01-02", Origin::Daily),
                    ("friend", Origin::Challenge),
                ][dice.below(3)];
                let game = Game::new(Options {
                    seed: Some(seed.into()),
                    ..Options::default()
                });
                Command::ResumeOrStart(Box::new(game.unwrap()), origin)
            }
            _ => {
                let seed = dice.below(1000).to_string().repeat([1, 300][dice.below(2)]);
                let game = Game::new(Options {
                    seed: Some(seed),
                    ..Options::default()
                });
                Command::Start(
                    Box::new(game.unwrap()),
                    [Origin::Played, Origin::Imported][dice.below(2)],
                )
            }
        };
        tab.run(stores, command);
    }

    /// The database does some of its work, in any order.
    fn answer(&mut self, index: usize, dice: &mut Dice, counts: &mut Counts) -> Result<(), String> {
        let window = &mut self.windows[index];
        if dice.one_in(2) {
            window.tab.fire_timer(&mut self.stores);
        }
        for _ in 0..1 + dice.below(10) {
            if window.tab.requests.is_empty() {
                break;
            }
            let request = if dice.one_in(3) {
                dice.below(window.tab.requests.len())
            } else {
                0
            };
            if self.is_database_down || dice.one_in(30) {
                counts.failures += 1;
                let amended = window.tab.amended.len();
                self.strays.push(window.tab.fail(&mut self.stores, request));
                // Whoever asked for an amendment is told of its failure instead.
                if window.tab.amended.len() == amended {
                    window.check_playable()?;
                }
            } else {
                window.tab.advance(&mut self.stores, request);
            }
        }
        if !self.strays.is_empty() && dice.one_in(3) {
            let steps = self.strays.swap_remove(dice.below(self.strays.len()));
            apply(&mut self.stores.database, &steps);
        }
        Ok(())
    }

    /// Notes what each library has shown, and what it now says is safe.
    pub fn audit(&mut self, counts: &mut Counts) {
        for window in &mut self.windows {
            let known = window.made.len();
            window.note_changes(&mut self.ledger);
            let library = &window.tab.library;
            if !self.is_local_unsure && library.unsaved().next().is_none() {
                self.ledger.written.extend(&window.made[known..]);
            }
            if library.is_saved() && !window.is_misled {
                self.items.note_saved(library);
            }
            if library.is_saved() && !window.made.is_empty() {
                counts.saved += window.made.len();
                self.ledger.saved.extend(window.made.drain(..));
            }
        }
        if self.is_local_unsure {
            self.ledger.written.clear();
        }
    }
}

/// Those of the game page, or of an element with a seed or a board.
pub fn host_options(dice: &mut Dice) -> Option<Options> {
    let board = |tile| Some(vec![vec![tile, 0, 0, 0]; 4]);
    let (seed, board) = match dice.below(12) {
        0 | 1 => (Some("a".into()), None),
        // A long seed makes a short game need a piece.
        2 | 3 => (Some("b".repeat(300)), None),
        4 => (None, board(2)),
        5 => (None, board(4)),
        _ => return None,
    };
    Some(Options {
        seed,
        board,
        ..Options::default()
    })
}
