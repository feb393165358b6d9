//! The 4×4 endgame: the risk of losing before a stage ends, or of ending it badly.
//!
//! The weights that a board shows add up to the logarithm of its odds. Stages with as many large tiles
//! make a level, and each level has weights of its own.

use std::cell::Cell;

use super::layout::{LARGE, Layout, turned};
use super::patterns::{Section, outsides, tile_sum};
use crate::Board;
use crate::engine::packed::{pack, scale_down};
use crate::engine::space::{Evaluator, Scale};

/// A weight of 1 is this much in the logarithm of the odds.
pub const UNIT: f32 = 1.0 / 64.0;
/// Sums past these are as good as a certain loss, and a certain win.
const SUMS: std::ops::Range<i32> = -640..1024;
/// Training saw no board whose small tiles add up to more than this.
const MOST_SMALL: u64 = 768;
/// With fewer large tiles, search alone seldom loses.
const FEWEST_LARGE: u32 = 5;
/// 16384, 8192 and 4096. Before them, search alone loses fewer games than the table does.
pub const FIRST_STAGE: u16 = 56;
/// A stage with this many large tiles is hard. Its start is rated by the weights, not only by its formation.
const HARD_LARGE: u32 = 6;
/// The sum of a good start to such a stage, by family. Only a worse one counts against the stage before.
const GOOD_STARTS: [i32; 2] = [40, 0];
/// Fitted to `examples/chances.rs`: the odds on losing are raised to this power, and then multiplied by this.
const CALIBRATION: (f32, f32) = (1.05, 1.16);

/// For each [family](Layout::family). They cover the cells that it leaves free.
const SHAPES: [[u64; 16]; 2] = [
    outsides([
        "45689a", "5679ab", "89acde", "9abdef", "4589cd", "569ade", "67abef", "456789", "4567ab",
        "89abcd", "abcdef", "4589ab", "6789ab", "89cdef", "01234567", "89abef",
    ]),
    outsides([
        "89acde", "9abdef", "3789ab", "37abef", "89abcd", "abcdef", "79abef", "45689a", "5679ab",
        "2367ab", "01234567", "4589cd", "569ade", "67abef", "456789", "0489cd",
    ]),
];
/// The shapes, the layout twice over, and how far the stage has come.
#[cfg(feature = "training")]
pub const FEATURES: usize = SHAPES[0].len() + 3;

#[derive(Clone, Copy)]
pub struct Level {
    /// Weights for features with few values. They have their own section, so that no pattern collides with them.
    pub layouts: Section,
    pub patterns: Section,
    /// The sum of a board that has no weights.
    base: i32,
    /// The weights tell the risk of play with no search. With a search, the odds are this much better.
    search_gain: i32,
}

impl Level {
    const fn new(after: Section, length: u32, base: i32, search_gain: i32) -> Self {
        let layouts = after.next(1 << 14);
        Self {
            layouts,
            patterns: layouts.next(length),
            base,
            search_gain,
        }
    }

    #[inline(always)]
    pub fn of(stage: u16) -> Option<&'static Self> {
        let index = stage.count_ones().wrapping_sub(FEWEST_LARGE);
        LEVELS.get(index as usize).filter(|_| stage < 128)
    }

    /// Calls `each` with the index of every weight that the board sums, and gives what the sum starts from.
    #[inline(always)]
    pub fn visit(&self, board: u64, layout: &Layout, mut each: impl FnMut(usize)) -> i32 {
        let small = turned(board ^ layout.tiles, layout.turn);
        let merges = u64::from(layout.stage.trailing_ones());
        let family = layout.family() as u64;
        for outside in &SHAPES[family as usize] {
            each(
                self.patterns
                    .index((small | layout.kinds | outside) ^ family.wrapping_neg()),
            );
        }
        each(self.layouts.index(layout.kinds));
        each(self.layouts.index(layout.ranks.wrapping_mul(31) ^ merges));
        each(
            self.layouts
                .index(u64::from(tile_sum(small) / 8) << 4 | family << 3 | merges),
        );
        // Left to itself, play lets the large tiles wander, and has far more to learn.
        self.base - 26 * i32::from(layout.disorder) - 10 * i32::from(layout.misfit)
    }
}

pub const LEVELS: [Level; 3] = {
    let five = Level::new(Section::first(0), 1_120_000, 130, 80);
    let six = Level::new(five.patterns, 1_220_000, 64, 40);
    [five, six, Level::new(six.patterns, 90_000, 0, 24)]
};
pub const WEIGHTS: usize = LEVELS[2].patterns.end();

pub struct Endgame<'a> {
    weights: &'a [i8],
    layouts: &'a [Cell<Layout>],
    risks: &'static [f32],
    /// The stage of the position in question.
    pub stage: u16,
    good_start: i32,
    /// 0 for play with no search.
    pub gain: i32,
}

impl<'a> Endgame<'a> {
    /// For a board that it [`covers`]. `layouts` is the cache of layouts.
    pub fn new(weights: &'a [i8], layouts: &'a mut [Layout], board: u64) -> Self {
        static RISKS: std::sync::OnceLock<Vec<f32>> = std::sync::OnceLock::new();
        let layouts = Cell::from_mut(layouts).as_slice_of_cells();
        let layout = Layout::of(board, layouts);
        let stage = layout.stage;
        Self {
            weights,
            layouts,
            risks: RISKS.get_or_init(|| SUMS.map(|sum| risk(sum as f32)).collect()),
            stage,
            good_start: GOOD_STARTS[layout.family()],
            gain: Level::of(stage).map_or(0, |level| level.search_gain),
        }
    }

