//! The files in `data/` that hold lessons, puzzles and drills, a position on each line:
//!
//! ```text
//! chain; 128 64 32 16/2 4 8 16/0 0 2 4/0 0 0 0; make 256 4; 7
//! ```
//!
//! After the name and the board come the goal's kind, tile and moves, and then the seed of the new tiles.
//! A drill has only a board. Every position is written for the top left corner and the top row.

use std::fmt;

use super::goal::{Goal, GoalKind, TaskOutcome};
use crate::game::spawn::{Dealer, Spawn, fnv1a};
use crate::{Board, Direction, Rules, Turn};

pub(super) const LESSONS: &str = include_str!("../../data/lessons.txt");
pub(super) const PUZZLES: &str = include_str!("../../data/puzzles.txt");
pub(super) const DRILLS: &str = include_str!("../../data/drills.txt");

/// A position and a goal. Its new tiles are fixed, so what can be reached from it is known exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Task {
    /// The tiles at the start.
    pub board: Board,
    /// What to do.
    pub goal: Goal,
    /// With the board before a move, it decides the new tile.
    pub seed: u64,
    pub(super) rules: Rules,
}

impl Task {
    /// A task under the classic rules.
    pub fn new(board: Board, goal: Goal, seed: u64) -> Self {
        let rules = Rules::default();
        Self {
            board,
            goal,
            seed,
            rules,
        }
    }

    /// The tasks in a file that have this name.
    pub(super) fn named(file: &str, name: &str) -> Vec<Self> {
        entries(file, name).filter_map(Self::parse).collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let (board, rest) = text.split_once("; ")?;
        let (goal, seed) = rest.split_once("; ")?;
        let mut words = goal.split(' ');
        let name = words.next()?;
        let goal = Goal {
            kind: GoalKind::NAMES.iter().find(|it| it.1 == name)?.0,
            tile: words.next()?.parse().ok()?,
            moves: words.next()?.parse().ok()?,
        };
        Some(Self::new(parse_board(board)?, goal, seed.parse().ok()?))
    }

    /// The board after a move and its new tile, and what that shows. `played` moves came before.
    pub(super) fn step(
        &self,
        board: &Board,
        played: usize,
        way: Direction,
    ) -> Option<(Board, TaskOutcome)> {
        let after = play(board, &self.rules, way, self.seed, None)?;
        Some((after, self.goal.outcome(board, &after, played + 1)))
    }

    /// The fewest moves that meet the goal, starting with this one, if any do.
    pub(super) fn distance(&self, board: &Board, played: usize, way: Direction) -> Option<usize> {
        match self.step(board, played, way)? {
            (_, TaskOutcome::Met) => Some(1),
            (_, TaskOutcome::Lost) => None,
            (after, TaskOutcome::Playing) => {
                let rest = |next| self.distance(&after, played + 1, next);
                Some(1 + Direction::ALL.into_iter().filter_map(rest).min()?)
            }
        }
    }
}

/// The task as a line of a data file has it, after the name.
impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |row: &Vec<u64>| Vec::from_iter(row.iter().map(u64::to_string)).join(" ");
        let board = Vec::from_iter(self.board.values().iter().map(row)).join("/");
        let Goal { kind, tile, moves } = self.goal;
        let name = GoalKind::NAMES[kind as usize].1;
        write!(f, "{board}; {name} {tile} {moves}; {}", self.seed)
    }
}

/// What follows this name on each of its lines.
pub(super) fn entries<'a>(file: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = file.lines().filter_map(|line| line.split_once("; "));
    lines.filter(move |line| line.0 == name).map(|line| line.1)
}

pub(super) fn parse_board(text: &str) -> Option<Board> {
    let row = |row: &str| row.split(' ').map(|tile| tile.parse().ok()).collect();
    let rows: Option<Vec<Vec<u64>>> = text.split('/').map(row).collect();
    Board::from_values(&rows?).ok()
}

/// A file's names, each once.
pub(super) fn names(file: &'static str) -> Vec<&'static str> {
    let lines = file.lines().filter_map(|line| line.split_once("; "));
    let mut names: Vec<_> = lines.map(|line| line.0).collect();
    names.dedup();
    names
}

/// The board after a move. Unless the new tile is given, the board and the seed decide it.
fn play(
    board: &Board,
    rules: &Rules,
    way: Direction,
    seed: u64,
    tile: Option<Spawn>,
) -> Option<Board> {
    let slid = board.slide(way, rules.merge);
    let mut after = slid.moved.then_some(slid.board)?;
    let number = (fnv1a(board.exponents()) ^ seed << 8) >> 8;
    let dealt = Dealer::new("", rules).after_move(number, &after);
    tile.unwrap_or(dealt).place(&mut after)?;
    Some(after)
}

/// A move, with the board after it. Unless the new tile is given, the board seeds it.
pub(super) fn turn(
    board: &Board,
    rules: &Rules,
    way: Direction,
    tile: Option<Spawn>,
) -> Option<(Turn, Board)> {
    let after = play(board, rules, way, 0, tile)?;
    Some((Turn::between(board, way, rules.merge, &after)?, after))
}
