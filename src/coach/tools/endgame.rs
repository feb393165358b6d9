//! Fits a stage's weights to its exact risks, on the boards that play with those weights meets.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::solution::Solution;
use super::weight::Weight;
use crate::MergeRule;
use crate::engine::learned::endgame::rater::FEATURES;
use crate::engine::learned::endgame::rater::{LEAST_RISK_UNIT, UNIT, features, logistic};
use crate::engine::learned::endgame::stage::Stage;
use crate::engine::learned::patterns::{at_least, in_every_cell};
use crate::engine::learned::random::{new_tile, pick, with_new_tile};
use crate::engine::packed::{Packed, empty_cells};

const MOVES_PER_WEIGHT: u32 = 180;
/// In play, a stage starts with small tiles that add up to about twice this.
const START_LAYER: usize = 12;
const RATE: f32 = 0.2;
/// The search looks at weak moves too, and people make them. So this share of moves starts a detour with a random slide.
const DETOURS: f64 = 0.15;
const DETOUR_MOVES: u32 = 12;
/// The share of a detour's later moves that are random too.
const SLIPS: f64 = 0.15;

#[derive(Clone, Copy)]
struct Slide {
    board: u64,
    features: [usize; FEATURES],
    risk: f32,
    /// The logarithms of the odds on failing beyond the layer's least risk: the true one, and the weights'.
    exact: f32,
    guess: f32,
}

struct Trainer<'a> {
    stage: &'a Stage,
    solution: &'a Solution<'a>,
    least_risks: Vec<f32>,
    weights: Vec<Weight>,
    packed: Packed<4, ()>,
    rng: Pcg64Mcg,
    moves: u32,
    all_moves: u32,
    slides: Vec<Slide>,
}

/// Gives the stage's part of the table, and says how it went.
pub fn train(stage: &Stage) -> (Vec<i8>, String) {
    let solution = Solution::new(stage);
    let least_risks = solution.least_risks().into_iter();
    let least_risks =
        Vec::from_iter(least_risks.map(|risk| (risk.min(0.99) / LEAST_RISK_UNIT) as i16));
    let mut trainer = Trainer {
        stage,
        solution: &solution,
        least_risks: (least_risks
            .iter()
            .map(|&it| f32::from(it) * LEAST_RISK_UNIT))
        .collect(),
        weights: vec![Weight::default(); stage.weights.length as usize],
        packed: Packed::new(MergeRule::Once, ()),
        rng: rand::SeedableRng::seed_from_u64(stage.start),
        moves: 0,
        all_moves: MOVES_PER_WEIGHT * stage.weights.length,
        slides: Vec::new(),
    };
    while trainer.moves < trainer.all_moves {
        trainer.play_stage();
    }
    let mut part = Vec::from_iter(trainer.weights.iter().map(Weight::rounded));
    let bytes = least_risks.iter().flat_map(|risk| risk.to_le_bytes());
    (part.iter_mut().zip(bytes)).for_each(|(weight, byte)| *weight = byte as i8);
    let percent = 100.0 * solution.least_risks()[START_LAYER];
    (
        part,
        format!("perfect play fails {percent:.3}% of the time"),
    )
}

impl Trainer<'_> {
    fn play_stage(&mut self) {
        let mut next = Some(self.with_small_tiles(self.stage.start));
        while let Some(board) = next {
            if self.rng.random_bool(DETOURS) {
                self.play_detour(board);
            }
            next = self.play_move(board, false);
        }
    }

    /// Adds up to five tiles, and leaves a cell for the next.
    fn with_small_tiles(&mut self, mut board: u64) -> u64 {
        let room = empty_cells(4, board).count_ones();
        for _ in 0..self.rng.random_range(0..room.min(6)) {
            let (bit, _) = new_tile(empty_cells(4, board), &mut self.rng);
            board |= pick(&[1, 1, 1, 1, 2, 2, 3, 4], &mut self.rng) << bit;
        }
        board
    }

    fn with_swaps(&mut self, mut board: u64) -> u64 {
        for _ in 0..self.rng.random_range(1..4) {
            let free = self.stage.free & in_every_cell(1);
            let [one, other] = [(); 2].map(|()| new_tile(free, &mut self.rng).0);
            let difference = (board >> one ^ board >> other) & 15;
            board ^= difference << one | difference << other;
        }
        board
    }

    /// Some detours start from boards that good play never leaves, but that people make or type.
    fn play_detour(&mut self, board: u64) {
        let mut board = match self.rng.random_range(0..20) {
            0 => self.with_small_tiles(self.stage.start),
            1..3 => self.with_small_tiles(board & at_least(board, in_every_cell(5))),
            3..6 => self.with_swaps(board),
            _ => board,
        };
        for number in 0..DETOUR_MOVES {
            let slips = number == 0 || self.rng.random_bool(SLIPS);
            match self.play_move(board, slips) {
                Some(next) => board = next,
                None => return,
            }
        }
    }

    /// Adds a tile, learns from every slide, and makes one. Gives `None` once the stage is won, or as good as failed.
    fn play_move(&mut self, board: u64, slips: bool) -> Option<u64> {
        self.moves += 1;
        let (stage, board) = (self.stage, with_new_tile(4, board, &mut self.rng));
        let (layer, boards) = (stage.layer(board), self.packed.slides(board));
        if layer >= stage.layers() || boards.iter().any(|&slid| stage.is_won(slid)) {
            return None;
        }
        self.slides.clear();
        for slid in boards {
            if slid != board && stage.contains(slid) {
                self.slides.push(self.rate(slid, layer));
            }
        }
        let preferred =
            *(self.slides.iter()).min_by(|one, other| one.guess.total_cmp(&other.guess))?;
        self.learn();
        let chosen = match slips {
            true => pick(&self.slides, &mut self.rng),
            false => preferred,
        };
        (chosen.risk < 0.995).then_some(chosen.board)
    }

    fn rate(&self, board: u64, layer: usize) -> Slide {
        let (risk, least) = (self.solution.risk(board), self.least_risks[layer]);
        let beyond = ((risk - least) / (1.0 - least)).max(0.0);
        // Smaller differences than this are not worth any weights.
        let negligible = 1e-4 + 0.005 * least;
        let features = features(self.stage, board, layer);
        let sum: f32 = features.iter().map(|&it| self.weights[it].value).sum();
        Slide {
            board,
            features,
            risk,
            exact: libm::logf((beyond + negligible) / (1.01 - beyond)),
            guess: sum * UNIT,
        }
    }

    /// A step of regression for each slide. Risky slides count for more, unless it is plain that another is better.
    fn learn(&mut self) {
        let rate = RATE / UNIT * (1.0 - self.moves as f32 / self.all_moves as f32).max(0.0);
        let best = (self.slides.iter().map(|it| it.exact)).fold(f32::MAX, f32::min);
        for slide in &self.slides {
            let at_stake = libm::powf(logistic(slide.exact.max(slide.guess)).min(0.1), 0.35);
            let behind = 1.0 + (slide.exact.min(slide.guess) - best).max(0.0);
            let error = (slide.exact - slide.guess).clamp(-2.0, 2.0) * at_stake / (behind * behind);
            for &index in &slide.features {
                self.weights[index].nudge(error, rate, 0.03);
            }
        }
    }
}