    #[inline(always)]
    pub fn layout(&self, board: u64) -> Layout {
        Layout::of(board, self.layouts)
    }

    /// The chance of making the [`goal`] from a board with this rating.
    pub fn chance(&self, board: u64, rating: f64) -> f64 {
        let factor = match Level::of(self.stage + 1) {
            Some(next) if leads_to_hard(self.stage) => {
                1.0 - self.risk(self.good_start + next.search_gain)
            }
            // The rating counts an untidy ending as a risk, but the goal is made by then.
            _ => 1.0 / (1.0 - self.with_gain(untidiness(self.stage + 1, &self.layout(board)))),
        };
        let chance = ((1.0 + rating as f32) * factor).clamp(0.0, 1.0);
        let [won, lost] = [chance, 1.0 - chance].map(|share| libm::powf(share, CALIBRATION.0));
        f64::from(won / (won + CALIBRATION.1 * lost))
    }

    #[inline(always)]
    fn risk(&self, sum: i32) -> f32 {
        self.risks[(sum.clamp(SUMS.start, SUMS.end - 1) - SUMS.start) as usize]
    }

    #[inline(always)]
    fn sum(&self, level: &Level, board: u64, layout: &Layout) -> i32 {
        let mut sum = 0;
        level.visit(board, layout, |index| sum += i32::from(self.weights[index])) + sum
    }

    /// What a board that ends the stage adds to the risk of the next ones.
    fn handover(&self, sum: i32, layout: &Layout) -> f32 {
        let odds = if leads_to_hard(self.stage) && layout.stage == self.stage + 1 {
            let risk = self.risk(sum);
            (risk - self.risk(self.good_start)).max(0.0) / (1.0 - risk)
        } else {
            untidiness(layout.stage, layout)
        };
        // The board gets the same gain as those before it. Otherwise a search would put off ending the stage.
        self.with_gain(odds)
    }

    /// The risk, for these odds on losing with no search.
    fn with_gain(&self, odds: f32) -> f32 {
        let gain = self.risk(self.gain);
        odds * gain / (odds * gain + 1.0 - gain)
    }
}

impl Evaluator<u64> for Endgame<'_> {
    #[inline(always)]
    fn cost(&self) -> u32 {
        8
    }

    fn rate(&self, &board: &u64) -> f32 {
        let layout = self.layout(board);
        let sum = Level::of(layout.stage).map_or(0, |level| self.sum(level, board, &layout));
        match layout.stage == self.stage {
            true => -self.risk(sum + self.gain),
            false => -self.handover(sum, &layout),
        }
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

    #[inline(always)]
    fn is_final(&self, &board: &u64) -> bool {
        self.layout(board).stage != self.stage
    }
}

/// The logistic curve, from a sum of weights. libm gives the same bits on every platform.
pub fn risk(sum: f32) -> f32 {
    1.0 / (1.0 + libm::expf(sum * UNIT))
}

/// The odds on losing that it adds to begin this stage in this layout.
fn untidiness(stage: u16, layout: &Layout) -> f32 {
    let large = stage.count_ones().min(4) as usize;
    [0.0, 0.0, 0.003, 0.012, 0.02][large] * f32::from(layout.detour)
}

fn leads_to_hard(stage: u16) -> bool {
    stage & 1 == 0 && stage.count_ones() + 1 == HARD_LARGE
}

/// The board, scaled down only if it must be: closing a gap would join stages that are apart.
pub fn fit(board: &Board) -> Option<Board> {
    match board.largest_tile() <= 32768 {
        true => Some(*board),
        false => scale_down(board),
    }
}

/// The tile that ends the board's stage, or the hard stage after it. There is none if large tiles wait
/// to merge out of turn.
pub fn goal(board: &Board) -> Option<u64> {
    let large = || {
        let tiles = board.exponents().iter().map(|&cell| 1u64 << cell);
        tiles.filter(|&tile| tile >= 1 << LARGE)
    };
    let sum: u64 = large().sum();
    let waiting = large().count() - sum.count_ones() as usize;
    if waiting == 0 {
        let stage = sum >> LARGE;
        let leads_on = u64::from(stage.count_ones() + 1 == HARD_LARGE);
        return Some(1 << LARGE << (stage | leads_on).trailing_ones());
    }
    let goal = 1 << sum.trailing_zeros();
    let merging = || large().filter(|&tile| tile < goal);
    (merging().sum::<u64>() == goal && waiting < merging().count()).then_some(goal)
}

pub fn covers(board: &Board) -> bool {
    let Some(fitted) = fit(board) else {
        return false;
    };
    let cells = fitted.exponents().iter();
    let small = cells.clone().filter(|&&cell| (1..LARGE).contains(&cell));
    let large = cells.filter(|&&cell| cell >= LARGE).count() as u32;
    let stage = Layout::new(pack(&fitted)).stage;
    Level::of(stage).is_some()
        && stage >= FIRST_STAGE
        && large <= stage.count_ones() + 1
        && small.map(|&cell| 1 << cell).sum::<u64>() <= MOST_SMALL
        // Scaling may have closed the gap at which the merges stop.
        && goal(&fitted).is_some_and(|fitted| Some(fitted) == goal(board))
}
