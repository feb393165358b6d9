//! The judge's verdicts on one position, with a reason for the best move and a plan.

use std::cell::RefCell;

use super::fault::{Comparison, Fault};
use super::judge::{Judge, SHORT_SEARCH};
use super::plan::{Plan, Planner};
use super::shape::cell_list;
use super::{Coach, Mark, Verdict};
use crate::engine::{Purpose, Table, Thought, is_solvable};
use crate::{Board, Cell, Direction, Rules, Turn};

/// Advice for a person.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// Every legal direction, best first.
    pub moves: Vec<Verdict>,
    /// The tile that each [`Verdict::chance`] is the chance of making.
    pub goal: Option<u64>,
    /// The tiles that the best move's reason is about.
    pub cells: Vec<Cell>,
    /// Moves that make a tile, if there are any.
    pub plan: Option<Plan>,
    /// One run of the plan with made-up new tiles, or of the best move if there is no plan.
    pub line: Vec<(Turn, Board)>,
    /// Whether every direction surely loses within [`RISK_MOVES`](super::RISK_MOVES).
    pub is_hopeless: bool,
}

/// The judge's view of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The move that a hint gives.
    pub best: Direction,
    /// The played move's grade.
    pub mark: Mark,
    /// Given for a mistake or a blunder.
    pub reason: Option<Fault>,
}

/// A hint that is under way. It stays valid until the coach begins something else.
pub struct PendingHint {
    board: Board,
    rules: Rules,
    /// The hint is wanted only if this move is a blunder.
    checked: Option<Direction>,
    solving: Option<Thought>,
    planning: Option<(Hint, Planner)>,
}

impl PendingHint {
    /// For [`Coach::progress`], while a board of up to eight cells is being solved.
    pub fn solving(&self) -> Option<&Thought> {
        self.solving.as_ref()
    }

    /// The table that it needs, if any. A warning does not wait for a table that would only add chances.
    pub fn table(&self) -> Option<Table> {
        let purpose = self.checked.map_or(Purpose::Chances, |_| Purpose::Grades);
        Table::for_purpose(&self.board, &self.rules, purpose)
    }
}

impl Coach {
    /// Grades every legal direction for a person, with reasons. It is [`hint`](Self::hint) without the plan.
    pub fn judge(&mut self, board: &Board, rules: &Rules) -> Vec<Verdict> {
        let judge = Judge::new(&self.engine, board, rules);
        self.hint_without_plan(judge, board, rules).moves
    }

    /// Replaces this board's ranking with what [`judge`](Self::judge) gives for a coach that has every table.
    pub fn explain(board: &Board, rules: &Rules, ranked: &mut [Verdict]) {
        thread_local!(static COACH: RefCell<Coach> = RefCell::default());
        COACH.with_borrow_mut(|coach| {
            if let Some(table) = Table::for_position(board, rules).filter(|&it| !coach.knows(it)) {
                (coach.learn(table.bundled())).expect("a bundled table is whole");
            }
            for (place, verdict) in ranked.iter_mut().zip(coach.judge(board, rules)) {
                *place = verdict;
            }
        });
    }

    /// Grades one move, or gives `None` if it is blocked.
    pub fn review(&mut self, board: &Board, rules: &Rules, played: Direction) -> Option<Review> {
        let mut judge = Judge::new(&self.engine, board, rules);
        let mark = judge.mark(&mut self.engine, played)?;
        let verdicts = judge.verdicts(&mut self.engine);
        let own = verdicts.iter().find(|it| it.direction == played)?;
        Some(Review {
            best: verdicts[0].direction,
            mark,
            reason: own.reason.filter(|_| mark >= Mark::Mistake),
        })
    }

    /// Advises a person. The same position, in any orientation, always gets the same advice.
    pub fn hint(&mut self, board: &Board, rules: &Rules) -> Hint {
        let pending = self.begin_hint(board, rules);
        self.finish_hint(pending).unwrap_or_default()
    }

    /// Gives the [`hint`](Self::hint) if this move is a blunder. It passes most other moves far sooner.
    pub fn check(&mut self, board: &Board, rules: &Rules, way: Direction) -> Option<Hint> {
        let pending = self.begin_check(board, rules, way);
        self.finish_hint(pending)
    }

    /// Starts what [`hint`](Self::hint) does, for a caller that cannot wait so long at once.
    pub fn begin_hint(&mut self, board: &Board, rules: &Rules) -> PendingHint {
        PendingHint {
            board: *board,
            rules: *rules,
            checked: None,
            solving: is_solvable(board).then(|| self.begin(board, rules, SHORT_SEARCH)),
            planning: None,
        }
    }

    /// Starts what [`check`](Self::check) does, likewise.
    pub fn begin_check(&mut self, board: &Board, rules: &Rules, way: Direction) -> PendingHint {
        PendingHint {
            checked: Some(way),
            ..self.begin_hint(board, rules)
        }
    }

    /// Thinks for some milliseconds. In the end it gives the hint, or `Some(None)` for a check that found no blunder.
    pub fn advance_hint(&mut self, pending: &mut PendingHint) -> Option<Option<Hint>> {
        let PendingHint { board, rules, .. } = *pending;
        if let Some(thought) = &mut pending.solving {
            self.engine.think(thought)?;
            pending.solving = None;
        }
        if let Some((hint, planner)) = &mut pending.planning {
            (hint.plan, hint.line) = planner.step(&mut self.engine)?;
            return Some(Some(hint.clone()));
        }
        let mut judge = Judge::new(&self.engine, &board, &rules);
        let is_passed = |way| judge.mark(&mut self.engine, way) != Some(Mark::Blunder);
        if pending.checked.is_some_and(is_passed) {
            return Some(None);
        }
        let hint = self.hint_without_plan(judge, &board, &rules);
        let Some(best) = hint.moves.first() else {
            return Some(Some(hint));
        };
        let planner = Planner::new(&board, &rules, best.direction);
        pending.planning = Some((hint, planner));
        None
    }

    fn finish_hint(&mut self, mut pending: PendingHint) -> Option<Hint> {
        loop {
            if let Some(hint) = self.advance_hint(&mut pending) {
                return hint;
            }
        }
    }

    fn hint_without_plan(&mut self, mut judge: Judge, board: &Board, rules: &Rules) -> Hint {
        let mut hint = Hint {
            moves: judge.verdicts(&mut self.engine),
            is_hopeless: judge.is_hopeless(),
            ..Hint::default()
        };
        hint.goal = judge.add_chances(&mut self.engine, &mut hint.moves);
        let Some((best, others)) = hint.moves.split_first_mut() else {
            return hint;
        };
        // The nearest rival that has something worth saying against it shows best why this move is right.
        if let Some(rival) = others.iter().min_by_key(|it| vagueness(it.reason)) {
            let ways = [rival.direction, best.direction];
            let comparison = Comparison::new(board, rules, ways, None);
            best.reason = rival.reason;
            hint.cells = cell_list(board, comparison.subjects(comparison.fault()));
        }
        hint
    }
}

fn vagueness(reason: Option<Fault>) -> u8 {
    match reason {
        None | Some(Fault::Order) => 2,
        Some(Fault::Room(_) | Fault::Parted([_, ..=8])) => 1,
        Some(_) => 0,
    }
}
