//! The stages that one level of the endgame is trained on. Its own weights play them, with no search.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::play::{greedy, new_tile, pick};
use crate::MergeRule;
use crate::engine::learned::endgame::{Endgame, FIRST_STAGE, LEVELS, Level};
use crate::engine::learned::layout::{FORMATIONS, LARGE, LAYOUT_CACHE, Layout};
use crate::engine::packed::{Packed, bits, empty_cells};

/// The stage that ends in 32768.
const DECISIVE: u16 = 63;
/// How often play starts in each of the formations: in most stages, and in the two that lead to 32768.
const FORMATION_SHARES: [[usize; 16]; 2] = [
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 3, 4, 4],
    [0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 4, 4, 4, 4, 4],
];
const POOL: usize = 200;

pub struct Episode {
    /// The board after each slide.
    pub boards: Vec<(u64, Layout)>,
    /// The board that ended the stage, with its risk, unless the game was lost.
    pub end: Option<(u64, f32)>,
    /// Whether it began in the first formation, and with nothing else.
    pub is_tidy: bool,
}

pub struct Curriculum {
    rng: Pcg64Mcg,
    stages: Vec<u16>,
    layouts: Vec<Layout>,
    /// For each stage, boards that the one before handed over, and boards from its middle.
    starts: Vec<Vec<u64>>,
    middles: Vec<Vec<u64>>,
}

impl Curriculum {
    pub fn new(level: usize, round: u32) -> Self {
        let start = Some(LEVELS[level].patterns.start);
        let is_own = |&stage: &u16| Level::of(stage).map(|level| level.patterns.start) == start;
        let share = |stage| match stage {
            _ if stage > DECISIVE => 1,
            _ if stage >= DECISIVE - 1 => 20,
            _ => 7,
        };
        let stages = (FIRST_STAGE..128).filter(is_own);
        Self {
            rng: rand::SeedableRng::seed_from_u64(u64::from(round) << 8 | level as u64),
            stages: stages.flat_map(|stage| vec![stage; share(stage)]).collect(),
            layouts: vec![Layout::default(); LAYOUT_CACHE.end()],
            starts: vec![Vec::new(); 128],
            middles: vec![Vec::new(); 128],
        }
    }

    /// The coach is asked about people's positions too, so not every stage starts as its own play would leave it.
    pub fn play(&mut self, weights: &[i8]) -> Episode {
        let stage = pick(&self.stages, &mut self.rng);
        let (kind, middles) = (
            self.rng.random_range(0..20),
            &self.middles[usize::from(stage)],
        );
        let start = match kind {
            0 => self.lay(stage, FORMATIONS[0], 0, false),
            1..8 => self.handed_over(stage, weights),
            8..11 if !middles.is_empty() => pick(middles, &mut self.rng),
            _ => self.any_start(stage, kind < 18),
        };
        let episode = self.play_from(start, weights, (8..11).contains(&kind));
        let (middle, _) = pick(&episode.boards, &mut self.rng);
        remember(&mut self.middles[usize::from(stage)], middle, &mut self.rng);
        Episode {
            is_tidy: kind == 0,
            ..episode
        }
    }

    fn handed_over(&mut self, stage: u16, weights: &[i8]) -> u64 {
        let index = usize::from(stage);
        let is_short = self.starts[index].len() < POOL / 10 || self.rng.random_ratio(1, 10);
        if is_short && Level::of(stage - 1).is_some() {
            let before = match self.rng.random_ratio(2, 3) {
                true => self.handed_over(stage - 1, weights),
                false => self.any_start(stage - 1, false),
            };
            let end = self.play_from(before, weights, false).end;
            if let Some((board, _)) = end.filter(|&(board, _)| Layout::new(board).stage == stage) {
                remember(&mut self.starts[index], board, &mut self.rng);
            }
        }
        match self.starts[index].is_empty() {
            true => self.any_start(stage, false),
            false => pick(&self.starts[index], &mut self.rng),
        }
    }

    fn any_start(&mut self, stage: u16, is_midway: bool) -> u64 {
        let shares = &FORMATION_SHARES[usize::from(stage | 1 == DECISIVE)];
        let formation = FORMATIONS[pick(shares, &mut self.rng)];
        let strays = pick(&[0, 0, 0, 0, 0, 0, 0, 1, 1, 2], &mut self.rng);
        self.lay(stage, formation, strays, is_midway)
    }

    /// The smallest large tiles may be strays. Starts from midway make training try every place for a 128 or a 256:
    /// without them, play keeps to the first place that it finds.
    fn lay(&mut self, stage: u16, formation: u32, strays: usize, is_midway: bool) -> u64 {
        let (mut board, exponents) = (0, Vec::from_iter(bits(u64::from(stage) << LARGE)));
        for (place, &exponent) in exponents.iter().rev().enumerate() {
            let bit = match place + strays < exponents.len() {
                true => 4 * (formation >> (24 - 4 * place) & 15),
                false => self.cell_beside(board),
            };
            board |= u64::from(exponent) << bit;
        }
        for exponent in (5..LARGE).rev() {
            if is_midway && self.rng.random_ratio(1, 2) {
                board |= u64::from(exponent) << self.cell_beside(board);
            }
        }
        for _ in 0..self.rng.random_range(1..4) {
            let (bit, exponent) = new_tile(empty_cells(4, board), &mut self.rng);
            board |= u64::from(exponent) << bit;
        }
        board
    }

    /// An empty cell under a tile or the wall, and most often right of one too.
    fn cell_beside(&mut self, board: u64) -> u32 {
        let empty = empty_cells(4, board);
        let under = empty & !(empty << 16);
        let cells = match self.rng.random_ratio(1, 2) {
            true => under & !(empty << 4 & 0x1110_1110_1110_1110),
            false => under,
        };
        new_tile(cells, &mut self.rng).0
    }

    /// With `slips`, the first move is random, which says nothing of the board before it.
    fn play_from(&mut self, start: u64, weights: &[i8], slips: bool) -> Episode {
        let mut evaluator = Endgame::new(weights, &mut self.layouts, start);
        evaluator.gain = 0;
        let space = Packed::<4, _>::new(MergeRule::Once, evaluator);
        let Packed { evaluator, .. } = &space;
        let mut boards = vec![(start, evaluator.layout(start))];
        let mut slips = slips;
        let end = loop {
            let Some((board, rating)) =
                greedy(&space, boards[boards.len() - 1].0, slips, &mut self.rng)
            else {
                break None;
            };
            let layout = evaluator.layout(board);
            if layout.stage != evaluator.stage {
                break Some((board, -rating));
            }
            if std::mem::take(&mut slips) {
                boards.clear();
            }
            boards.push((board, layout));
        };
        Episode {
            boards,
            end,
            is_tidy: false,
        }
    }
}

fn remember(pool: &mut Vec<u64>, board: u64, rng: &mut Pcg64Mcg) {
    if pool.len() < POOL {
        pool.push(board);
    } else {
        pool[rng.random_range(0..POOL)] = board;
    }
}
