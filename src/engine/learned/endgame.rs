//! The 4×4 endgame: the risk of losing before the next large tile is made and merged as far as it goes.
//!
//! A stage is the sum of the large tiles in 512s, so its set bits count them. It lasts through the merges
//! that end it. The patterns take all tiles past 512 for one kind, so stages with as many large tiles share
//! what they learn. Whole rows have weights too, which see the order of the large tiles.

use super::Network;
use super::rows::{KINDS, LARGE, PATTERNS, Row, rows};
use crate::Board;
use crate::engine::packed::{Table, pack, row_of, scale_down, transpose};
use crate::engine::space::{Evaluator, Scale};

/// How many large tiles the stages have that it knows. With fewer, search alone seldom loses.
pub const LEVELS: std::ops::RangeInclusive<u32> = 5..=6;
/// The stage that ends in 32768.
pub const LAST_STAGE: u32 = 63;
/// Play with more than this in small tiles is past what it has seen.
const MOST_SMALL: u64 = 768;

/// A level has weights for four shapes, then for outer and inner rows, then for the sum of the small tiles in eights.
pub const FIRST_ROW: usize = 4 * PATTERNS;
pub const LEVEL_WEIGHTS: usize = FIRST_ROW + 2 * (1 << 16) + 128;
pub const WEIGHTS: usize = 2 * LEVEL_WEIGHTS;
/// The sum of a board that has no weights, by level.
const BASES: [i32; 2] = [170, 96];
/// The weights tell the risk of play with no search. With a search, the odds are this much better.
const SEARCH_GAINS: [i32; 2] = [56, 48];
/// The weights know nothing of the easier stage that may follow, and would end theirs with the tiles anywhere.
const DISORDER_RISK: f32 = 0.015;

pub struct Endgame<'a> {
    network: &'a Network,
    rows: &'static Table<Row>,
    /// The stage of the position in question.
    pub stage: u32,
    gains: [i32; 2],
    /// The position's [`disorder`], and the risk of each step more with which its stage ends.
    disorder: (u32, f32),
}

impl<'a> Endgame<'a> {
    pub fn new(network: &'a Network, board: u64) -> Self {
        Self {
            gains: SEARCH_GAINS,
            disorder: (disorder(board), DISORDER_RISK),
            ..Self::unaided(network, board)
        }
    }

    /// For play with no search.
    pub fn unaided(network: &'a Network, board: u64) -> Self {
        let rows = rows(4);
        Self {
            network,
            rows,
            stage: stage_of(rows, board),
            gains: [0; 2],
            disorder: (u32::MAX, 0.0),
        }
    }

    #[inline(always)]
    pub fn sum(&self, board: u64, level: usize) -> i32 {
        let (weights, mut sum) = (&self.network.weights[..WEIGHTS], 0);
        let base = visit(self.rows, board, level, |index| {
            sum += i32::from(weights[index]);
        });
        base + sum
    }
}

impl Evaluator<u64> for Endgame<'_> {
    #[inline(always)]
    fn cost(&self) -> u32 {
        8
    }

    /// Past the stage's end, only what makes the next one riskier than usual counts.
    #[inline(always)]
    fn rate(&self, &board: &u64) -> f32 {
        let stage = stage_of(self.rows, board);
        let risk_of = |sum, level: usize| self.network.risk(sum + self.gains[level]);
        let excess = match level_of(stage) {
            Some(level) if stage == self.stage => return -risk_of(self.sum(board, level), level),
            Some(level) => {
                let usual = risk_of(self.network.usual_starts[level].into(), level);
                ((risk_of(self.sum(board, level), level) - usual) / (1.0 - usual)).max(0.0)
            }
            None => 0.0,
        };
        let (before, each) = self.disorder;
        -(excess + (each * disorder(board).saturating_sub(before) as f32).min(0.3)).min(1.0)
    }

    fn scale(&self, _: f32) -> Scale {
        Scale {
            floor: -1.0,
            step: 1e-5,
            weak: 0.3,
            hopeless: 1.2,
        }
    }

    #[inline(always)]
    fn margin_unit(&self, top: f32) -> f32 {
        -top
    }
}

