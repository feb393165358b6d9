//! One device under a random schedule: what its player does, and what goes wrong.

use std::collections::VecDeque;

use twenty48::collection::Amendment;
use twenty48::library::{Change, Command, Library, Step};
use twenty48::record::{Entry, Origin};
use twenty48::{Game, Mode, Options, Rules};

use crate::harness::{Request, Stores, Tab, apply, export, games_in, merge};
use crate::ledger::{Ledger, State};
use crate::{Counts, Dice};

/// A tab, and what the ledger needs to know of it.
struct Window {
    tab: Tab,
    on_board: Option<State>,
    /// Made here, and not reported saved yet.
    made: Vec<State>,
    /// What a catalogue has still to change, and the games that it will then have imported.
    job: VecDeque<Amendment>,
    importing: Vec<State>,
}

#[derive(Default)]
pub struct Device {
    stores: Stores,
    windows: Vec<Window>,
    ledger: Ledger,
    /// Writes that were reported failed, or whose tab has gone, and that may happen yet.
    strays: Vec<Vec<Step>>,
    is_database_down: bool,
    /// Whether a local write may have been undone by a tab that had not seen it, or may build on a
    /// piece that has gone unnoticed. Only what is reported saved is owed then.
    is_local_unsure: bool,
}

impl Device {
    /// One action. `files` are the exports that devices have made.
    pub(crate) fn act(&mut self, dice: &mut Dice, files: &mut Vec<String>, counts: &mut Counts) {
        if self.windows.is_empty() || self.windows.len() < 3 && dice.one_in(14) {
            self.open_tab(dice);
        }
        let index = dice.below(self.windows.len());
        let window = &mut self.windows[index];
        window.tab.pass(dice.below(400) as u64);
        window.tab.lags = dice.one_in(25);
        self.is_local_unsure |= window.tab.lags;
        match dice.below(100) {
            0..40 => self.command(index, dice),
            40..76 => self.answer(index, dice, counts),
            76..86 => self.work_on_collection(index, dice, files, counts),
            _ => self.mishap(index, dice, counts),
        }
        self.audit(counts);
    }

    fn open_tab(&mut self, dice: &mut Dice) {
        // A long seed makes a short game need a piece.
        let seed =
            [None, None, None, Some("a".into()), Some("b".repeat(300))][dice.below(5)].clone();
        let options = seed.map(|seed| Options {
            seed: Some(seed),
            ..Options::default()
        });
        let mut window = Window::new(Tab::new(dice.bits(), options));
        window.tab.now.date += dice.below(20_000) as u64;
        window.tab.run(&mut self.stores, Command::Open);
        if !self.is_database_down && !dice.one_in(4) {
            window.answer_all(&mut self.stores);
        }
        self.windows.push(window);
    }

    fn command(&mut self, index: usize, dice: &mut Dice) {
        let (stores, tab) = (&mut self.stores, &mut self.windows[index].tab);
        let command = match dice.below(20) {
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
    fn answer(&mut self, index: usize, dice: &mut Dice, counts: &mut Counts) {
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
                self.strays.push(window.tab.fail(&mut self.stores, request));
            } else {
                window.tab.advance(&mut self.stores, request);
            }
        }
        if !self.strays.is_empty() && dice.one_in(3) {
            let steps = self.strays.swap_remove(dice.below(self.strays.len()));
            apply(&mut self.stores.database, &steps);
        }
        while !self.is_database_down
            && !dice.one_in(3)
            && let Some(amendment) = window.job.pop_front()
        {
            window.tab.amend(&mut self.stores, amendment);
            if window.job.is_empty() {
                self.ledger.saved.extend(window.importing.drain(..));
            }
        }
    }

