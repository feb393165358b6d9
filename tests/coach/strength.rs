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

pub fn share_won(coach: &mut Coach, board: &str, goal: u64, effort: u32, count: usize) -> f64 {
    let played = games(coach, board, goal, effort, count);
    played.iter().filter(|game| has(game, goal)).count() as f64 / count as f64
}

/// Unsteered, it does so in about half of the games.
#[test]
fn it_puts_the_fourth_large_tile_in_a_formation() {
    let start = "16384 8192 4096 4/8 4 2 2/2 0 4 0/0 2 0 0";
    let mut coach = learned();
    let played = games(&mut coach, start, 512, 2000, 40);
    let goal = |game: &Game| {
        coach
            .begin(game.board(), game.rules(), Effort::Quick)
            .goal()
    };
    let count = played.iter().filter_map(goal).count();
    assert!(count >= 34, "{count}");
}

/// Each bar is about three standard errors below what the engine makes.
#[test]
fn it_has_not_become_clearly_weaker() {
    let middle = "4096 2048 1024 512/0 0 0 0/0 0 0 0/0 0 0 2";
    for (mut coach, start, goal, bar) in [
        (learned(), LATE, 32768, 0.67),
        (learned(), "2 0 0/0 0 0/0 0 2", 512, 0.5),
        (Coach::new(), middle, 8192, 0.73),
    ] {
        let won = share_won(&mut coach, start, goal, 500, 200);
        assert!(won > bar, "{start}: {won}");
    }
}

/// It needs a deep search, and the bar is as above.
#[test]
fn it_can_make_the_last_steps_to_65536() {
    let start = "32768 16384 8192 4096/256 512 1024 2048/128 64 32 0/0 0 0 2";
    let won = share_won(&mut learned(), start, 65536, 20_000, 40);
    assert!(won > 0.18, "{won}");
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
