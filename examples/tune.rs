//! Tunes the coach's weights by seeded self-play, and prints them for `src/engine/evaluation.rs`.
//!
//! It is an evolution strategy on the weights' logarithms. Each trial plays one seed
//! twice, with the weights nudged in a random direction and in the opposite one, and
//! the weights then move towards the better of the two. `docs/engine.md` has the commands.

mod common;

use std::num::NonZeroUsize;

use clap::Parser;
use common::{SelfPlay, in_parallel, mean};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use twenty48::coach::{Coach, Weights};

/// Tunes the coach's weights by seeded self-play, and prints them after each round
#[derive(Parser)]
#[command(name = "tune")]
struct Arguments {
    #[command(flatten)]
    self_play: SelfPlay,
    /// Steps that the weights take
    #[arg(long, default_value_t = 30)]
    rounds: usize,
    /// Pairs of games behind each step
    #[arg(long, default_value = "200")]
    trials: NonZeroUsize,
    /// The size of the first step. Later ones shrink
    #[arg(long, default_value_t = 0.3)]
    rate: f32,
    /// Another number gives other seeds and nudges
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    run: u64,
    /// Games to play at once
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
}

/// The nudge to each logarithm. The first two weights are powers, which are far more sensitive.
fn spread(term: usize) -> f32 {
    if term < 2 { 0.08 } else { 0.45 }
}

fn nudged(mut weights: Weights, steps: impl Iterator<Item = f32>) -> Weights {
    for (term, (weight, step)) in weights.terms().into_iter().zip(steps).enumerate() {
        *weight *= (step * spread(term)).exp();
    }
    weights
}

fn main() {
    let Arguments {
        self_play,
        rounds,
        trials,
        rate,
        run,
        threads,
    } = Arguments::parse();
    let trials = trials.get();
    let is_tight = self_play.course.size.is_some_and(|side| side < 4);
    let mut weights = if is_tight {
        Weights::TIGHT
    } else {
        Weights::ROOMY
    };
    let terms = weights.terms().len();

    for round in 0..rounds {
        let results = in_parallel(threads, trials, |trial| {
            let number = run << 32 | (round * trials + trial) as u64;
            let mut rng = Pcg32::seed_from_u64(number);
            let signs: Vec<f32> = (0..terms)
                .map(|_| (rng.next_u32() & 2) as f32 - 1.0)
                .collect();
            let fitness = [1.0, -1.0].map(|way| {
                let weights = nudged(weights, signs.iter().map(|sign| sign * way));
                let game = self_play.play(
                    &mut Coach::with_weights(weights, weights),
                    format!("tune-{number}"),
                );
                match self_play.late {
                    Some(_) => f64::from(game.board().largest_tile() >= self_play.goal()),
                    None => game.score() as f64,
                }
            });
            (signs, fitness)
        });

        // A term's step is its slope in standard errors, so one rate suits any fitness.
        let slope = |term: usize| {
            let gains = results
                .iter()
                .map(|(signs, [plus, minus])| f64::from(signs[term]) * (plus - minus));
            let (gain, error) = mean(&gains.collect::<Vec<_>>());
            (gain / error.max(1e-9)).clamp(-3.0, 3.0) as f32
        };
        let cooled = rate * (1.0 - 0.7 * round as f32 / rounds as f32);
        weights = nudged(weights, (0..terms).map(|term| cooled * slope(term)));
        let (fitness, error) = mean(
            &results
                .iter()
                .flat_map(|(_, both)| *both)
                .collect::<Vec<_>>(),
        );
        println!(
            "round {} of {rounds}: {fitness:.3} ± {error:.3}\n  {weights:.2?}",
            round + 1
        );
    }
}
