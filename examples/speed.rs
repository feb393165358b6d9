//! Times `Game` and `Coach` on a short game and on a very long one. `scripts/bench/core.js` does the same in wasm.

use std::hint::black_box;

use clap::Parser;
use cpu_time::ThreadTime;
use twenty48::Direction::{Down, Left, Right, Up};
use twenty48::coach::{Coach, Effort};
use twenty48::{Game, Options};

const LONG_MOVES: u64 = 120_000;
/// Quick work is repeated for this long.
const LEAST_SECONDS: f64 = 0.2;

/// Times each method of Game and Coach, on a short game and on a very long one
#[derive(Parser)]
#[command(name = "speed")]
struct Arguments {}

fn main() {
    Arguments::parse();
    println!("A lost classic game");
    measure(options(4, "waits"), |game| {
        let mut ways = [Left, Down, Right, Up].into_iter();
        ways.any(|way| black_box(game.play(way)).is_some())
    });
    println!("{LONG_MOVES} moves on 8×8");
    let mut circle = [Left, Up, Right, Down].into_iter().cycle();
    measure(options(8, "long"), |game| {
        // Each game starts at the same place in the circle.
        if game.moves() == 0 {
            circle.find(|&way| way == Down);
        }
        game.moves() < LONG_MOVES && circle.any(|way| black_box(game.play(way)).is_some())
    });
}

fn options(side: usize, seed: &str) -> Options {
    Options {
        rows: Some(side),
        cols: Some(side),
        seed: Some(seed.into()),
        ..Options::default()
    }
}

/// `play` makes the game's next move, and says whether there was one.
fn measure(options: Options, mut play: impl FnMut(&mut Game) -> bool) {
    let mut play_all = || {
        let mut game = Game::new(options.clone()).expect("these options are allowed");
        while play(&mut game) {}
        game
    };
    let mut game = play_all();
    let (save, coach) = (game.save(), &mut Coach::new());
    report("play", microseconds(play_all) / game.moves() as f64);
    report("save", microseconds(|| game.save()));
    report("load", microseconds(|| Game::load(save.as_bytes())));
    report("verify", microseconds(|| Game::verify(&save, &options)));
    report("review", microseconds(|| coach.review_game(&game)));
    report("undo, redo", microseconds(|| game.undo() && game.redo()));
    // A lost game's last positions would give the coach nothing to think about.
    for _ in 0..50 {
        game.undo();
    }
    let (board, rules) = (game.board(), game.rules());
    for (name, effort) in [("quick", Effort::Quick), ("normal", Effort::Normal)] {
        report(name, microseconds(|| coach.analyse(board, rules, effort)));
    }
    report("hint", microseconds(|| coach.hint(board, rules)));
}

fn report(name: &str, microseconds: f64) {
    println!("  {name:10} {microseconds:12.2} µs");
}

/// The mean processor time of a call.
fn microseconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let (start, mut calls) = (ThreadTime::now(), 0);
    // Reading the clock takes longer than the quickest work, so the calls between two readings double.
    while start.elapsed().as_secs_f64() < LEAST_SECONDS {
        for _ in 0..=calls {
            black_box(work());
        }
        calls = 2 * calls + 1;
    }
    start.elapsed().as_secs_f64() * 1e6 / f64::from(calls)
}
