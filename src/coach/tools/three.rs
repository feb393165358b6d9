//! Learns 3×3 from perfect play, on the positions that its own play meets.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::reference::Reference;
use super::weight::Weight;
use crate::Rules;
use crate::engine::learned::random::{pick, with_new_tile};
use crate::engine::learned::three::{FEATURES, UNIT, WEIGHTS, features};

const ROUNDS: u32 = 40;
/// Old errors count for this much less each round, since play has changed.
const MEMORY: f32 = 0.85;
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

/// Gives the table's weights, and says how the last round went.
pub fn train() -> (Vec<i8>, String) {
    let mut reference = Reference::new(&Rules::default());
    let (mut weights, mut report) = (vec![Weight::default(); WEIGHTS], String::new());
    for round in 0..ROUNDS {
        weights.iter_mut().for_each(|it| it.squares *= MEMORY);
        report = play_round(&mut weights, &mut reference, round);
    }
    (weights.iter().map(Weight::rounded).collect(), report)
}

/// Says how the games that had no slips went.
fn play_round(weights: &mut [Weight], reference: &mut Reference, round: u32) -> String {
    let mut rng: Pcg64Mcg = rand::SeedableRng::seed_from_u64(round.into());
    let rate = RATE * (1.0 - round as f32 / ROUNDS as f32);
    let (mut moves, mut games, mut given_away) = (0, 0, 0.0);
    let mut slides = Vec::new();
    while moves < MOVES_A_ROUND {
        let slips = pick(&[0.0, 0.0, SLIPS], &mut rng);
        let mut board = with_new_tile(3, 0, &mut rng);
        games += u32::from(slips == 0.0);
        loop {
            slides.clear();
            reference.each_slide(with_new_tile(3, board, &mut rng), |board, points| {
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
                learn(weights, best, other, rate);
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

/// A step of logistic regression on the pair, weighted by the points at stake.
fn learn(weights: &mut [Weight], best: &Slide, other: &Slide, rate: f32) {
    let cost = (best.points - other.points).min(WORST);
    let error = cost / (1.0 + libm::expf(best.liking - other.liking));
    if error < 0.003 {
        return;
    }
    for (slide, error) in [(best, error), (other, -error)] {
        for &index in &slide.features {
            weights[index].nudge(error, rate / UNIT, 0.003);
        }
    }
}
