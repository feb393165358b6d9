//! The review of a whole game: the judge's mark for each move, and what it did to this player's chances.
//!
//! It fits a model to the player, holds that against the game, and then reviews the moves from the last one back.
//! So the moment at which a lost game turned is known long before the rest.

mod chances;
mod moment;
mod report;

pub use moment::{Branch, Moment};
pub use report::{GameReview, MoveReview};

use super::judge::{Judge, SHORT_SEARCH};
use super::{Coach, Mark};
use crate::engine::{Engine, Fitting, Player, Purpose, Table, Thought, TypicalPlayer, is_solvable};
use crate::game::spawn::mix;
use crate::game::transcript::Transcript;
use crate::{Board, Direction, Game, Rules};
use chances::{Chance, Chances, PROBES, horizon};

/// On a board of more than 16 cells, accuracy is estimated from about this many moves.
const SAMPLED_MOVES: u64 = 1000;

/// A review that is under way. It stays valid until the coach begins something else.
pub struct Study {
    rules: Rules,
    moves: Vec<(Board, Direction)>,
    /// The board after the last move.
    end: Board,
    skipped: usize,
    stage: Stage,
    /// From 0 to 1, on a board that has to be solved first.
    solved: f64,
    /// The moves that have been reviewed, the last one first.
    entries: Vec<Entry>,
    /// The [`work`] of all the moves, and of those that have been reviewed.
    work: u64,
    work_done: u64,
    /// The index of the first moment, once that is settled.
    first_moment: Option<usize>,
    /// Whether a table was missing at the first step. One that arrives later helps only some of the moves.
    is_table_missing: bool,
}

enum Stage {
    Start,
    Solving(Box<Thought>),
    Fitting(Box<Fitting>),
    /// With the indices of the moves that are yet to be probed.
    Probing(Box<Chances>, Vec<usize>),
    Reviewing(Box<Chances>),
}

/// What the study has found out about one move.
struct Entry {
    review: MoveReview,
    /// The chance after a sound move from this position.
    chance_before: Chance,
    /// As [`Judge::agreement`].
    agreement: Option<f64>,
    /// From 0 to 1: how much the player can gain from seeing this mistake, for each point that it cost.
    lesson: f64,
    /// What a marked move cost the judge's typical player.
    judged_cost: f64,
}

/// About how long a move takes to review. A safe board needs no play-outs.
fn work(board: &Board) -> u64 {
    if TypicalPlayer::is_safe(board) { 1 } else { 40 }
}

impl Study {
    /// Gives `None` if a move is blocked.
    pub(crate) fn new(rules: &Rules, game: &Transcript) -> Option<Self> {
        let ((end, _), before) = game.positions.split_last()?;
        let legal = |&(board, played): &(Board, Option<Direction>)| {
            Some((
                board,
                played.filter(|&way| board.slide(way, rules.merge).moved)?,
            ))
        };
        Some(Self {
            rules: *rules,
            moves: before.iter().map(legal).collect::<Option<_>>()?,
            end: *end,
            skipped: game.skipped,
            stage: Stage::Start,
            solved: 0.0,
            entries: Vec::new(),
            work: before.iter().map(|(board, _)| work(board)).sum(),
            work_done: 0,
            first_moment: None,
            is_table_missing: false,
        })
    }

    /// The table that the judge needs for this game, if any.
    pub fn table(&self) -> Option<Table> {
        (self.moves.iter())
            .find_map(|(board, _)| Table::for_purpose(board, &self.rules, Purpose::Grades))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let done = self.work_done as f64 / self.work.max(1) as f64;
        0.8 * self.solved + (1.0 - 0.8 * self.solved) * done
    }

    /// The first of [`GameReview::moments`] and its move, as soon as they are settled.
    pub fn first_moment(&self) -> Option<(usize, &MoveReview)> {
        let index = self.first_moment?;
        Some((self.skipped + index + 1, &self.entry(index).review))
    }

    fn entry(&self, index: usize) -> &Entry {
        &self.entries[self.moves.len() - 1 - index]
    }

    /// The board after this move and its new tile.
    fn board_after(&self, index: usize) -> &Board {
        (self.moves.get(index + 1)).map_or(&self.end, |(board, _)| board)
    }

