//! The review's second pass. It spends a budget of play-outs: a few on every move, and the rest where
//! the largest loss is possible.

use std::collections::BinaryHeap;

use super::entry::{Entry, MISTAKE, Tally};
use crate::Direction;
use crate::engine::{Effort, Engine, PlayOuts, Table};
use crate::review::Mark;
use crate::review::risk::room;

/// The batches to spend once every move has had its first: a fixed number, and a number per move.
const BUDGET: [usize; 2] = [1500, 2];
/// The most batches for one slide. By then a chance on 4×4 is known to about a percentage point.
const MOST_BATCHES: f32 = 32.0;
/// A board of more than 16 cells is taken to be safe with this many empty.
const SAFE_ROOM: usize = 10;
const ENDGAME_SEARCH: Effort = Effort::Scaled(5_000);

/// What to measure: the cost of the move with this index, or the luck of its new tile.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Question {
    Move(usize),
    NewTile(usize),
}

pub struct PlayOutPass {
    moves: usize,
    /// The moves that have had their first batch.
    sampled: usize,
    spent: usize,
    /// Keyed by the bits of each priority, since positive floats order as their bits do.
    open: BinaryHeap<(u32, Question)>,
}

impl PlayOutPass {
    pub fn new(moves: usize) -> Self {
        Self {
            moves,
            sampled: 0,
            spent: 0,
            open: BinaryHeap::new(),
        }
    }

    fn budget(&self) -> usize {
        BUDGET[0] + BUDGET[1] * self.moves
    }

    pub fn progress(&self) -> f64 {
        let done = self.sampled + self.spent.min(self.budget());
        done as f64 / (self.moves + self.budget()) as f64
    }

    /// Plays a few batches. Gives `false` once the pass has finished.
    pub fn advance(
        &mut self,
        engine: &mut Engine,
        entries: &mut [Entry],
        play: &mut PlayOuts,
    ) -> bool {
        let (batch, looks_ahead) = (batch(entries, play), play.model.looks_ahead);
        let mut sample = |entry: &mut Entry, way: Direction| {
            let slid = entry.board.slide(way, play.rules.merge).board;
            let tally = &mut entry.tallies[way as usize];
            if slid.exponents().len() > 16 && room(&slid) >= SAFE_ROOM {
                *tally = Tally::known(1.0);
            } else if tally.games < batch * MOST_BATCHES {
                tally.lasted += engine.play_out(play, &slid, entry.corner, batch as u32) as f32;
                tally.games += batch;
            }
        };
        if self.sampled < self.moves {
            let index = self.sampled;
            let entry = &mut entries[index];
            if looks_ahead {
                // Such a player may leave a corner on purpose.
                entry.static_values = entry.values;
            }
            sample(entry, entry.played);
            use_endgame_chances(engine, entry, play);
            self.sampled += 1;
            self.enqueue(Question::Move(index), entries, batch);
            if index > 0 {
                self.enqueue(Question::NewTile(index - 1), entries, batch);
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
        self.enqueue(question, entries, batch);
        true
    }

    /// Queues the question while its answer may matter, and is not yet known.
    fn enqueue(&mut self, question: Question, entries: &[Entry], batch: f32) {
        let is_known = |&(index, way): &(usize, Direction)| {
            entries[index].tally(way).games >= batch * MOST_BATCHES
        };
        let priority = priority(question, entries);
        if priority >= MISTAKE && !slides(question, entries).iter().all(is_known) {
            self.open.push((priority.to_bits(), question));
        }
    }
}

/// The play-outs in a batch. There are fewer where they are slow.
fn batch(entries: &[Entry], play: &PlayOuts) -> f32 {
    let size = entries
        .first()
        .map(|first| (first.board.rows(), first.board.cols()));
    match size {
        Some((4, 4)) if play.model.looks_ahead => 16.0,
        Some((4, 4)) => 64.0,
        _ => (300 / play.horizon) as f32,
    }
}

/// Uses the endgame table's chances in place of play-outs. A player who gets this far is strong enough for them.
fn use_endgame_chances(engine: &mut Engine, entry: &mut Entry, play: &PlayOuts) {
    let table = Table::for_position(&entry.board, &play.rules);
    if table != Some(Table::Endgame) || !engine.knows(Table::Endgame) || !play.model.looks_ahead {
        return;
    }
    let mut thought = engine.begin(&entry.board, &play.rules, ENDGAME_SEARCH);
    let chances = engine.finish(&mut thought).chances;
    for (&way, &chance) in thought.directions.iter().zip(chances.iter().flatten()) {
        entry.values[way as usize] = chance as f32;
        entry.static_values[way as usize] = chance as f32 * entry.stake;
        entry.tallies[way as usize] = Tally::known(chance as f32);
    }
    entry.goal = thought.goal();
}

/// The slides whose play-outs answer the question, each with the index of its move.
fn slides(question: Question, entries: &[Entry]) -> Vec<(usize, Direction)> {
    match question {
        Question::Move(index) => entries[index]
            .candidates()
            .into_iter()
            .map(|way| (index, way))
            .collect(),
        Question::NewTile(index) => vec![
            (index, entries[index].played),
            (index + 1, entries[index + 1].best()),
        ],
    }
}

/// An optimistic estimate of the cost or the luck in question.
fn priority(question: Question, entries: &[Entry]) -> f32 {
    match question {
        Question::Move(index) => {
            let entry = &entries[index];
            let played = entry.tally(entry.played);
            if entry.is_small() {
                // The mistake with the fewest play-outs goes first, so that each gets some.
                let turn = 1.0 + 1.0 / (1.0 + entry.tally(entry.best()).games);
                return f32::from(entry.mark() >= Mark::Mistake) * turn;
            }
            let most = |way| match entry.tally(way) {
                // With no play-outs yet, the search's values give the estimate.
                tally if tally.games == 0.0 => {
                    let standard_error = played.lead(Tally::known(0.0)).1;
                    let static_values = 0.1 + entry.apparent_lead(way) / 500.0;
                    static_values.min(1.0 - played.chance() + 2.0 * standard_error)
                }
                tally => {
                    let (lead, error) = tally.lead(played);
                    lead + 2.0 * error
                }
            };
            let others = entry
                .candidates()
                .into_iter()
                .filter(|&way| way != entry.played);
            others.map(most).fold(0.0, f32::max)
        }
        // Moves come first, since they are what a player can improve.
        Question::NewTile(index) => {
            let (entry, next) = (&entries[index], &entries[index + 1]);
            let (lead, error) = next.tally(next.best()).lead(entry.tally(entry.played));
            0.6 * (lead.abs() + error)
        }
    }
}
