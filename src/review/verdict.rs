//! The coach's ranking of the legal directions.

use super::Fault;
use crate::Direction;
use crate::engine::{Ratings, highest};

/// How a direction compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Grade {
    /// The coach's choice.
    Best,
    /// Little is lost by it.
    Close,
    /// Clearly weaker.
    Worse,
    /// It spoils the position, or risks the game.
    Poor,
}

impl Grade {
    /// The lower-case name, such as `"close"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Close => "close",
            Self::Worse => "worse",
            Self::Poor => "poor",
        }
    }
}

/// The grade of a move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Mark {
    /// No other move was possible.
    Forced,
    /// The judge grades it best or close.
    Sound,
    /// The judge grades it worse.
    Mistake,
    /// The judge grades it poor.
    Blunder,
}

/// What the coach makes of one direction.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The direction.
    pub direction: Direction,
    /// Higher is better. On boards of up to eight cells it is the points that perfect play can
    /// expect from here. On others it has no unit, and compares only within one ranking.
    pub value: f64,
    /// How it compares with the best direction.
    pub grade: Grade,
    /// From 0 to 1: the chance that the coach's play makes [`Thought::goal`](crate::coach::Thought::goal) after it.
    /// It is unknown after a move that breaks up the large tiles, or leaves little hope of keeping them together.
    pub chance: Option<f64>,
    /// From the judge: what it does worse than the best direction. The best direction has a concrete reason
    /// against another, if there is one. A forced move has none.
    pub reason: Option<Fault>,
    /// From 0 to 1: how much it gives away beside the best direction.
    pub cost: f64,
    /// From the judge: whether its grade is [`Grade::Poor`], so that a review would call it a blunder.
    pub is_blunder: bool,
}

pub(super) fn rank(directions: &[Direction], ratings: &Ratings) -> Vec<Verdict> {
    let Ratings {
        values,
        stake,
        chances,
    } = ratings;
    let best = highest(values);
    let verdict = |(index, (&direction, &value))| Verdict {
        direction,
        value,
        grade: match best - value {
            behind if behind <= stake * 0.005 => Grade::Close,
            behind if behind <= stake * 0.1 => Grade::Worse,
            _ => Grade::Poor,
        },
        chance: chances.get(index).copied().flatten(),
        reason: None,
        cost: ((best - value) / stake.max(1e-9)).min(1.0),
        is_blunder: false,
    };
    let mut ranked = Vec::from_iter(directions.iter().zip(values).enumerate().map(verdict));
    // The sort is stable, so the engine's order breaks a tie.
    sort_few(&mut ranked, |it| -it.value);
    if let Some(first) = ranked.first_mut() {
        first.grade = Grade::Best;
    }
    ranked
}

/// A stable insertion sort. Each use of the standard one adds about 10 kB to the wasm file.
pub(super) fn sort_few<T, Key: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> Key) {
    for end in 1..items.len() {
        let place = items[..end].partition_point(|item| key(item) <= key(&items[end]));
        (place..end).for_each(|index| items.swap(index, end));
    }
}
