//! Sums a study up: a figure for each move, the moments that decided the game, and one habit.

use std::cmp::Ordering;

use super::chances::horizon;
use super::{Entry, Moment, Study};
use crate::Direction;
use crate::engine::{highest, is_solvable};
use crate::review::shape::is_cornered;
use crate::review::{Fault, Mark};

const MOMENTS: usize = 5;
/// Mistakes this near each other are one moment.
const SAME_MOMENT: usize = 3;
/// A lost game's turn is looked for in its last so many horizons, and further back only if they have no mark.
const LAST_HORIZONS: usize = 2;
/// A mistake is surely made good once the chance rises this far above what the better move offered.
const WON_BACK: f64 = 0.05;

/// The coach's view of a whole game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GameReview {
    /// From 0 to 1: how near the unforced moves came to the search's own, whoever the player is.
    /// On a board of more than 16 cells it is estimated from about 1,000 of them.
    pub accuracy: f64,
    /// A chance is that of this player lasting this many more moves.
    pub horizon: usize,
    /// The early moves of a very long game, which have no entry.
    pub skipped: usize,
    /// An entry for each of the other moves.
    pub moves: Vec<MoveReview>,
    /// The numbers, from 1, of at most five moves that decided the game. In a lost game the first is where it
    /// turned. The rest are weightiest first.
    pub moments: Vec<usize>,
    /// The number of the last move that left better than even chances, if the game ended below them and
    /// turned after it.
    pub last_safe: Option<usize>,
    /// The [name](Fault::name) of the fault that cost most in all, and how often it was made.
    /// For a player who keeps no corner it is `"leftCorner"`, even if no move was marked for that.
    pub habit: Option<(&'static str, usize)>,
    /// Whether the coach lacked a table that this game calls for. A review with that table would be better.
    pub missing_data: bool,
    /// Whether the chances are of a kind that has been measured to be true. If not, they are only a guide.
    pub is_calibrated: bool,
}

/// One move of a [`GameReview`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveReview {
    /// The player's move.
    pub played: Direction,
    /// Its grade.
    pub mark: Mark,
    /// From 0 to 1, after the move and before its new tile.
    pub chance: f64,
    /// How much of the chance the move gave away. It is 0 where that was little, or is not sure.
    pub cost: f64,
    /// What the new tile added to it or took away, likewise.
    pub luck: f64,
    /// Given for a mistake or a blunder.
    pub moment: Option<Box<Moment>>,
}

impl Entry {
    /// Orders the marked moves of one game. Every one weighs more than 0.
    fn weight(&self) -> f64 {
        let Some(moment) = &self.review.moment else {
            return 0.0;
        };
        match moment.branches.each_ref().map(|it| it.points) {
            [Some(played), Some(better)] => better - played,
            // A mistake counts for less if the game was slipping away already.
            _ => {
                let at_stake = (self.chance_before.value + 0.01).sqrt();
                (self.review.cost + self.judged_cost) * self.lesson * at_stake
            }
        }
    }
}

impl Study {
    /// The first moment, if the moves that have been reviewed settle it.
    pub(super) fn find_first_moment(&self) -> Option<usize> {
        let is_complete = self.entries.len() == self.moves.len();
        let has_turned = self.end.is_stuck() && !is_solvable(&self.end);
        let weights = if has_turned {
            let reach = LAST_HORIZONS * horizon(&self.end);
            let is_new_mark = self.entries.last()?.review.moment.is_some();
            let is_due = match self.entries.len().cmp(&reach) {
                Ordering::Less => is_complete,
                Ordering::Equal => true,
                Ordering::Greater => is_new_mark,
            };
            is_due.then(|| self.lasting_weights())?
        } else {
            is_complete.then(|| self.entries.iter().map(Entry::weight).collect())?
        };
        Some(self.moves.len() - 1 - heaviest(&weights)?)
    }

