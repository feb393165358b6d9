//! The coach, from outside.
#![cfg(feature = "coach")]

mod common;

use std::cell::RefCell;
use std::collections::HashMap;

use common::*;
use proptest::prelude::*;
use twenty48::coach::{Coach, Effort, Grade};
use twenty48::{Direction, Game, Mode, Options};

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
}

#[test]
fn tiny_boards_are_played_perfectly() {
    let mut coach = Coach::new();
    for (mode, rows, cols) in [
        (Mode::Classic, 2, 2),
        (Mode::Classic, 2, 3),
        (Mode::Cascade, 3, 2),
        (Mode::Twos, 2, 2),
    ] {
        let mut known = HashMap::new();
        for seed in 0..20 {
            let (rows, cols, seed) = (Some(rows), Some(cols), Some(seed.to_string()));
            let mut game = Game::new(Options {
                mode,
                rows,
                cols,
                seed,
                ..Options::default()
            })
            .unwrap();
            while !game.is_over() {
                let ranked = coach.analyse(game.board(), game.rules(), Effort::Quick);
                for verdict in &ranked {
                    let exact =
                        solve(game.board(), verdict.direction, game.rules(), &mut known).unwrap();
                    assert!((verdict.value - exact).abs() < 1e-9, "{:?}", game.board());
                }
                game.step(ranked[0].direction);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn it_ranks_exactly_the_legal_directions(values in values(), merge in merge_rule(), chance in 0..=4u8) {
        let four_chance = Some(f64::from(chance) / 4.0);
        let options = Options { board: Some(values), merge: Some(merge), four_chance, ..Options::default() };
        let game = Game::new(options).unwrap();
        let ranked = COACH.with_borrow_mut(|coach| coach.analyse(game.board(), game.rules(), Effort::Scaled(2000)));
        for direction in Direction::ALL {
            let count = ranked.iter().filter(|each| each.direction == direction).count();
            prop_assert_eq!(count, usize::from(game.preview(direction).moved));
        }
        prop_assert!(ranked.is_sorted_by(|one, next| one.value >= next.value && one.grade <= next.grade));
        prop_assert!(ranked.iter().all(|each| each.value.is_finite()));
        prop_assert!(ranked.first().is_none_or(|first| first.grade == Grade::Best));
    }
}

#[test]
fn an_answer_does_not_depend_on_earlier_questions() {
    let game = game_on("512 256 64 4/8 16 32 2/4 2 0 0/2 0 0 0");
    let mut coach = Coach::new();
    let first = coach.analyse(game.board(), game.rules(), Effort::Quick);
    coach.analyse(game.board(), game.rules(), Effort::Normal);
    assert_eq!(
        coach.analyse(game.board(), game.rules(), Effort::Quick),
        first
    );
}

#[test]
fn it_sees_a_sure_loss_with_tiles_of_any_size() {
    // Right leaves one cell, between tiles that no new one can join.
    for board in [
        "8 16 32 64/16 32 64 128/8 256 512 1024/64 128 16 0",
        "8 16 32 64/16 32 64 128/8 65536 131072 1073741824/64 128 16 0",
    ] {
        let game = game_on(board);
        let ranked = Coach::new().analyse(game.board(), game.rules(), Effort::Quick);
        let last = ranked.last().unwrap();
        assert_eq!(
            (ranked.len(), last.direction, last.grade),
            (2, Direction::Right, Grade::Poor)
        );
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
