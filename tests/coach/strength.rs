//! Whole games and stages, with little effort.

use twenty48::coach::{Coach, Effort};
use twenty48::{Game, Mode, Options};

use crate::common::*;
use crate::{LATE, learned};

fn has(game: &Game, tile: u64) -> bool {
    game.board().values().concat().contains(&tile)
}

/// Each stops once it has made the goal, or is lost.
fn games(coach: &mut Coach, board: &str, goal: u64, effort: u32, count: usize) -> Vec<Game> {
    let play = |seed| {
        let options = Options {
            board: Some(rows(board)),
            seed: Some(format!("guard-{seed}")),
            ..Options::default()
        };
        let mut game = Game::new(options).unwrap();
        while !has(&game, goal) && !game.is_over() {
            let ranked = coach.analyse(game.board(), game.rules(), Effort::Scaled(effort));
            game.step(ranked[0].direction);
        }
        game
    };
    (0..count).map(play).collect()
}

/// Unsteered, it does so in about one game of four.
#[test]
fn it_puts_the_fourth_large_tile_in_the_row() {
    let start = "16384 8192 4096 0/0 0 0 0/0 0 0 0/0 0 0 2";
    let is_in_row = |game: &Game| {
        let rows = game.board().values();
        let is_full = |line: usize| {
            (0..4).all(|at| rows[line][at] >= 512) || (0..4).all(|at| rows[at][line] >= 512)
        };
        is_full(0) || is_full(3)
    };
    let played = games(&mut Coach::new(), start, 512, 2000, 40);
    let count = played.into_iter().filter(is_in_row).count();
    assert!(count >= 24, "{count}");
}

/// Each bar is about three standard errors below what the engine makes.
#[test]
fn it_has_not_become_clearly_weaker() {
    let middle = "4096 2048 1024 512/0 0 0 0/0 0 0 0/0 0 0 2";
    for (mut coach, start, goal, bar) in [
        (learned(), LATE, 32768, 0.59),
        (learned(), "2 0 0/0 0 0/0 0 2", 512, 0.5),
        (Coach::new(), middle, 8192, 0.73),
    ] {
        let played = games(&mut coach, start, goal, 500, 200);
        let wins = played.iter().filter(|game| has(game, goal)).count();
        assert!(wins as f64 / played.len() as f64 > bar, "{start}: {wins}");
    }
}

#[test]
fn it_wins_every_mode_with_little_effort() {
    let mut coach = Coach::new();
    for &mode in Mode::ALL {
        let mut game = Game::new(Options {
            mode,
            seed: Some("win".into()),
            ..Options::default()
        })
        .unwrap();
        while !game.is_won() {
            let ranked = coach.analyse(game.board(), game.rules(), Effort::Scaled(2000));
            assert!(game.step(ranked.first().expect("it lost").direction));
        }
    }
}
