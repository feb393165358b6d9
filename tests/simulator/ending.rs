//! How a schedule ends, and what must hold then.

use twenty48::library::Command;
use twenty48::{Mode, Options};

use crate::device::{Device, host_options};
use crate::harness::{Tab, export, games_in};
use crate::window::Window;
use crate::{Counts, Dice};

/// The most play that a kill may lose, while the database answers at once.
const LONGEST_LOSS_MS: u64 = 1000;

/// What a new tab with these options must find.
struct Expected {
    options: Option<Options>,
    save: String,
    best: u64,
}

impl Device {
    /// Ends the schedule in one of three ways, and checks what a new tab then finds.
    pub fn finish(mut self, dice: &mut Dice, counts: &mut Counts) -> Result<(), String> {
        let mut expected = None;
        (self.stores.quota, self.is_database_down) = (None, false);
        match dice.below(3) {
            0 => self.kill(),
            1 => self.windows.clear(),
            _ => {
                self.calm_down(counts)?;
                self.check_hosts_apart(dice, counts)?;
                expected = self.play_a_last_second(counts);
                self.kill();
            }
        }
        let options = expected.as_ref().and_then(|each| each.options.clone());
        let mut tab = Tab::open(&mut self.stores, dice.bits(), options);
        if expected
            .is_some_and(|each| each.save != tab.game().save() || each.best > tab.library.best())
        {
            return Err("a move or a best score is gone, a second after it was made".into());
        }
        let amendments = tab.catalogue(&mut self.stores).tidy();
        tab.amend(&mut self.stores, amendments);
        tab.settle(&mut self.stores);
        let catalogue = tab.catalogue(&mut self.stores);
        self.items.check(&tab.library, &catalogue)?;
        self.ledger.check(&games_in(&export(&catalogue)), "lost")
    }

    /// With working stores, every tab must come to rest, and saved.
    fn calm_down(&mut self, counts: &mut Counts) -> Result<(), String> {
        self.strays.clear();
        let mut is_busy = || {
            self.windows.iter_mut().fold(false, |is_busy, window| {
                (window.tab.lags, window.tab.now.is_visible) = (false, true);
                window.tab.settle(&mut self.stores) || is_busy
            })
        };
        if (0..50).all(|_| is_busy()) {
            return Err("the tabs never come to rest".into());
        }
        if !self.windows.iter().all(|each| each.tab.library.is_saved()) {
            return Err("a game is never saved".into());
        }
        self.audit(counts);
        Ok(())
    }

    /// Play in one more tab must not show in any that has another seed or board.
    fn check_hosts_apart(&mut self, dice: &mut Dice, counts: &mut Counts) -> Result<(), String> {
        let options = host_options(dice);
        let others = |windows: &[Window]| -> Vec<_> {
            let others = windows.iter().filter(|each| each.tab.options != options);
            others.map(|each| each.tab.game().save()).collect()
        };
        // Its first read may bring up another's own later game, from a write that landed late.
        let mut window = Window::new(Tab::new(dice.bits(), options.clone()));
        window.tab.run(&mut self.stores, Command::Open);
        self.windows.push(window);
        self.calm_down(counts)?;
        let before = others(&self.windows);
        let tab = &mut self.windows.last_mut().expect("it was just opened").tab;
        tab.play(&mut self.stores, 1, 0);
        self.calm_down(counts)?;
        if others(&self.windows) != before {
            return Err("an element has taken another's position".into());
        }
        Ok(())
    }

    /// Makes a move in the oldest tab, and gives it a second.
    fn play_a_last_second(&mut self, counts: &mut Counts) -> Option<Expected> {
        self.windows.truncate(1);
        // The disk may have a closed tab's game that no other has seen. That one could rightly open instead.
        if self.is_local_unsure {
            self.stores.local_on_disk = self.stores.local.clone();
        }
        let (stores, window) = (&mut self.stores, self.windows.first_mut()?);
        let tab = &mut window.tab;
        tab.run_fully(stores, Command::Pick(Mode::Classic, Some((4, 4))));
        let (moves, best, start) = (tab.game().moves(), tab.library.best(), tab.now.steady);
        tab.play(stores, 1, 0);
        window.answer_all(stores);
        let is_due = |tab: &Tab, ms| tab.now.steady + u64::from(ms) < start + LONGEST_LOSS_MS;
        while window.tab.timer.is_some_and(|ms| is_due(&window.tab, ms)) {
            window.tab.fire_timer(stores);
            window.answer_all(stores);
        }
        let (game, new_best) = (window.tab.game(), window.tab.library.best());
        // An element resumes only a game with its own seed and board, and the player may have opened another.
        let is_resumed = window.tab.options.as_ref().is_none_or(|options| {
            options.seed.as_ref().is_none_or(|seed| seed == game.seed())
                && (options.board.as_ref())
                    .is_none_or(|board| *board == game.start_board().values())
        });
        let expected = (is_resumed && game.moves() > moves).then(|| Expected {
            options: window.tab.options.clone(),
            save: game.save(),
            best: if new_best > best { new_best } else { 0 },
        });
        self.audit(counts);
        expected
    }
}
