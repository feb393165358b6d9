//! A board as the endgame table sees it: which stage it is in, and what it is heading for.

use super::FIRST_TILE;
use super::rater::Rater;
use super::sparse::is_sparse;
use super::stage::{Formation, STAGES, Stage};
use crate::engine::packed::pack;
use crate::engine::symmetry::Symmetry;
use crate::{Board, Direction, MergeRule};

/// A board has a goal once it has this many tiles of 512 or more.
const FEWEST_FOR_GOAL: u32 = 4;
/// JavaScript has no exact numbers beyond this.
const LARGEST_GOAL: u64 = 1 << 52;

#[derive(Clone, Copy)]
pub struct Position {
    /// A copy, in which a large tile that the stage's new one will merge into has its true value.
    pub stage: Stage,
    /// It brings the large tiles to the top left.
    symmetry: Symmetry,
    /// The board, turned by that.
    pub(super) board: Board,
}

impl Position {
    /// Gives `None` for a 4×4 board that is in no stage.
    pub fn from_board(given: &Board) -> Option<Self> {
        if given.largest_tile() < FIRST_TILE {
            return None;
        }
        (0..8).map(Symmetry).find_map(|symmetry| {
            let board = symmetry.board(given);
            let mut stage = *STAGES.iter().find(|stage| fits(stage, &board))?;
            for &cell in stage.formation.cells {
                if board.exponents()[cell] == stage.final_exponent() {
                    stage.start = stage.start & !(15 << (4 * cell))
                        | u64::from(stage.final_exponent()) << (4 * cell);
                }
            }
            Some(Self {
                stage,
                symmetry,
                board,
            })
        })
    }

    /// The tile that the large ones make when the smallest of them is next doubled.
    pub fn goal(&self) -> Option<u64> {
        // The weights for doubling a 1024 play better than search alone, but too seldom succeed to learn true chances.
        let has_goal =
            self.large_sum(512).count_ones() >= FEWEST_FOR_GOAL && self.stage.tile < 1024;
        let goal = has_goal.then(|| 1 << self.sum_at_goal().trailing_zeros());
        goal.filter(|&goal| goal <= LARGEST_GOAL)
    }

    /// Whether even the coach may well lose on the way to the goal, so that its chances tell good moves from bad.
    pub fn is_hard(&self) -> bool {
        self.large_sum(512).count_ones() > FEWEST_FOR_GOAL
    }

    pub fn rater<'a>(&'a self, table: &'a [i8]) -> Rater<'a> {
        Rater::new(&self.stage, table, self.stage.layer(pack(&self.board)))
    }

    /// The board after this move, packed, with stand-ins for its large tiles.
    pub fn slide(&self, way: Direction) -> u64 {
        let mut board = self.board;
        for &cell in self.stage.formation.cells {
            board.exponents_mut()[cell] = (self.stage.start >> (4 * cell) & 15) as u8;
        }
        self.slide_turned(&board, way)
    }

    /// Whether some move keeps the risk within the stage's limit. No limit applies to a sparse board, whose risk is overstated.
    pub fn is_playable(&self, table: &[i8]) -> bool {
        let rater = self.rater(table);
        let is_within_limit = |slid| match is_sparse(&self.stage, slid) {
            true => !self.stage.has_failed(slid),
            false => rater.risk(slid) < self.stage.risk_limit(),
        };
        let moves = |way| {
            self.board
                .slide(self.symmetry.direction(way), MergeRule::Once)
                .moved
        };
        (Direction::ALL.into_iter()).any(|way| moves(way) && is_within_limit(self.slide(way)))
    }

    pub(super) fn slide_turned(&self, board: &Board, way: Direction) -> u64 {
        let way = self.symmetry.direction(way);
        pack(&board.slide(way, MergeRule::Once).board)
    }

    /// The sum of the tiles that stand still, and are at least this large.
    pub(super) fn large_sum(&self, least: u64) -> u64 {
        let cells = (0..16).filter(|cell| self.stage.free >> (4 * cell) & 1 == 0);
        let tiles = cells.map(|cell| 1u64 << self.board.exponents()[cell]);
        tiles.filter(|&tile| tile >= least).sum()
    }

    pub(super) fn sum_at_goal(&self) -> u64 {
        let sum = self.large_sum(512);
        sum + (sum & sum.wrapping_neg())
    }
}

fn fits(stage: &Stage, board: &Board) -> bool {
    let (formation, exponents) = (stage.formation, board.exponents());
    if (formation.cells.iter()).any(|&cell| exponents[cell] < stage.final_exponent()) {
        return false;
    }
    let target = 15 << (4 * formation.target);
    let packed = pack(board) & (stage.free | target) | stage.start & !target;
    stage.contains(packed)
        && stage.layer(packed) < stage.layers()
        && is_in_order(formation, exponents)
}

/// Whether the large tiles can merge in turn: they all differ, the smallest is beside the target, and each but the
/// corner's is beside a larger one.
fn is_in_order(formation: &Formation, exponents: &[u8]) -> bool {
    let cells = || formation.cells.iter().copied();
    let touch = |one: usize, other: usize| {
        (one / 4).abs_diff(other / 4) + (one % 4).abs_diff(other % 4) == 1
    };
    let leads_up = |cell| cells().any(|it| touch(cell, it) && exponents[it] > exponents[cell]);
    let present = cells().fold(0u64, |present, cell| present | 1 << exponents[cell]);
    let smallest = cells().min_by_key(|&cell| exponents[cell]);
    present.count_ones() as usize == formation.cells.len()
        && smallest.is_some_and(|cell| touch(cell, formation.target))
        && cells().skip(1).all(leads_up)
}
