//! A short search at every move. It gives the accuracy, and the model that plays most like the player.

use super::entry::Entry;
use crate::engine::{Effort, Engine, Home, Model, Thought};
use crate::game::spawn::mix;
use crate::review::Mark;
use crate::review::shape::top;
use crate::{Board, Direction, Rules};

const GLANCE: Effort = Effort::Scaled(5_000);
/// For a move on a small board that looks weak.
const SECOND_LOOK: Effort = Effort::Scaled(200_000);
/// What a stay in a corner counts for, one move later.
const MEMORY: f32 = 0.97;

#[derive(Default)]
pub struct Glances {
    /// The moves that are done.
    pub count: usize,
    /// From 0 to 1, on a board that has to be solved first.
    pub solved: f64,
    /// With whether it is a second look.
    thought: Option<(Thought, bool)>,
    /// For each corner, the recent moves at which it held the largest tile.
    stays: [f32; 4],
    choices: usize,
    /// The sums of [`merit`], for the player and for what each model would have played.
    merit: f32,
    merits: [f32; Model::ALL.len()],
}

impl Glances {
    pub fn advance(&mut self, engine: &mut Engine, entries: &mut [Entry], rules: &Rules) {
        let entry = &mut entries[self.count];
        let begin = || (engine.begin_plainly(&entry.board, rules, GLANCE), false);
        let (thought, is_second_look) = self.thought.get_or_insert_with(begin);
        let Some(ratings) = engine.think(thought) else {
            self.solved = engine.progress(thought).unwrap_or(0.0).max(self.solved);
            return;
        };
        for (&way, value) in thought.directions.iter().zip(ratings.values) {
            entry.values[way as usize] = value as f32;
        }
        entry.stake = ratings.stake as f32;
        if entry.is_small() && entry.mark() >= Mark::Mistake && !*is_second_look {
            self.thought = Some((engine.begin_plainly(&entry.board, rules, SECOND_LOOK), true));
            return;
        }
        entry.home = self.follow_home(&entry.board);
        entry.looks = engine.looks(&entry.board, rules, entry.home);
        if !entry.is_forced() {
            let dice = mix(self.count as u64) as u32;
            for (sum, model) in self.merits.iter_mut().zip(Model::ALL) {
                *sum += merit(
                    entry,
                    engine.choice(model, &entry.board, rules, entry.home, dice),
                );
            }
            self.merit += merit(entry, entry.played);
            self.choices += 1;
        }
        (self.count, self.thought) = (self.count + 1, None);
    }

    fn follow_home(&mut self, board: &Board) -> Home {
        let (largest, mut home) = (top(board), 0);
        for corner in 0..4 {
            let is_there = board.exponents()[Home(corner).cell(board)] == largest;
            self.stays[corner] = MEMORY * self.stays[corner] + f32::from(is_there);
            home = if self.stays[corner] > self.stays[home] {
                corner
            } else {
                home
            };
        }
        Home(home)
    }

    /// The mean merit of the unforced moves. It is 1 while there are none.
    pub fn accuracy(&self) -> f64 {
        match self.choices {
            0 => 1.0,
            choices => f64::from(self.merit) / choices as f64,
        }
    }

    /// A player with a style of their own agrees less with the search than a model that gets as far.
    /// So the largest tile rules out the weakest: two at 256 on 4×4, and one more at each doubling.
    pub fn nearest_model(&self, end: &Board) -> Model {
        let weakest = usize::from(top(end) + 2).saturating_sub(end.exponents().len() / 2);
        let weakest = weakest.min(Model::ALL.len() - 2);
        let gap = |index: usize| (self.merits[index] - self.merit).abs();
        let nearer = |best, index| if gap(index) <= gap(best) { index } else { best };
        Model::ALL[(weakest..Model::ALL.len()).fold(weakest, nearer)]
    }
}

/// 1 for the search's best move, and 0 for one that is far behind it. "Far" grows with the tiles, as values do.
fn merit(entry: &Entry, way: Direction) -> f32 {
    let far = match entry.points(way) {
        Some(_) => entry.stake * 0.05,
        None => f32::from(top(&entry.board)).powi(2),
    };
    1.0 - (entry.behind(way) / far.max(1e-9)).min(1.0)
}