    /// As [`Entry::weight`], but only for the part of each cost that the player never won back.
    fn lasting_weights(&self) -> Vec<f64> {
        let mut peak = 0.0f64;
        let weight = |entry: &Entry| {
            let review = &entry.review;
            peak = peak.max(review.chance);
            let lost = review.chance + review.cost - peak;
            // Where the player's own chances show little either way, the judge's cost decides.
            let share = if lost > -WON_BACK { 0.15 } else { 1e-4 };
            let weight =
                (lost.max(0.0) + share * entry.judged_cost * (1.001 - peak)) * entry.lesson;
            review.moment.as_ref().map_or(0.0, |_| weight)
        };
        self.entries.iter().map(weight).collect()
    }

    pub(super) fn conclude(&self, is_calibrated: bool) -> GameReview {
        let moves = Vec::from_iter(self.entries.iter().rev().map(|it| it.review.clone()));
        let agreements = Vec::from_iter(self.entries.iter().filter_map(|it| it.agreement));
        let safe = moves.iter().rposition(|each| each.chance > 0.5);
        let number = |index| self.skipped + index + 1;
        GameReview {
            accuracy: match agreements.len() {
                0 => 1.0,
                choices => agreements.iter().sum::<f64>() / choices as f64,
            },
            horizon: horizon(&self.end),
            skipped: self.skipped,
            moments: self.moments().into_iter().map(number).collect(),
            last_safe: (safe.filter(|&index| index + 1 < moves.len()))
                .filter(|&index| self.first_moment.is_none_or(|turn| index < turn))
                .map(number),
            habit: self.habit(),
            missing_data: self.is_table_missing,
            is_calibrated,
            moves,
        }
    }

    fn moments(&self) -> Vec<usize> {
        let mut weights = Vec::from_iter(self.entries.iter().rev().map(Entry::weight));
        let (mut chosen, mut next) = (Vec::new(), self.first_moment);
        while let Some(index) = next.filter(|_| chosen.len() < MOMENTS) {
            // Mistakes that are near each other are one moment. But one just before the turn may be its cause.
            let before = if chosen.is_empty() { 0 } else { SAME_MOMENT };
            weights[index.saturating_sub(before)..self.moves.len().min(index + SAME_MOMENT + 1)]
                .fill(0.0);
            chosen.push(index);
            next = heaviest(&weights);
        }
        chosen
    }

    /// Whether the largest tile was in a corner for a third of the game's second half.
    fn keeps_a_corner(&self) -> bool {
        let later = &self.moves[self.moves.len() / 2..];
        3 * later.iter().filter(|(board, _)| is_cornered(board)).count() >= later.len()
    }

    fn habit(&self) -> Option<(&'static str, usize)> {
        let mut sums: Vec<(&str, usize, f64)> = Vec::new();
        for entry in &self.entries {
            let moment = entry.review.moment.as_ref();
            let Some(moment) = moment.filter(|it| it.fault != Fault::Order) else {
                continue;
            };
            let name = moment.fault.name();
            match sums.iter_mut().find(|sum| sum.0 == name) {
                Some(sum) => *sum = (name, sum.1 + 1, sum.2 + entry.weight()),
                None => sums.push((name, 1, entry.weight())),
            }
        }
        // Advice about the smaller tiles is no use to a player who has yet to keep a corner.
        if !sums.is_empty() && !self.keeps_a_corner() {
            let lapses = sums.iter().find(|sum| sum.0 == "leftCorner");
            return Some(("leftCorner", lapses.map_or(0, |sum| sum.1)));
        }
        let costliest = sums.iter().max_by(|one, other| one.2.total_cmp(&other.2));
        costliest.map(|&(name, count, _)| (name, count))
    }
}

/// The index of the first of the highest weights, unless all are 0.
fn heaviest(weights: &[f64]) -> Option<usize> {
    let most = highest(weights);
    weights.iter().position(|&it| it == most && most > 0.0)
}
