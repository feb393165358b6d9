//! A game's review as JavaScript gets it, with the shapes of `www/types/coach.d.ts`.

use super::plain::{Object, Plain};
use crate::coach::{Branch, GameReview, Mark, Moment, MoveReview};
use crate::{Board, Turn};

/// Play-outs tell no more digits.
fn rounded(chance: f64) -> f64 {
    (chance * 1000.0).round() / 1000.0
}

impl Plain for GameReview {
    fn write(&self, json: &mut String) {
        Object(
            "accuracy moves moments horizon skipped lastSafe habit missingData",
            &[
                &self.accuracy,
                &self.moves,
                &self.moments,
                &self.horizon,
                &self.skipped,
                &self.last_safe,
                &self.habit,
                &self.missing_data,
            ],
        )
        .write(json);
    }
}

/// A habit.
impl Plain for (&str, usize) {
    fn write(&self, json: &mut String) {
        Object("kind count", &[&self.0, &self.1]).write(json);
    }
}

impl Plain for MoveReview {
    fn write(&self, json: &mut String) {
        let mark = match self.mark {
            Mark::Forced => "forced",
            Mark::Sound => "sound",
            Mark::Mistake => "mistake",
            Mark::Blunder => "blunder",
        };
        let [chance, cost, luck] = &[self.chance, self.cost, self.luck].map(rounded);
        Object(
            "played mark chance goal cost luck moment",
            &[
                &self.played.name(),
                &mark,
                chance,
                &self.goal,
                cost,
                luck,
                &self.moment,
            ],
        )
        .write(json);
    }
}

impl Plain for Box<Moment> {
    fn write(&self, json: &mut String) {
        let good = Vec::from_iter(self.good.iter().map(|way| way.name()));
        let [played, better] = &self.branches;
        Object(
            "reason cells played better good isClear",
            &[
                &self.fault,
                &self.cells,
                played,
                better,
                &good,
                &self.is_clear,
            ],
        )
        .write(json);
    }
}

impl Plain for Branch {
    fn write(&self, json: &mut String) {
        Object(
            "chance points cells line",
            &[&rounded(self.chance), &self.points, &self.cells, &self.line],
        )
        .write(json);
    }
}

/// A step of a line.
impl Plain for (Turn, Board) {
    fn write(&self, json: &mut String) {
        Object("turn board", &[&self.0, &self.1]).write(json);
    }
}
