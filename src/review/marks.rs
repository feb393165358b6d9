//! Grades the moves of a game, and says why a weak one was weak.

use super::risk::{danger, danger_moves, risk, room};
use super::shape::is_cornered;
use super::verdict::rank;
use super::{Coach, Verdict};
use crate::engine::{Effort, ROOMY_CELLS, Thought, is_solvable};
use crate::{Board, Direction, Rules};

/// Every move gets a quick search, and a move that seems weak gets a deep search before it is marked.
/// Neither uses a table, so a review does not depend on the tables or hold a player to one formation.
const QUICK_SEARCH: Effort = Effort::Scaled(5_000);
const DEEP_SEARCH: Effort = Effort::Scaled(60_000);
/// A smaller difference in risk is not worth a sentence.
const NOTABLE_RISK: f64 = 0.01;
const WORST_MOVES: usize = 5;

/// The grade of a move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Mark {
    /// No other move was possible.
    Forced,
    /// The best move, or about as good.
    Sound,
    /// Clearly weaker than the best.
    Mistake,
    /// Far weaker.
    Blunder,
}

impl Mark {
    /// The mark for a move with this loss, given the thresholds of a mistake and a blunder.
    pub(super) fn of(loss: f64, [mistake, blunder]: [f64; 2], is_forced: bool) -> Self {
        match loss {
            _ if is_forced => Self::Forced,
            _ if loss >= blunder => Self::Blunder,
            _ if loss >= mistake => Self::Mistake,
            _ => Self::Sound,
        }
    }
}

/// What the better move does better. Each pair has the played move first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reason {
    /// The exact chance of losing within [`RISK_MOVES`](super::RISK_MOVES).
    Risk([f64; 2]),
    /// The points that perfect play can still expect, on a solved board.
    Points([f64; 2]),
    /// It keeps the largest tile in a corner.
    Corner,
    /// The empty cells that each leaves.
    Room([usize; 2]),
    /// None of those: the search prefers the order of its tiles.
    Order,
}

/// The coach's view of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The coach's own move.
    pub best: Direction,
    /// The played move's grade.
    pub mark: Mark,
    /// Given for a mistake or a blunder.
    pub reason: Option<Reason>,
    /// How often random play loses within `danger_moves` of the played move.
    pub danger: f64,
    /// How far ahead that looks.
    pub danger_moves: usize,
    /// Orders the mistakes of one game. It has no unit.
    cost: f64,
}

/// A move that the coach is grading. It stays valid until the coach begins something else.
pub struct Examination {
    rules: Rules,
    played: Direction,
    thought: Thought,
    is_deep_search: bool,
}

impl Coach {
    /// Grades one move, or gives `None` if it is blocked.
    pub fn review(&mut self, board: &Board, rules: &Rules, played: Direction) -> Option<Review> {
        let mut examination = self.examine(board, rules, played)?;
        std::iter::repeat_with(|| self.judge(&mut examination)).find_map(|review| review)
    }

    /// Starts what [`review`](Self::review) does, for a caller that cannot wait so long at once.
    pub fn examine(
        &mut self,
        board: &Board,
        rules: &Rules,
        played: Direction,
    ) -> Option<Examination> {
        board.slide(played, rules.merge).moved.then(|| Examination {
            rules: *rules,
            played,
            thought: self.engine.begin_without_tables(board, rules, QUICK_SEARCH),
            is_deep_search: false,
        })
    }

    /// Thinks for a few milliseconds. Gives the review once it is complete.
    pub fn judge(&mut self, examination: &mut Examination) -> Option<Review> {
        let ratings = self.engine.think(&mut examination.thought)?;
        let ranked = rank(&examination.thought.directions, &ratings);
        let (board, rules) = (examination.thought.board, examination.rules);
        let best = *ranked.first()?;
        let played = *ranked
            .iter()
            .find(|each| each.direction == examination.played)?;

        let [mistake, blunder] = thresholds(&board);
        let share = (best.value - played.value) / ratings.stake.max(1e-9);
        if share >= mistake / 2.0 && !examination.is_deep_search {
            examination.thought = self
                .engine
                .begin_without_tables(&board, &rules, DEEP_SEARCH);
            examination.is_deep_search = true;
            return None;
        }
        let mark = Mark::of(share, [mistake, blunder], ranked.len() == 1);
        Some(Review {
            best: best.direction,
            mark,
            reason: (mark >= Mark::Mistake).then(|| reason(&board, &rules, [played, best])),
            danger: danger(&board, played.direction, &rules),
            danger_moves: danger_moves(&board),
            cost: best.value - played.value,
        })
    }
}

/// The share of the search's stake that makes a mistake, and a blunder.
pub(super) fn thresholds(board: &Board) -> [f64; 2] {
    match board.exponents().len() {
        _ if is_solvable(board) => [0.05, 0.2],
        cells if cells < ROOMY_CELLS => [0.04, 0.3],
        _ => [0.005, 0.05],
    }
}

fn reason(board: &Board, rules: &Rules, moves: [Verdict; 2]) -> Reason {
    if is_solvable(board) {
        return Reason::Points(moves.map(|each| each.value));
    }
    let risks = moves.map(|each| risk(board, each.direction, rules));
    let after = moves.map(|each| board.slide(each.direction, rules.merge).board);
    let rooms = after.each_ref().map(room);
    if risks[0] >= risks[1] + NOTABLE_RISK {
        Reason::Risk(risks)
    } else if !is_cornered(&after[0]) && is_cornered(&after[1]) {
        Reason::Corner
    } else if rooms[0] < rooms[1] {
        Reason::Room(rooms)
    } else {
        Reason::Order
    }
}

/// The reviews of a game's moves, summed up as they come.
#[derive(Clone, Debug, Default)]
pub struct Report {
    moves: usize,
    choices: usize,
    marked: usize,
    /// The costliest first.
    worst: Vec<(usize, f64)>,
}

impl Report {
    /// Takes the review of the game's next move.
    pub fn add(&mut self, review: &Review) {
        self.choices += usize::from(review.mark != Mark::Forced);
        if review.mark >= Mark::Mistake {
            self.marked += 1;
            let place = self.worst.partition_point(|other| other.1 >= review.cost);
            self.worst.insert(place, (self.moves, review.cost));
            self.worst.truncate(WORST_MOVES);
        }
        self.moves += 1;
    }

    /// The share of the unforced moves that were sound. It is 1 while there are none.
    pub fn accuracy(&self) -> f64 {
        1.0 - self.marked as f64 / self.choices.max(1) as f64
    }

    /// The few marked moves that cost most, counted from 0, the costliest first.
    pub fn worst(&self) -> Vec<usize> {
        self.worst.iter().map(|&(index, _)| index).collect()
    }
}
