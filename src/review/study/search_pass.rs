//! The review's first pass: a short search at every move. It gives the accuracy, and the model that plays most like the player.

use super::entry::Entry;
use crate::engine::{Corner, Effort, Engine, PlayerModel, Thought};
use crate::game::spawn::mix;
use crate::review::Mark;
use crate::review::shape::largest_exponent;
use crate::{Board, Direction, Rules};

const QUICK_SEARCH: Effort = Effort::Scaled(5_000);
/// For a move on a small board that looks weak.
const DEEP_SEARCH: Effort = Effort::Scaled(200_000);
/// The share of a corner's score that is left after each move.
const CORNER_DECAY: f32 = 0.97;

#[derive(Default)]
pub struct SearchPass {
    /// How many moves have been searched.
    pub count: usize,
    /// From 0 to 1, on a board that has to be solved first.
    pub solved: f64,
    /// The search under way, and whether it is the deep search.
    thought: Option<(Thought, bool)>,
    /// For each corner, a decaying count of the moves at which it held the largest tile.
    corner_scores: [f32; 4],
    choices: usize,
    /// The sums of [`agreement`], for the player and for what each model would have played.
    agreement: f32,
    model_agreements: [f32; PlayerModel::ALL.len()],
}

impl SearchPass {
    pub fn advance(&mut self, engine: &mut Engine, entries: &mut [Entry], rules: &Rules) {
        let entry = &mut entries[self.count];
        let begin = || {
            (
                engine.begin_without_tables(&entry.board, rules, QUICK_SEARCH),
                false,
            )
        };
        let (thought, is_deep_search) = self.thought.get_or_insert_with(begin);
        let Some(ratings) = engine.think(thought) else {
            self.solved = engine.progress(thought).unwrap_or(0.0).max(self.solved);
            return;
        };
        for (&way, value) in thought.directions.iter().zip(ratings.values) {
            entry.values[way as usize] = value as f32;
        }
        entry.stake = ratings.stake as f32;
        if entry.is_small() && entry.mark() >= Mark::Mistake && !*is_deep_search {
            self.thought = Some((
                engine.begin_without_tables(&entry.board, rules, DEEP_SEARCH),
                true,
            ));
            return;
        }
        entry.corner = self.track_corner(&entry.board);
        entry.static_values = engine.static_values(&entry.board, rules, entry.corner);
        if !entry.is_forced() {
            let random_bits = mix(self.count as u64) as u32;
            for (sum, model) in self.model_agreements.iter_mut().zip(PlayerModel::ALL) {
                *sum += agreement(
                    entry,
                    engine.choice(model, &entry.board, rules, entry.corner, random_bits),
                );
            }
            self.agreement += agreement(entry, entry.played);
            self.choices += 1;
        }
        (self.count, self.thought) = (self.count + 1, None);
    }

    /// The corner that has held the largest tile most, of late.
    fn track_corner(&mut self, board: &Board) -> Corner {
        let (largest, mut best) = (largest_exponent(board), 0);
        let scores = &mut self.corner_scores;
        for corner in 0..4 {
            let is_there = board.exponents()[Corner(corner).cell(board)] == largest;
            scores[corner] = CORNER_DECAY * scores[corner] + f32::from(is_there);
            if scores[corner] > scores[best] {
                best = corner;
            }
        }
        Corner(best)
    }

    /// The mean [`agreement`] of the unforced moves. It is 1 while there are none.
    pub fn accuracy(&self) -> f64 {
        match self.choices {
            0 => 1.0,
            choices => f64::from(self.agreement) / choices as f64,
        }
    }

    /// A player with a style of their own agrees less with the search than a model that gets as far.
    /// So the largest tile rules out the weakest models: two at 256 on 4×4, and one more at each doubling.
    pub fn nearest_model(&self, end: &Board) -> PlayerModel {
        let weakest =
            usize::from(largest_exponent(end) + 2).saturating_sub(end.exponents().len() / 2);
        let weakest = weakest.min(PlayerModel::ALL.len() - 2);
        let gap = |index: usize| (self.model_agreements[index] - self.agreement).abs();
        let nearer = |best, index| if gap(index) <= gap(best) { index } else { best };
        PlayerModel::ALL[(weakest..PlayerModel::ALL.len()).fold(weakest, nearer)]
    }
}

/// 1 for the search's best move, and 0 for one that is far behind it. "Far" grows with the tiles, as values do.
fn agreement(entry: &Entry, way: Direction) -> f32 {
    let far = match entry.points(way) {
        Some(_) => entry.stake * 0.05,
        None => f32::from(largest_exponent(&entry.board)).powi(2),
    };
    1.0 - (entry.behind(way) / far.max(1e-9)).min(1.0)
}
