//! Boards of up to eight cells, against a solver that knows only the rules.

use std::collections::HashMap;

use twenty48::coach::{Coach, Effort};
use twenty48::{Game, Mode, Options};

use crate::common::*;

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

#[test]
fn eight_cells_are_solved_either_way_up() {
    let (mut coach, mut known) = (Coach::new(), HashMap::new());
    for board in [
        "512 256 128 64/4 0 2 32",
        "512 4/256 0/128 2/64 32",
        "1048576 65536 0 2/4096 1024 2 0",
    ] {
        let game = game_on(board);
        known.clear();
        for verdict in coach.analyse(game.board(), game.rules(), Effort::Quick) {
            let exact = solve(game.board(), verdict.direction, game.rules(), &mut known).unwrap();
            assert!((verdict.value - exact).abs() < 1e-9, "{board}");
        }
    }
}

#[test]
fn a_solution_that_is_broken_off_is_taken_up_again() {
    let (early, late) = (game_on("2 0 0/0 0 2"), game_on("32 16 8/0 2 2"));
    let expected =
        [&late, &early].map(|game| Coach::new().analyse(game.board(), game.rules(), Effort::Quick));
    for slices in [5, 70] {
        let mut coach = Coach::new();
        let mut thought = coach.begin(early.board(), early.rules(), Effort::Quick);
        let mut progress = Vec::new();
        for _ in 0..slices {
            assert!(coach.think(&mut thought).is_none());
            progress.push(coach.progress(&thought).unwrap());
        }
        assert!(progress.is_sorted() && progress[0] > 0.0 && progress[slices - 1] < 1.0);
        let answers =
            [&late, &early].map(|game| coach.analyse(game.board(), game.rules(), Effort::Quick));
        assert_eq!(answers, expected);
    }
}
