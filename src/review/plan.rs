//! A few moves that make a named tile, wherever the new tiles fall.

use std::cmp::Reverse;

use rand::RngExt;
use rand_pcg::Pcg32;

use super::Mark;
use super::judge::Judge;
use super::shape::{cells_of, largest_exponent};
use super::verdict::sort_few;
use crate::engine::{Engine, Symmetry, bits};
use crate::game::spawn::{fnv1a, mix};
use crate::{Board, Direction, Rules, Turn};

const MOST_MOVES: usize = 4;
/// Every sequence is tried in this many runs, and must work in four fifths of them.
const FIRST_RUNS: usize = 40;
/// The chosen one must then work in so many of so many. That is four standard errors above four in five.
const PROOF: [usize; 2] = [852, 1000];
/// Its later moves must be sound in this many runs.
const JUDGED_RUNS: usize = 4;
/// The moves that may be judged for one hint, which bounds its time.
const MOST_JUDGED: usize = 24;

/// Played in turn, the moves make the tile at least four times in five.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// One to four directions, starting with the best.
    pub moves: Vec<Direction>,
    /// The last move makes it.
    pub tile: u64,
}

/// The board before each move of a plan, and after the last one's new tile.
type Run = Vec<Board>;
/// Each turn of a run, with the board after it.
type Line = Vec<(Turn, Board)>;
/// A direction, with the board that it is played on.
type Move = (Board, Direction);

/// The search for a plan. It works on the position's canonical image.
pub(super) struct Planner {
    board: Board,
    rules: Rules,
    /// From the image to the position as it was given.
    back: Symmetry,
    first: Direction,
    rng: Pcg32,
    /// The most wanted is last.
    candidates: Vec<Plan>,
    /// A run of the last candidate, once that is proved, and the moves of its runs that have yet to be judged.
    proved: Option<(Run, Vec<Move>)>,
    judged: usize,
}

impl Planner {
    pub fn new(given: &Board, rules: &Rules, first: Direction) -> Self {
        let symmetry = Symmetry::canonical(given);
        let board = symmetry.board(given);
        let mut planner = Self {
            board,
            rules: *rules,
            back: symmetry.inverse(),
            first: symmetry.direction(first),
            rng: Pcg32::new(mix(fnv1a(board.exponents())), 0),
            candidates: Vec::new(),
            proved: None,
            judged: 0,
        };
        planner.explore(&[board; FIRST_RUNS], vec![planner.first]);
        sort_few(&mut planner.candidates, |plan| {
            (plan.tile, Reverse(plan.moves.len()))
        });
        planner
    }

    /// Notes what the last of these moves makes from the boards before it, and goes on from there.
    fn explore(&mut self, boards: &[Board], moves: Vec<Direction>) {
        let way = moves[moves.len() - 1];
        let play = |before: &Board| Some((*before, play(before, way, &self.rules, &mut self.rng)?));
        let (before, after): (Vec<_>, Vec<_>) = boards.iter().filter_map(play).unzip();
        let is_enough = |runs: usize| 5 * runs >= 4 * FIRST_RUNS;
        if !is_enough(after.len()) {
            return;
        }
        // Beside large tiles, an 8 is not worth a plan.
        let least = if self.board.largest_tile() <= 32 {
            3
        } else {
            4
        };
        for exponent in least..=largest_exponent(&after[0]) {
            let runs = before.iter().zip(&after);
            let made = runs.filter(|(before, after)| self.makes(before, after, 1 << exponent));
            if is_enough(made.count()) {
                let (moves, tile) = (moves.clone(), 1 << exponent);
                self.candidates.push(Plan { moves, tile });
            }
        }
        if moves.len() < MOST_MOVES {
            for next in Direction::ALL {
                self.explore(&after, [&moves[..], &[next]].concat());
            }
        }
    }

    /// Whether a move adds such a tile, and leaves more of them than the position has.
    fn makes(&self, before: &Board, after: &Board, tile: u64) -> bool {
        let count = |board| cells_of(board, tile.ilog2() as u8).count_ones();
        count(after) > count(before) && count(after) > count(&self.board)
    }

    /// One run, if the plan works in it.
    fn run(&mut self, plan: &Plan) -> Option<Run> {
        let mut run = vec![self.board];
        for (index, &way) in plan.moves.iter().enumerate() {
            run.push(play(&run[index], way, &self.rules, &mut self.rng)?);
        }
        (self.makes(&run[run.len() - 2], &run[run.len() - 1], plan.tile)).then_some(run)
    }

    /// Proves a candidate, or judges one move. In the end it gives the plan, if any, and a line to show.
    pub fn step(&mut self, engine: &mut Engine) -> Option<(Option<Plan>, Line)> {
        let Some(mut plan) = self.candidates.last().cloned() else {
            let after = play(&self.board, self.first, &self.rules, &mut self.rng);
            let run = Vec::from_iter([self.board].into_iter().chain(after));
            return Some((None, self.line(&run, &[self.first])));
        };
        let is_fit = match self.proved.take() {
            None => self.prove(&plan),
            Some((run, mut unjudged)) => {
                let Some((board, way)) = unjudged.pop() else {
                    let line = self.line(&run, &plan.moves);
                    (plan.moves.iter_mut()).for_each(|way| *way = self.back.direction(*way));
                    return Some((Some(plan), line));
                };
                self.judged += 1;
                self.proved = Some((run, unjudged));
                Judge::new(engine, &board, &self.rules).mark(engine, way) <= Some(Mark::Sound)
            }
        };
        if !is_fit {
            self.candidates.pop();
            self.proved = None;
        }
        None
    }

    fn prove(&mut self, plan: &Plan) -> bool {
        if self.judged + JUDGED_RUNS * (plan.moves.len() - 1) > MOST_JUDGED {
            return false;
        }
        let runs = Vec::from_iter((0..PROOF[1]).filter_map(|_| self.run(plan)));
        if runs.len() >= PROOF[0] {
            let later_moves = |run: &Run| {
                Vec::from_iter(run.iter().copied().zip(plan.moves.iter().copied()).skip(1))
            };
            let unjudged = runs[..JUDGED_RUNS].iter().flat_map(later_moves).collect();
            self.proved = Some((runs[0].clone(), unjudged));
        }
        self.proved.is_some()
    }

    /// The run's turns, on the position as it was given.
    fn line(&self, run: &[Board], moves: &[Direction]) -> Line {
        let turn = |(boards, &way): (&[Board], &Direction)| {
            let [before, after] = [0, 1].map(|index| self.back.board(&boards[index]));
            let way = self.back.direction(way);
            Some((
                Turn::between(&before, way, self.rules.merge, &after)?,
                after,
            ))
        };
        run.windows(2).zip(moves).filter_map(turn).collect()
    }
}

/// The board after a move and a made-up new tile, unless the move is blocked.
pub(super) fn play(board: &Board, way: Direction, rules: &Rules, rng: &mut Pcg32) -> Option<Board> {
    let slid = board.slide(way, rules.merge);
    let mut after = slid.moved.then_some(slid.board)?;
    let empty = cells_of(&after, 0);
    let cell = bits(empty).nth(rng.random_range(0..empty.count_ones()) as usize)?;
    after.exponents_mut()[cell as usize] = 1 + u8::from(rng.random::<f64>() < rules.four_chance);
    Some(after)
}