    fn work_on_collection(
        &mut self,
        index: usize,
        dice: &mut Dice,
        files: &mut Vec<String>,
        counts: &mut Counts,
    ) {
        let (stores, window) = (&mut self.stores, &mut self.windows[index]);
        if self.is_database_down || !window.job.is_empty() || window.tab.library.is_waiting() {
            return;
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
            (0..6, Some(_)) => files.push(export(&catalogue)),
            (6 | 7, Some(listed)) => window.tab.run(stores, Command::Reopen(listed.text)),
            (8, Some(listed)) if dice.one_in(2) => {
                let entry = Entry::parse(&listed.text).unwrap();
                let Ok(game) = catalogue.restore(&entry) else {
                    return;
                };
                self.ledger.deleted.insert(game.seed().into());
                window.tab.run(stores, Command::Discard(listed.text));
                window.job = window.tab.catalogue(stores).delete(&entry).into();
            }
            _ => window.job = catalogue.tidy().into(),
        }
    }

    fn mishap(&mut self, index: usize, dice: &mut Dice, counts: &mut Counts) {
        let tab = &mut self.windows[index].tab;
        match dice.below(16) {
            0 | 1 => self.close_tab(index),
            2 => {
                counts.kills += 1;
                self.kill();
            }
            3..6 => self.stores.local_on_disk = self.stores.local.clone(),
            6 | 7 => self.stores.quota = (!dice.one_in(3)).then(|| dice.below(1500)),
            8 => self.is_database_down = true,
            9 | 10 => self.is_database_down = false,
            11 => {
                counts.clears += 1;
                (self.stores.local, self.stores.local_on_disk) = Default::default();
                self.ledger.written.clear();
            }
            12 => {
                counts.clears += 1;
                self.clear_database(dice.one_in(2));
            }
            13 => tab.now.date -= dice.below(100_000) as u64,
            14 => {
                tab.is_visible = !tab.is_visible;
                tab.give(&mut self.stores, |_| {});
            }
            _ => self.remount(index, dice),
        }
    }

    fn close_tab(&mut self, index: usize) {
        for request in self.windows.swap_remove(index).tab.requests {
            if let Request::Write(_, steps) = request {
                self.strays.push(steps);
            }
        }
    }

    /// The element is taken out of its page and put back.
    fn remount(&mut self, index: usize, dice: &mut Dice) {
        let (old, mut text) = (&mut self.windows[index], String::new());
        if old.tab.library.is_waiting() {
            return;
        }
        old.tab.give(&mut self.stores, |_| {});
        old.note_changes(&mut self.ledger);
        if old.tab.library.is_waiting() {
            return;
        }
        old.tab
            .give(&mut self.stores, |library| text = library.suspend().into());
        let mut new = Window::new(Tab::new(dice.bits(), old.tab.options.clone()));
        (new.on_board, new.tab.now) = (old.on_board, old.tab.now);
        new.tab.give(&mut self.stores, |library| {
            old.tab
                .library
                .unsaved()
                .for_each(|[key, text]| library.set(key, text));
            library.resume(&text);
        });
        self.close_tab(index);
        self.windows.push(new);
    }

    fn kill(&mut self) {
        self.windows.clear();
        self.strays.clear();
        self.stores.cut_power();
        self.ledger.written.clear();
    }

    /// All that the database had is forgiven. A game in memory is owed again if its tab is told.
    fn clear_database(&mut self, is_noticed: bool) {
        for window in &mut self.windows {
            window.tab.lags = false;
            window.tab.give(&mut self.stores, |_| {});
            // The browser delivers what has finished before it says that the database has gone.
            while let Some(index) = window
                .tab
                .requests
                .iter()
                .position(|each| matches!(each, Request::Found(_) | Request::Written(..)))
            {
                window.tab.advance(&mut self.stores, index);
            }
            window.note_changes(&mut self.ledger);
        }
        self.stores.database.clear();
        self.is_local_unsure |= !is_noticed;
        (self.ledger.saved, self.ledger.written) = Default::default();
        for window in &mut self.windows {
            (window.made, window.job, window.importing) = Default::default();
            if is_noticed {
                // A tab that is waiting may be showing a game that has become an earlier one.
                let is_in_play =
                    |_: &State| !window.tab.library.is_waiting() && window.tab.game().moves() > 0;
                window.made.extend(window.on_board.filter(is_in_play));
                window.tab.give(&mut self.stores, Library::database_lost);
            }
        }
    }

