//! A board as the endgame table sees it: which stage it is in, what it is heading for, and how its moves rate.

use super::FIRST_TILE;
use super::cascade::Cascade;
use super::rater::Rater;
use super::sparse::{self, is_sparse};
use super::stage::{Formation, STAGES, Stage};
use crate::engine::cache::Cache;
use crate::engine::packed::{empty_cells, pack, scale_down};
use crate::engine::ratings::{Ratings, highest};
use crate::engine::symmetry::Symmetry;
use crate::{Board, Direction, MergeRule};

/// A board has a goal once it has this many tiles of 512 or more.
const FEWEST_FOR_GOAL: u32 = 4;
/// About one game in ten is lost when large tiles have to leave their places.
const CASCADE_COST: f64 = 0.1;
/// The share of games that a broken formation loses before the goal: if that is easy, and if it is hard.
const BROKEN_RISKS: [f32; 2] = [0.1, 0.5];
/// The merges that make the goal seldom go wrong, since each of them frees a cell.
const MERGES_SUCCEED: f64 = 0.99;
/// JavaScript has no exact numbers beyond this.
const LARGEST_GOAL: u64 = 1 << 52;
/// The table tells the chances of perfect play. The coach's are those to this power, as `examples/chances.rs` finds.
const CALIBRATION_EXPONENT: f64 = 1.2;

#[derive(Clone, Copy)]
pub struct Position {
    /// A copy, in which a large tile that the stage's new one will merge into has its true value.
    pub stage: Stage,
    /// It brings the large tiles to the top left.
    symmetry: Symmetry,
    /// The board, turned by that.
    board: Board,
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
        let has_goal = self.large_sum(512).count_ones() >= FEWEST_FOR_GOAL;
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

    /// Whether some move keeps the risk within the stage's limit. A sparse board's risk is overstated, so it has none.
    pub fn is_playable(&self, table: &[i8]) -> bool {
        let rater = self.rater(table);
        let is_within_limit = |slid| match is_sparse(&self.stage, slid) {
            true => self.stage.contains(slid) || self.stage.is_won(slid),
            false => rater.risk(slid) < self.stage.risk_limit(),
        };
        let moves = |way| {
            self.board
                .slide(self.symmetry.direction(way), MergeRule::Once)
                .moved
        };
        (Direction::ALL.into_iter()).any(|way| moves(way) && is_within_limit(self.slide(way)))
    }

    /// Completes a search's values, which are minus the risk of each direction.
    pub(in crate::engine) fn ratings(
        &self,
        rater: &Rater,
        directions: &[Direction],
        values: &[f64],
        cache: &mut Cache,
    ) -> Ratings {
        let best_chance = (1.0 + highest(values)).clamp(0.0, 1.0);
        let mut cascade = Cascade::new(cache, self.stage.free & 0xf000 != 0);
        let is_near_end = 2 * self.stage.layer(pack(&self.board)) + 8 >= self.stage.tile as usize;
        let scaled = scale_down(&self.board).filter(|_| is_near_end);
        let mut rate = |way, value: f64| {
            let slid = self.slide(way);
            if !self.stage.contains(slid) && !self.stage.is_won(slid) {
                return (
                    value + best_chance * (1.0 - self.cost_of_leaving(slid, value)),
                    None,
                );
            }
            let after = scaled.map_or(0.0, |board| cascade.risk(self.slide_turned(&board, way)));
            let cost = CASCADE_COST * f64::from(after) * (1.0 + value).max(0.0);
            (value - cost, self.chance(rater, slid, -value as f32))
        };
        let rated = directions.iter().zip(values);
        let (values, chances): (Vec<_>, _) = rated.map(|(&way, &value)| rate(way, value)).unzip();
        Ratings {
            stake: (1.0 + highest(&values)).max(0.0),
            values,
            chances,
        }
    }

    /// The chance of making the goal after a slide that the search gives this risk.
    fn chance(&self, rater: &Rater, slid: u64, searched: f32) -> Option<f64> {
        self.goal()?;
        let stage = &self.stage;
        let is_overstated = is_sparse(stage, slid) && searched > rater.unavoidable + 0.02;
        let broken = BROKEN_RISKS[usize::from(self.is_hard())];
        let risk = f64::from(match is_overstated {
            true => sparse::risk(stage, rater, slid, broken),
            false if searched < stage.risk_limit() => searched * stage.cost_of_failure(broken),
            false => return None,
        });
        let after_stage = self.large_sum(1) + u64::from(stage.tile);
        let risks = &stage.formation.family.risks;
        let lasts = |sum: u64| 1.0 - risks.get(sum.count_ones() as usize).unwrap_or(&1.0);
        // Any 64 steps include a sum with nine large tiles, which makes the product 0.
        let later = (after_stage / 256..self.sum_at_goal() / 256).take(64);
        let later: f64 = later.map(lasts).product();
        Some(libm::pow((1.0 - risk).min(1.0), CALIBRATION_EXPONENT) * later * MERGES_SUCCEED)
    }

    /// The opposite move brings large tiles back, unless the new tile takes one of their cells.
    fn cost_of_leaving(&self, slid: u64, value: f64) -> f64 {
        let empty = empty_cells(4, slid);
        match (empty & !self.stage.free).count_ones() {
            // The search rates it so only if the new tile may end the game.
            _ if value < -1.0 => 1.0,
            // A tile is too large for its cell. The search may still make do with that.
            0 => f64::from(self.stage.risk_limit()) / 2.5,
            vacated => f64::from(vacated) / f64::from(empty.count_ones()),
        }
    }

    fn slide_turned(&self, board: &Board, way: Direction) -> u64 {
        let way = self.symmetry.direction(way);
        pack(&board.slide(way, MergeRule::Once).board)
    }

    /// The sum of the tiles that stand still, and are at least this large.
    fn large_sum(&self, least: u64) -> u64 {
        let cells = (0..16).filter(|cell| self.stage.free >> (4 * cell) & 1 == 0);
        let tiles = cells.map(|cell| 1u64 << self.board.exponents()[cell]);
        tiles.filter(|&tile| tile >= least).sum()
    }

    fn sum_at_goal(&self) -> u64 {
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
