//! Learns 3×3 from perfect play, on the positions that its own play meets.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::learner::Weight;
use super::play::{new_tile, pick};
use super::reference::Reference;
use super::trainer::Round;
use crate::engine::learned::three::{FEATURES, UNIT, features};
use crate::engine::packed::empty_cells;

const MOVES_A_ROUND: u32 = 3_000_000;
/// People ask for hints on untidy boards, so one game in three slips this often.
const SLIPS: f64 = 0.08;
const RATE: f32 = 0.3;
/// No mistake counts for more points than this.
const WORST: f32 = 1000.0;

#[derive(Clone, Copy)]
struct Slide {
    board: u64,
    /// The points that perfect play expects from it on.
    points: f32,
    features: [usize; FEATURES],
    liking: f32,
}

/// Says how the games that had no slips went.
pub fn play_round(weights: &mut [Weight], reference: &mut Reference, round: Round) -> String {
    let mut rng: Pcg64Mcg = rand::SeedableRng::seed_from_u64(round.number.into());
    let (mut moves, mut games, mut given_away) = (0, 0, 0.0);
    let mut slides = Vec::new();
    while moves < MOVES_A_ROUND / round.brevity {
        let slips = pick(&[0.0, 0.0, SLIPS], &mut rng);
        let mut board = with_new_tile(0, &mut rng);
        games += u32::from(slips == 0.0);
        loop {
            slides.clear();
            reference.each_slide(with_new_tile(board, &mut rng), |board, points| {
                let features = features(board);
                let sum: f32 = features.iter().map(|&index| weights[index].value).sum();
                slides.push(Slide {
                    board,
                    points: points as f32,
                    features,
                    liking: sum * UNIT,
                });
            });
            let top = |of: fn(&Slide) -> f32| slides.iter().max_by(|a, b| of(a).total_cmp(&of(b)));
            let (Some(best), Some(liked)) = (top(|each| each.points), top(|each| each.liking))
            else {
                break;
            };
            for other in slides.iter().filter(|other| other.points < best.points) {
                learn(weights, best, other, RATE * (1.0 - round.done));
            }
            if slips == 0.0 {
                given_away += f64::from(best.points - liked.points);
            }
            moves += 1;
            board = match rng.random_bool(slips) {
                true => pick(&slides, &mut rng).board,
                false => liked.board,
            };
        }
    }
    let points = given_away / f64::from(games);
    format!("{points:.0} points given away in a game with no search")
}

fn with_new_tile(board: u64, rng: &mut Pcg64Mcg) -> u64 {
    let (bit, exponent) = new_tile(empty_cells(3, board), rng);
    board | u64::from(exponent) << bit
}

/// A step of logistic regression on the pair, weighted by the points at stake. A weight slows as its errors add up.
fn learn(weights: &mut [Weight], best: &Slide, other: &Slide, rate: f32) {
    let cost = (best.points - other.points).min(WORST);
    let error = cost / (1.0 + libm::expf(best.liking - other.liking));
    if error < 0.003 {
        return;
    }
    for (slide, error) in [(best, error), (other, -error)] {
        for &index in &slide.features {
            let weight = &mut weights[index];
            weight.sizes += error * error;
            let step = rate * error / (weight.sizes + 0.003).sqrt() / UNIT;
            weight.value = (weight.value + step).clamp(-127.0, 127.0);
        }
    }
}