    /// Notes what each library has shown, and what it now says is safe.
    fn audit(&mut self, counts: &mut Counts) {
        for window in &mut self.windows {
            let known = window.made.len();
            window.note_changes(&mut self.ledger);
            let library = &window.tab.library;
            if !self.is_local_unsure && library.unsaved().next().is_none() {
                self.ledger.written.extend(&window.made[known..]);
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

    /// Ends the schedule in one of three ways, and checks what a new tab then finds.
    pub(crate) fn finish(mut self, dice: &mut Dice, counts: &mut Counts) -> Result<(), String> {
        let mut expected = None;
        (self.stores.quota, self.is_database_down) = (None, false);
        match dice.below(3) {
            0 => self.kill(),
            1 => self.windows.clear(),
            _ => {
                expected = self.calm_down(counts)?;
                self.kill();
            }
        }
        let mut tab = Tab::open(&mut self.stores, dice.bits(), None);
        if expected
            .is_some_and(|(save, best)| save != tab.game().save() || best > tab.library.best())
        {
            return Err("the last game played, or its best, is not on the board".into());
        }
        for amendment in tab.catalogue(&mut self.stores).tidy() {
            tab.amend(&mut self.stores, amendment);
        }
        let kept = games_in(&export(&tab.catalogue(&mut self.stores)));
        let lost = self.ledger.lost(&kept);
        lost.map_or(Ok(()), |game| {
            Err(format!(
                "game {:.8} is lost at move {}",
                game.seed(),
                game.moves()
            ))
        })
    }

    /// With working stores, every tab must come to rest, and saved. Gives the game that must be on the board next time.
    fn calm_down(&mut self, counts: &mut Counts) -> Result<Option<(String, u64)>, String> {
        self.strays.clear();
        self.windows
            .iter_mut()
            .for_each(|window| window.tab.lags = false);
        let mut is_busy = || {
            self.windows
                .iter_mut()
                .filter_map(|window| window.tab.settle(&mut self.stores).then_some(()))
                .count()
                > 0
        };
        if (0..50).all(|_| is_busy()) {
            return Err("the tabs never come to rest".into());
        }
        if self
            .windows
            .iter()
            .any(|window| !window.tab.library.is_saved())
        {
            return Err("a game is never saved".into());
        }
        self.audit(counts);
        self.windows.truncate(1);
        let Some(tab) = self
            .windows
            .first_mut()
            .map(|window| &mut window.tab)
            .filter(|tab| tab.options.is_none())
        else {
            return Ok(None);
        };
        tab.run_fully(&mut self.stores, Command::Pick(Mode::Classic, Some((4, 4))));
        let (before, best) = (tab.game().moves(), tab.library.best());
        tab.play(&mut self.stores, 1, 0);
        tab.settle(&mut self.stores);
        let has_record = *tab.game().rules() == Rules::default() && tab.library.best() > best;
        let expected = (tab.game().moves() > before).then(|| {
            (
                tab.game().save(),
                if has_record { tab.library.best() } else { 0 },
            )
        });
        self.audit(counts);
        Ok(expected)
    }
}

impl Window {
    fn new(mut tab: Tab) -> Self {
        tab.shown = Some(Vec::new());
        Self {
            tab,
            on_board: None,
            made: Vec::new(),
            job: VecDeque::new(),
            importing: Vec::new(),
        }
    }

    fn answer_all(&mut self, stores: &mut Stores) {
        while !self.tab.requests.is_empty() {
            self.tab.advance(stores, 0);
        }
    }

    fn note_changes(&mut self, ledger: &mut Ledger) {
        for (change, game) in self.tab.shown.replace(Vec::new()).unwrap_or_default() {
            let state = ledger.state(&game);
            if matches!(change, Change::Move(..) | Change::Undo | Change::Redo) {
                ledger.step(self.on_board.expect("a change follows a game"), state);
                self.made.push(state);
            }
            self.on_board = Some(state);
        }
    }
}