    fn advance(&mut self, engine: &mut Engine) -> Option<GameReview> {
        let mut report = None;
        self.stage = match std::mem::replace(&mut self.stage, Stage::Start) {
            Stage::Start => {
                self.is_table_missing = self.table().is_some_and(|table| !engine.knows(table));
                match self.moves.first().filter(|(board, _)| is_solvable(board)) {
                    Some((board, _)) => Stage::Solving(Box::new(engine.begin(
                        board,
                        &self.rules,
                        SHORT_SEARCH,
                        Purpose::Grades,
                    ))),
                    None => self.begin_fitting(engine),
                }
            }
            Stage::Solving(mut thought) => match engine.think(&mut thought) {
                Some(_) => self.begin_fitting(engine),
                None => {
                    self.solved = engine.progress(&thought).unwrap_or(0.0).max(self.solved);
                    Stage::Solving(thought)
                }
            },
            Stage::Fitting(mut fitting) => match fitting.step() {
                true => Stage::Fitting(fitting),
                false => self.begin_probing(Some(fitting.finish(engine))),
            },
            Stage::Probing(mut chances, mut probes) => match probes.pop() {
                Some(index) => {
                    let (board, played) = self.moves[index];
                    let lasted = index + horizon(&board) < self.moves.len();
                    chances.probe(engine, &board, played, lasted);
                    Stage::Probing(chances, probes)
                }
                None => {
                    chances.correct(self.moves_with_outcome());
                    Stage::Reviewing(chances)
                }
            },
            Stage::Reviewing(chances) => {
                match self.moves.len().checked_sub(self.entries.len() + 1) {
                    Some(index) => {
                        let entry = self.review_move(engine, &chances, index);
                        self.entries.push(entry);
                        self.work_done += work(&self.moves[index].0);
                        self.first_moment = self.first_moment.or_else(|| self.find_first_moment());
                    }
                    None => report = Some(self.conclude(chances.is_calibrated(&self.end))),
                }
                Stage::Reviewing(chances)
            }
        };
        report
    }

    fn begin_fitting(&self, engine: &mut Engine) -> Stage {
        match Fitting::new(engine, &self.rules, &self.moves, horizon(&self.end)) {
            Some(fitting) => Stage::Fitting(Box::new(fitting)),
            None => self.begin_probing(None),
        }
    }

    fn begin_probing(&self, player: Option<Player>) -> Stage {
        let chances = Chances::new(player, &self.rules, horizon(&self.end), self.moves.len());
        let known = self.moves_with_outcome();
        let probes = (0..known).step_by(known.div_ceil(PROBES).max(1));
        Stage::Probing(Box::new(chances), probes.collect())
    }

    /// Only a lost game tells whether its last moves lasted.
    fn moves_with_outcome(&self) -> usize {
        match self.end.is_stuck() {
            true => self.moves.len(),
            false => self.moves.len().saturating_sub(horizon(&self.end)),
        }
    }

    /// On a large board, measuring accuracy needs an extra search, so only a sample of the moves is measured.
    fn is_sampled(&self, index: usize) -> bool {
        // A fixed stride would always hit the same direction, for a player who goes round in a circle.
        let place = mix(index as u64) % self.moves.len() as u64;
        self.end.exponents().len() <= 16 || place < SAMPLED_MOVES
    }

    fn review_move(&self, engine: &mut Engine, chances: &Chances, index: usize) -> Entry {
        let (board, played) = self.moves[index];
        let mut judge = Judge::new(engine, &board, &self.rules);
        let mark = judge.mark(engine, played).expect("its moves are legal");
        let good = (mark >= Mark::Mistake).then(|| judge.good_moves(engine));
        let mut chance_after = |way| chances.after(engine, &board, way, good.is_some());
        let chance = chance_after(played);
        let better = good.as_ref().map(|good| chance_after(good[0]));
        // A better move that this player would not follow up costs them nothing.
        let better = better.filter(|it| it.sure_lead(chance, 0.01, 1.0) > 0.0);
        let better = better.unwrap_or(chance);
        let next = self.entries.last();
        let surprise = (chances.player.as_ref().filter(|_| good.is_some()))
            .map_or(1.0, |player| player.surprise(engine, &board, played));
        let judged_cost = good
            .as_ref()
            .map_or(0.0, |_| judge.given_away(engine, played));
        let moment = good.map(|good| {
            let points = [played, good[0]].map(|way| judge.points(engine, way));
            let chances = [chance.value, better.value];
            Box::new(Moment::at(index, self, engine, good, chances, points))
        });
        Entry {
            review: MoveReview {
                played,
                mark,
                chance: chance.value,
                cost: better.value - chance.value,
                luck: next.map_or(0.0, |next| next.chance_before.sure_lead(chance, 0.05, 3.0)),
                moment,
            },
            chance_before: better,
            agreement: match self.is_sampled(index) {
                true => judge.agreement(engine, played),
                false => None,
            },
            // A slip from the player's own way of playing is the easiest kind of mistake to mend.
            lesson: 0.1 + 0.9 * surprise * surprise * surprise,
            judged_cost,
        }
    }
}

impl Coach {
    /// Reviews the moves that led to the game's board, or the last 100,000 of them.
    pub fn review_game(&mut self, game: &Game) -> GameReview {
        let mut study = self.begin_study(game);
        loop {
            if let Some(review) = self.study(&mut study) {
                return review;
            }
        }
    }

    /// Starts what [`review_game`](Self::review_game) does, for a caller that cannot wait so long at once.
    pub fn begin_study(&self, game: &Game) -> Study {
        Study::new(game.rules(), &Transcript::of(game)).expect("a game's own moves are legal")
    }

    /// Thinks for some milliseconds. Gives the review once it is complete.
    pub fn study(&mut self, study: &mut Study) -> Option<GameReview> {
        study.advance(&mut self.engine)
    }
}
