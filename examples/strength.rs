//! Measures the coach by self-play. `docs/coach.md` has the options and the results.

mod common;
#[path = "common/peer.rs"]
mod peer;

use common::{Course, argument, in_parallel, mean};
use cpu_time::ThreadTime;
use peer::Peer;
use twenty48::coach::Coach;

struct Outcome {
    score: u64,
    tile: u64,
    moves: u64,
    seconds: f64,
}

fn main() {
    let course = Course::from_arguments();
    let games = argument("--games").unwrap_or(100);
    // The tuner's seeds start with "tune", so it has never seen these.
    let seeds: String = argument("--seeds").unwrap_or("report".into());
    let peer = argument("--peer").map(Peer::new);
    let outcomes = in_parallel(games, |index| {
        // Spread through the run, so that both meet the same conditions.
        if let Some(peer) = peer.as_ref().filter(|_| index % 20 == 0) {
            peer.play(index);
        }
        let start = ThreadTime::now();
        let game = course.play(&mut Coach::new(), format!("{seeds}-{index}"));
        let outcome = Outcome {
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
        println!("  {tile}: {:.1}%", 100.0 * rate(tile));
    }
    let moves: u64 = outcomes.iter().map(|each| each.moves).sum();
    let seconds: f64 = outcomes.iter().map(|each| each.seconds).sum();
    println!(
        "{:.0} moves a second of one thread's processor time",
        moves as f64 / seconds
    );
    moves as f64 / seconds
}