/// Calls `each` with the index of every weight that the board sums, and gives what the sum starts from.
#[inline(always)]
pub fn visit(rows: &Table<Row>, board: u64, level: usize, mut each: impl FnMut(usize)) -> i32 {
    let shapes = level * LEVEL_WEIGHTS;
    let own = shapes + FIRST_ROW;
    for board in [board, transpose(board)] {
        let packed = [0, 1, 2, 3].map(|row| row_of(board, row));
        for end in 0..2 {
            let four = packed.map(|row| usize::from(rows[row].digits[end]));
            let three = four.map(|digits| digits / KINDS);
            let two = four.map(|digits| digits / KINDS.pow(2));
            for [outer, near, far] in [[0, 1, 2], [3, 2, 1]] {
                each(shapes + four[outer] * KINDS.pow(2) + two[near]);
                each(shapes + PATTERNS + four[near] * KINDS.pow(2) + two[far]);
                each(shapes + 2 * PATTERNS + three[outer] * KINDS.pow(3) + three[near]);
                each(shapes + 3 * PATTERNS + three[near] * KINDS.pow(3) + three[far]);
            }
        }
        for (row, inner) in packed.into_iter().zip([0, 1 << 16, 1 << 16, 0]) {
            let swapped = usize::from((row as u16).swap_bytes());
            each(own + inner + row.min((swapped & 0x0f0f) << 4 | swapped >> 4 & 0x0f0f));
        }
    }
    let small = (0..4).map(|row| usize::from(rows[row_of(board, row)].small));
    each(own + 2 * (1 << 16) + (small.sum::<usize>() / 4).min(127));
    BASES[level]
}

/// How far the large tiles are from running downhill along every line, with the largest in a corner.
#[inline(never)]
fn disorder(board: u64) -> u32 {
    let height = |board: u64, cell: u32| {
        (board >> (4 * cell) & 15).saturating_sub(u64::from(LARGE) - 1) as u32
    };
    let (mut bends, mut top) = (0, 0);
    for line in 0..8 {
        let board = if line < 4 { board } else { transpose(board) };
        let (mut rises, mut falls) = (0, 0);
        for cell in (0..3).map(|place| line % 4 * 4 + place) {
            let (one, next) = (height(board, cell), height(board, cell + 1));
            (rises, falls) = (
                rises + next.saturating_sub(one),
                falls + one.saturating_sub(next),
            );
            top = top.max(one).max(next);
        }
        bends += rises.min(falls);
    }
    let is_cornered = [0, 3, 12, 15]
        .iter()
        .any(|&cell| height(board, cell) == top);
    bends + if is_cornered { 0 } else { top }
}

#[inline(always)]
pub fn stage_of(rows: &Table<Row>, board: u64) -> u32 {
    let large: u32 = (0..4)
        .map(|row| u32::from(rows[row_of(board, row)].large))
        .sum();
    let (sum, count) = (large / 32, large % 32);
    sum - u32::from(count > sum.count_ones())
}

/// From 0, for a stage that has weights.
#[inline(always)]
pub fn level_of(stage: u32) -> Option<usize> {
    let count = stage.count_ones();
    (stage <= LAST_STAGE && LEVELS.contains(&count)).then(|| (count - LEVELS.start()) as usize)
}

/// The tile that ends the board's stage. There is none if large tiles wait to merge out of turn.
pub fn goal(board: &Board) -> Option<u64> {
    let tiles = || board.exponents().iter().map(|&cell| 1u64 << cell);
    let large = || tiles().filter(|&tile| tile >= 1 << LARGE);
    let sum: u64 = large().sum();
    if large().count() == sum.count_ones() as usize {
        return Some(1 << LARGE << (sum >> LARGE).trailing_ones());
    }
    let goal = 1 << sum.trailing_zeros();
    let is_merging = large().filter(|&tile| tile < goal).sum::<u64>() == goal;
    let waiting = large().count() - sum.count_ones() as usize;
    (is_merging && waiting < large().filter(|&tile| tile < goal).count()).then_some(goal)
}

pub fn covers(board: &Board) -> bool {
    let Some(scaled) = scale_down(board) else {
        return false;
    };
    let cells = scaled.exponents().iter();
    let small = cells.clone().filter(|&&cell| (1..LARGE).contains(&cell));
    let large = cells.filter(|&&cell| cell >= LARGE).count() as u32;
    let stage = stage_of(rows(4), pack(&scaled));
    level_of(stage).is_some()
        && large <= stage.count_ones() + 1
        && small.map(|&cell| 1 << cell).sum::<u64>() <= MOST_SMALL
        && goal(&scaled).is_some()
}
