//! A game's review as JavaScript gets it.

use serde::Serialize;
use tsify::Tsify;

use crate::coach::{self, GameReview, Mark};
use crate::web::reason::{Reason, ReasonKind};
use crate::{Board, Cell, Direction, Turn};

/// The coach's view of a whole game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// From 0 to 1: how near the unforced moves came to the search's own. Above 16 cells, it is estimated from a sample.
    accuracy: f64,
    /// An entry for each move.
    moves: Vec<MoveReview>,
    /// The numbers, from 1, of at most five moves that decided the game. In a lost game the first is where it
    /// turned. The rest are weightiest first.
    moments: Vec<usize>,
    /// A chance is that of this player lasting this many more moves.
    horizon: usize,
    /// The moves before the last 100,000, which have no entry.
    skipped: usize,
    /// The last move that left better than even chances, if the game ended below them and turned after it.
    last_safe: Option<usize>,
    habit: Option<Habit>,
    /// Whether the game called for a table that could not be had. A later review would be better.
    missing_data: bool,
    /// Whether the chances are of a kind that has been measured to be true. If not, show them as words.
    is_calibrated: bool,
}

/// A review's `moments[0]`, and that move.
#[derive(Serialize, Tsify)]
pub struct FirstMoment {
    pub(super) number: usize,
    #[serde(rename = "move")]
    pub(super) review: MoveReview,
}

/// The kind of reason that cost most in all, and how many moves have it.
#[derive(Serialize, Tsify)]
struct Habit {
    #[tsify(type = r#"Exclude<ReasonKind, "order">"#)]
    kind: ReasonKind,
    count: usize,
}

#[derive(Serialize, Tsify)]
pub(super) struct MoveReview {
    played: Direction,
    mark: Mark,
    /// From 0 to 1, after the move and before its new tile.
    chance: f64,
    /// How much of the chance the move gave away. It is 0 where that was little, or is not sure.
    cost: f64,
    /// What the new tile added to the chance or took away, likewise.
    luck: f64,
    /// Given for a mistake or a blunder.
    moment: Option<Box<Moment>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Moment {
    reason: Reason,
    /// The tiles that the reason is about, before the move.
    cells: Vec<Cell>,
    /// As the game went on.
    played: Branch,
    /// As the coach would go on, with made-up tiles.
    better: Branch,
    /// The better move, and any that is about as good.
    good: Vec<Direction>,
    /// Whether it would make a puzzle: no other move is about as good, and the reason is concrete.
    is_clear: bool,
}

#[derive(Serialize, Tsify)]
struct Branch {
    chance: f64,
    /// What perfect play can still expect, on boards of up to eight cells.
    points: Option<f64>,
    /// The cells that the reason is about, after the first turn.
    cells: Vec<Cell>,
    /// The move and up to three more.
    line: Vec<BranchStep>,
}

#[derive(Serialize, Tsify)]
pub(super) struct BranchStep {
    turn: Turn,
    board: Board,
}

pub(super) fn steps(line: Vec<(Turn, Board)>) -> Vec<BranchStep> {
    let step = |(turn, board)| BranchStep { turn, board };
    line.into_iter().map(step).collect()
}

/// Play-outs tell no more digits.
fn rounded(chance: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    (chance * 1000.0).round() / 1000.0 + 0.0
}

impl From<GameReview> for Review {
    fn from(review: GameReview) -> Self {
        let habit = review.habit.map(|(name, count)| {
            let mut faults = review
                .moves
                .iter()
                .flat_map(|it| &it.moment)
                .map(|it| it.fault);
            // Only the habit of keeping no corner may have no move of its own.
            let fault = faults.find(|fault| fault.name() == name);
            let kind = fault.map_or(ReasonKind::LeftCorner, |it| Reason::from(it).kind);
            Habit { kind, count }
        });
        Self {
            accuracy: review.accuracy,
            moves: review.moves.into_iter().map(MoveReview::from).collect(),
            moments: review.moments,
            horizon: review.horizon,
            skipped: review.skipped,
            last_safe: review.last_safe,
            habit,
            missing_data: review.missing_data,
            is_calibrated: review.is_calibrated,
        }
    }
}

impl From<coach::MoveReview> for MoveReview {
    fn from(review: coach::MoveReview) -> Self {
        Self {
            played: review.played,
            mark: review.mark,
            chance: rounded(review.chance),
            cost: rounded(review.cost),
            luck: rounded(review.luck),
            moment: review.moment.map(|moment| Box::new((*moment).into())),
        }
    }
}

impl From<coach::Moment> for Moment {
    fn from(moment: coach::Moment) -> Self {
        let [played, better] = moment.branches.map(Branch::from);
        Self {
            reason: moment.fault.into(),
            cells: moment.cells,
            played,
            better,
            good: moment.good,
            is_clear: moment.is_clear,
        }
    }
}

impl From<coach::Branch> for Branch {
    fn from(branch: coach::Branch) -> Self {
        Self {
            chance: rounded(branch.chance),
            points: branch.points,
            cells: branch.cells,
            line: steps(branch.line),
        }
    }
}
