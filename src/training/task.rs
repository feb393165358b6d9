//! The files in `data/` that hold lessons, puzzles and drills, a position on each line:
//!
//! ```text
//! corner; 64 16 4 0/2 0 0 0/2 0 0 0/0 0 0 0; up@7 left; down
//! ```
//!
//! After the name and the board come the moves to find, and then the move that tempts instead of the
//! first. `@7` puts a new 2 on that cell, counted from 0. Without it, the tile is dealt.

use crate::engine::Symmetry;
use crate::game::spawn::{Dealer, Spawn, fnv1a};
use crate::{Board, Direction, Rules, Turn};

pub(super) const LESSONS: &str = include_str!("../../data/lessons.txt");
pub(super) const PUZZLES: &str = include_str!("../../data/puzzles.txt");
pub(super) const DRILLS: &str = include_str!("../../data/drills.txt");

/// A position, and the moves to find from it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Task {
    /// The tiles at the start.
    pub board: Board,
    /// Each move, with the cell of the 2 that follows if that is set.
    pub line: Vec<(Direction, Option<u8>)>,
    /// The move that the first one is explained against.
    pub rival: Option<Direction>,
}

impl Task {
    /// The tasks in a file that have this name.
    pub(super) fn named(file: &str, name: &str) -> Vec<Self> {
        let lines = file.lines().filter_map(|line| line.split_once("; "));
        let named = lines.filter(|line| line.0 == name);
        named.filter_map(|line| Self::parse(line.1)).collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split("; ");
        let row = |row: &str| row.split(' ').map(|tile| tile.parse().ok()).collect();
        let rows: Option<Vec<Vec<u64>>> = fields.next()?.split('/').map(row).collect();
        let step = |step: &str| match step.split_once('@') {
            Some((way, cell)) => Some((Direction::from_name(way)?, Some(cell.parse().ok()?))),
            None => Some((Direction::from_name(step)?, None)),
        };
        let steps = fields.next().into_iter().flat_map(|line| line.split(' '));
        Some(Self {
            board: Board::from_values(&rows?).ok()?,
            line: steps.map(step).collect::<Option<_>>()?,
            rival: fields.next().and_then(Direction::from_name),
        })
    }

    /// One of a square puzzle's eight images.
    pub(super) fn turned(mut self, image: u64) -> Self {
        let symmetry = Symmetry(image as usize & 7);
        self.board = symmetry.board(&self.board);
        let ways = self.line.iter_mut().map(|step| &mut step.0);
        for way in ways.chain(&mut self.rival) {
            *way = symmetry.direction(*way);
        }
        self
    }
}

/// A file's names, each once.
pub(super) fn names(file: &'static str) -> Vec<&'static str> {
    let lines = file.lines().filter_map(|line| line.split_once("; "));
    let mut names: Vec<_> = lines.map(|line| line.0).collect();
    names.dedup();
    names
}

/// A move, with the board after it. Unless the new tile is given, the board seeds it.
pub(super) fn turn(
    board: &Board,
    rules: &Rules,
    way: Direction,
    tile: Option<Spawn>,
) -> Option<(Turn, Board)> {
    let slid = board.slide(way, rules.merge);
    let mut after = slid.moved.then_some(slid.board)?;
    let number = fnv1a(board.exponents()) >> 8;
    let dealt = Dealer::new("", rules).after_move(number, &after);
    tile.unwrap_or(dealt).place(&mut after)?;
    Some((Turn::between(board, way, rules.merge, &after)?, after))
}
