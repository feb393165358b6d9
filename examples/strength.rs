//! Measures the coach by self-play. `docs/engine.md` has the results.

mod common;
#[path = "common/peer.rs"]
mod peer;

use std::num::NonZeroUsize;

use clap::Parser;
use common::{Batch, SelfPlay, coach, mean};
use cpu_time::ThreadTime;
use peer::Peer;
use twenty48::coach::{Coach, Table};

/// A game that leaves its formation this shortly before its end was lost in the formation.
const LAST_MOVES: u64 = 25;

/// Measures the coach's scores, largest tiles and speed, by self-play
#[derive(Parser)]
#[command(name = "strength")]
struct Arguments {
    #[command(flatten)]
    self_play: SelfPlay,
    /// Games to play
    #[arg(long, default_value = "100")]
    games: NonZeroUsize,
    #[command(flatten)]
    batch: Batch,
    /// Play without the tables
    #[arg(long)]
    search_only: bool,
    /// The console program of ziap/2048-ai, to time in the same run
    #[arg(long, value_name = "PROGRAM")]
    peer: Option<String>,
}

struct Outcome {
    score: u64,
    tile: u64,
    moves: u64,
    /// For a lost game: how many tiles of 256 or more it would have had, had they all merged.
    large: Option<u32>,
    /// Whether its large tiles stood in a formation at one of its last moves.
    was_in_formation: bool,
    seconds: f64,
}

fn main() {
    let Arguments {
        self_play,
        games,
        batch,
        search_only,
        peer,
    } = Arguments::parse();
    let peer = peer.map(Peer::new);
    let outcomes = batch.run(games, |index, seed| {
        // Spread through the run, so that both meet the same conditions.
        if let Some(peer) = peer.as_ref().filter(|_| index % 20 == 0) {
            peer.play(index);
        }
        let mut coach = coach(search_only);
        let start = ThreadTime::now();
        let (mut adviser, mut last_in_formation) = (Coach::new(), 0);
        let game = self_play.watch(&mut coach, seed, |game, _| {
            // A hint needs the table in just the formations that have a goal.
            if adviser.begin_hint(game.board(), game.rules()).table() == Some(Table::Endgame) {
                last_in_formation = game.moves();
            }
        });
        let sum: u64 = game.board().values().concat().into_iter().sum();
        // Spare small tiles may carry the sum past a 256 that was never made.
        let large = sum.saturating_sub(64) / 256;
        let outcome = Outcome {
            large: game.is_over().then_some(large.count_ones()),
            was_in_formation: game.moves() - last_in_formation <= LAST_MOVES,
            score: game.score(),
            tile: game.board().largest_tile(),
            moves: game.moves(),
            seconds: start.elapsed().as_secs_f64(),
        };
        let Outcome {
            score,
            tile,
            moves,
            seconds,
            ..
        } = outcome;
        eprintln!(
            "game {} of {games}: score {score}, tile {tile}, {moves} moves, {seconds:.2} s",
            index + 1
        );
        outcome
    });
    let speed = report(&outcomes);
    if let Some(peer) = peer {
        println!(
            "peer: {:.0} moves a second; we take {:.2} of its time a move",
            peer.speed(),
            peer.speed() / speed
        );
    }
}

/// Gives the moves a second.
fn report(outcomes: &[Outcome]) -> f64 {
    let (score, error) = mean(
        &outcomes
            .iter()
            .map(|each| each.score as f64)
            .collect::<Vec<_>>(),
    );
    println!("{} games, mean {score:.0} ± {error:.0}", outcomes.len());
    let rate = |tile| {
        outcomes.iter().filter(|each| each.tile >= tile).count() as f64 / outcomes.len() as f64
    };
    let tiles = (2..40).map(|exponent| 1u64 << exponent);
    for tile in tiles.filter(|&tile| rate(tile) > 0.0 && rate(tile * 2) < 1.0) {
        let error = (rate(tile) * (1.0 - rate(tile)) / outcomes.len() as f64).sqrt();
        println!(
            "  {tile}: {:.1}% ± {:.1}",
            100.0 * rate(tile),
            100.0 * error
        );
    }
    for (name, was_in_formation) in [("in", true), ("out of", false)] {
        let lost = outcomes
            .iter()
            .filter(|it| it.was_in_formation == was_in_formation);
        let with = |count| lost.clone().filter(|it| it.large == Some(count)).count();
        let counts = Vec::from_iter((0..10).map(with));
        println!("lost {name} formation with 0, 1, 2 … tiles of 256 or more: {counts:?}");
    }
    let moves: u64 = outcomes.iter().map(|each| each.moves).sum();
    let seconds: f64 = outcomes.iter().map(|each| each.seconds).sum();
    println!(
        "{:.0} moves a second of one thread's processor time",
        moves as f64 / seconds
    );
    moves as f64 / seconds
}
