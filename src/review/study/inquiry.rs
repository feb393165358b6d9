//! Spends a budget of play-outs: a few on every move, and the rest wherever most may have been lost.

use std::collections::BinaryHeap;

use super::entry::{Entry, MISTAKE, Tally};
use crate::Direction;
use crate::engine::{Effort, Engine, PlayOuts, Table};
use crate::review::Mark;
use crate::review::risk::room;

/// Batches to spend after the first on every move: for any game, and for each of its moves.
const BUDGET: [usize; 2] = [1500, 2];
/// No question gets more batches. By then a chance on 4×4 is known to about a point.
const MOST_BATCHES: f32 = 32.0;
/// A board of more than 16 cells is taken to be safe with this many empty.
const SAFE_ROOM: usize = 10;
const OWN_CHANCES: Effort = Effort::Scaled(5_000);

/// About the move with this index.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Question {
    Move(usize),
    NewTile(usize),
}

pub struct Inquiry {
    moves: usize,
    /// The moves that have had their first batch.
    surveyed: usize,
    spent: usize,
    /// The most urgent first. Positive floats order as their bits do.
    open: BinaryHeap<(u32, Question)>,
}

impl Inquiry {
    pub fn new(moves: usize) -> Self {
        Self {
            moves,
            surveyed: 0,
            spent: 0,
            open: BinaryHeap::new(),
        }
    }

    fn budget(&self) -> usize {
        BUDGET[0] + BUDGET[1] * self.moves
    }

    pub fn progress(&self) -> f64 {
        let done = self.surveyed + self.spent.min(self.budget());
        done as f64 / (self.moves + self.budget()) as f64
    }

    /// Plays a batch or a few, unless it has finished.
    pub fn advance(
        &mut self,
        engine: &mut Engine,
        entries: &mut [Entry],
        play: &mut PlayOuts,
    ) -> bool {
        let (batch, is_careful) = (batch(entries, play), play.model.is_careful);
        let mut sample = |entry: &mut Entry, way: Direction| {
            let slid = entry.board.slide(way, play.rules.merge).board;
            let tally = &mut entry.tallies[way as usize];
            if slid.exponents().len() > 16 && room(&slid) >= SAFE_ROOM {
                *tally = Tally::known(1.0);
            } else if tally.games < batch * MOST_BATCHES {
                tally.lasted += engine.play_out(play, &slid, entry.home, batch as u32) as f32;
                tally.games += batch;
            }
        };
        if self.surveyed < self.moves {
            let index = self.surveyed;
            let entry = &mut entries[index];
            if is_careful {
                // Such a player may leave a corner on purpose.
                entry.looks = entry.values;
            }
            sample(entry, entry.played);
            take_own_chances(engine, entry, play);
            self.surveyed += 1;
            self.ask(Question::Move(index), entries, batch);
            if index > 0 {
                self.ask(Question::NewTile(index - 1), entries, batch);
            }
            return true;
        }
        let Some((_, question)) = self.open.pop().filter(|_| self.spent < self.budget()) else {
            return false;
        };
        for (index, way) in slides(question, entries) {
            sample(&mut entries[index], way);
            self.spent += 1;
        }
        self.ask(question, entries, batch);
        true
    }

    /// Keeps the question open while its answer may matter, and is not yet known.
    fn ask(&mut self, question: Question, entries: &[Entry], batch: f32) {
        let is_known = |&(index, way): &(usize, Direction)| {
            entries[index].tally(way).games >= batch * MOST_BATCHES
        };
        let urgency = urgency(question, entries);
        if urgency >= MISTAKE && !slides(question, entries).iter().all(is_known) {
            self.open.push((urgency.to_bits(), question));
        }
    }
}

/// The play-outs in a batch. There are fewer where they are slow.
fn batch(entries: &[Entry], play: &PlayOuts) -> f32 {
    let size = entries
        .first()
        .map(|first| (first.board.rows(), first.board.cols()));
    match size {
        Some((4, 4)) if play.model.is_careful => 16.0,
        Some((4, 4)) => 64.0,
        _ => (300 / play.horizon) as f32,
    }
}

/// Whoever gets as far as the endgame table is strong enough for the coach's own chances.
fn take_own_chances(engine: &mut Engine, entry: &mut Entry, play: &PlayOuts) {
    let table = Table::for_position(&entry.board, &play.rules);
    if table != Some(Table::Endgame) || !engine.knows(Table::Endgame) || !play.model.is_careful {
        return;
    }
    let mut thought = engine.begin(&entry.board, &play.rules, OWN_CHANCES);
    let chances = engine.finish(&mut thought).chances;
    for (&way, &chance) in thought.directions.iter().zip(chances.iter().flatten()) {
        entry.values[way as usize] = chance as f32;
        entry.looks[way as usize] = chance as f32 * entry.stake;
        entry.tallies[way as usize] = Tally::known(chance as f32);
    }
    entry.goal = thought.goal();
}

/// Those whose play-outs answer the question.
#[inline(never)]
fn slides(question: Question, entries: &[Entry]) -> Vec<(usize, Direction)> {
    match question {
        Question::Move(index) => entries[index]
            .rivals()
            .into_iter()
            .map(|way| (index, way))
            .collect(),
        Question::NewTile(index) => vec![
            (index, entries[index].played),
            (index + 1, entries[index + 1].best()),
        ],
    }
}

/// About the most that the answer may be.
fn urgency(question: Question, entries: &[Entry]) -> f32 {
    match question {
        Question::Move(index) => {
            let entry = &entries[index];
            let played = entry.tally(entry.played);
            if entry.is_small() {
                // The mistakes take turns, so that each has figures.
                let turn = 1.0 + 1.0 / (1.0 + entry.tally(entry.best()).games);
                return f32::from(entry.mark() >= Mark::Mistake) * turn;
            }
            let most = |way| match entry.tally(way) {
                // What has not been tried is as promising as the search makes it look.
                tally if tally.games == 0.0 => {
                    let doubt = played.lead(Tally::known(0.0)).1;
                    let looks = 0.1 + entry.promise(way) / 500.0;
                    looks.min(1.0 - played.chance() + 2.0 * doubt)
                }
                tally => {
                    let (lead, error) = tally.lead(played);
                    lead + 2.0 * error
                }
            };
            let others = entry
                .rivals()
                .into_iter()
                .filter(|&way| way != entry.played);
            others.map(most).fold(0.0, f32::max)
        }
        // Moves come first, since they are what a player can mend.
        Question::NewTile(index) => {
            let (entry, next) = (&entries[index], &entries[index + 1]);
            let (lead, error) = next.tally(next.best()).lead(entry.tally(entry.played));
            0.6 * (lead.abs() + error)
        }
    }
}
