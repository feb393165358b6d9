//! Sums a study up: a figure for each move, the moments that decided the game, and one habit.

use super::entry::Entry;
use super::{Moment, Study};
use crate::Direction;
use crate::engine::Engine;
use crate::review::{Fault, Mark};

const MOMENTS: usize = 5;
/// Mistakes this near each other are one moment.
const SAME_MOMENT: usize = 3;
/// A chance is pooled with those of up to this many moves on each side.
const POOLED: usize = 4;

/// The coach's view of a whole game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GameReview {
    /// From 0 to 1: how near the unforced moves came to the search's own, whoever the player is.
    pub accuracy: f64,
    /// A chance is that of a player like this one lasting this many more moves.
    pub horizon: usize,
    /// The early moves of a very long game, which have no entry.
    pub skipped: usize,
    /// An entry for each of the other moves.
    pub moves: Vec<MoveReview>,
    /// The numbers, from 1, of at most five moves that decided the game, weightiest first.
    pub moments: Vec<usize>,
    /// The number of the last move that left better than even chances, if the game ended below them.
    pub last_safe: Option<usize>,
    /// The [name](Fault::name) of the fault that cost most in all, and how often it was made.
    pub habit: Option<(&'static str, usize)>,
    /// Whether the coach lacked a table that this game calls for. A review with that table would be better.
    pub missing_data: bool,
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
    /// Where this is set, the chance is the coach's own, of making this tile.
    pub goal: Option<u64>,
    /// How much of the chance the move gave away. It is 0 where that was little, or is not sure.
    pub cost: f64,
    /// What the new tile added to it or took away, likewise.
    pub luck: f64,
    /// Given for a mistake or a blunder.
    pub moment: Option<Box<Moment>>,
}

pub(super) fn review_move(study: &Study, engine: &mut Engine, index: usize) -> MoveReview {
    let entry = &study.entries[index];
    let mark = entry.mark();
    MoveReview {
        played: entry.played,
        mark,
        chance: entry.tally(entry.played).chance().into(),
        goal: entry.goal,
        cost: entry.cost().into(),
        luck: (study.entries.get(index + 1)).map_or(0.0, |next| entry.luck(next).into()),
        moment: (mark >= Mark::Mistake).then(|| Box::new(Moment::at(index, study, engine))),
    }
}

pub(super) fn conclude(study: &mut Study, missing_data: bool) -> GameReview {
    let (entries, mut moves) = (&study.entries, std::mem::take(&mut study.moves));
    pool_chances(&mut moves, entries);
    let safe = moves.iter().rposition(|each| each.chance > 0.5);
    let number = |index| study.skipped + index + 1;
    GameReview {
        accuracy: study.search_pass.accuracy(),
        horizon: study.play_outs.horizon,
        skipped: study.skipped,
        moments: moments(&moves, entries).into_iter().map(number).collect(),
        last_safe: safe.filter(|&index| index + 1 < moves.len()).map(number),
        habit: habit(&moves, entries),
        moves,
        missing_data,
    }
}

/// Most moves have had few play-outs, so neighbours are averaged unless a cost or luck lies between them.
fn pool_chances(moves: &mut [MoveReview], entries: &[Entry]) {
    let is_step = |moves: &[MoveReview], after: usize| {
        let (before, after) = (&moves[after - 1], &moves[after]);
        before.luck != 0.0 || after.cost != 0.0 || before.goal != after.goal
    };
    for index in 0..moves.len() {
        if moves[index].moment.is_some() || moves[index].goal.is_some() {
            continue;
        }
        let (mut first, mut last) = (index, index);
        while first > index.saturating_sub(POOLED) && !is_step(moves, first) {
            first -= 1;
        }
        while last + 1 < moves.len().min(index + POOLED + 1) && !is_step(moves, last + 1) {
            last += 1;
        }
        let chances = entries[first..=last].iter();
        let sum: f32 = chances.map(|each| each.tally(each.played).chance()).sum();
        moves[index].chance = f64::from(sum) / (last + 1 - first) as f64;
    }
}

fn moments(moves: &[MoveReview], entries: &[Entry]) -> Vec<usize> {
    let weight = |(review, entry): (&MoveReview, &Entry)| {
        review.moment.as_ref().map_or(0.0, |_| entry.weight())
    };
    let (mut weights, mut chosen) = (
        Vec::from_iter(moves.iter().zip(entries).map(weight)),
        Vec::new(),
    );
    while chosen.len() < MOMENTS {
        let most = weights.iter().copied().fold(0.0, f32::max);
        let Some(top) = weights.iter().position(|&each| each == most && most > 0.0) else {
            break;
        };
        // The mistake that began the trouble teaches more than a larger one that followed.
        let is_cause = |&index: &usize| !entries[index].is_small() && weights[index] >= most / 3.0;
        let first = (top.saturating_sub(SAME_MOMENT)..top)
            .find(is_cause)
            .unwrap_or(top);
        weights[first.saturating_sub(SAME_MOMENT)..moves.len().min(top + SAME_MOMENT + 1)]
            .fill(0.0);
        chosen.push(first);
    }
    chosen
}

fn habit(moves: &[MoveReview], entries: &[Entry]) -> Option<(&'static str, usize)> {
    let mut sums: Vec<(&str, usize, f32)> = Vec::new();
    for (review, entry) in moves.iter().zip(entries) {
        let Some(moment) = review.moment.as_ref().filter(|it| it.fault != Fault::Order) else {
            continue;
        };
        let name = moment.fault.name();
        match sums.iter_mut().find(|sum| sum.0 == name) {
            Some(sum) => *sum = (name, sum.1 + 1, sum.2 + entry.weight()),
            None => sums.push((name, 1, entry.weight())),
        }
    }
    let costliest = sums.iter().max_by(|one, other| one.2.total_cmp(&other.2));
    costliest.map(|&(name, count, _)| (name, count))
}
