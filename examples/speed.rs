//! Measures the core: moves a second for each size and rule, and loading a long game against a short one.
//! `scripts/bench/core.js` does the same in wasm.

use std::hint::black_box;

use clap::Parser;
use cpu_time::ThreadTime;
use twenty48::{Direction, Game, MergeRule, Options};

const CIRCLE: [Direction; 4] = [
    Direction::Left,
    Direction::Up,
    Direction::Right,
    Direction::Down,
];
const MOVES: u64 = 200_000;

/// Measures moves a second for each size and rule, and the time to load a long game
#[derive(Parser)]
#[command(name = "speed")]
struct Arguments {}

fn main() {
    Arguments::parse();
    println!("size  rule     step/s    play/s");
    for side in 2..=8 {
        for merge in MergeRule::ALL {
            let quiet = moves_a_second(side, merge, Game::step);
            let reported =
                moves_a_second(side, merge, |game, way| black_box(game.play(way)).is_some());
            println!(
                "{side}×{side}   {:7} {quiet:9.0} {reported:9.0}",
                merge.name()
            );
        }
    }

    let mut game = start(8, MergeRule::Once);
    let [short, long] = [100_000, 1_000_000].map(|moves| {
        let left = moves - game.moves();
        circle(&mut game, left, Game::step);
        let save = game.save();
        let load = |_| {
            seconds(|| {
                drop(black_box(
                    Game::from_save(&save).expect("its own save opens"),
                ))
            })
        };
        let ms = (0..5).map(load).fold(f64::MAX, f64::min) * 1000.0;
        println!("load {moves} moves: {ms:.1} ms");
        ms
    });
    println!("ten times the moves take {:.1} times as long", long / short);
}

fn start(side: usize, merge: MergeRule) -> Game {
    let options = Options {
        rows: Some(side),
        cols: Some(side),
        merge: Some(merge),
        seed: Some("speed".into()),
        ..Options::default()
    };
    Game::new(options).expect("these options are allowed")
}

/// Moves in a circle until the game is over or has gone this much further. Gives the moves made.
fn circle(game: &mut Game, moves: u64, play: impl Fn(&mut Game, Direction) -> bool) -> u64 {
    let (mut made, mut blocked) = (0, 0);
    for direction in CIRCLE.into_iter().cycle() {
        if made == moves || blocked == 4 {
            break;
        }
        (made, blocked) = if play(game, direction) {
            (made + 1, 0)
        } else {
            (made, blocked + 1)
        };
    }
    made
}

/// The time includes blocked moves, and starting again after each loss.
fn moves_a_second(
    side: usize,
    merge: MergeRule,
    play: impl Fn(&mut Game, Direction) -> bool,
) -> f64 {
    let time = seconds(|| {
        let mut left = MOVES;
        while left > 0 {
            left -= circle(&mut start(side, merge), left, &play);
        }
    });
    MOVES as f64 / time
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64()
}
