//! The review's marks and figures, against exact values.
#![cfg(feature = "coach")]

mod common;

use std::collections::HashMap;

use common::*;
use proptest::prelude::*;
use twenty48::coach::{Coach, Effort, Fault, Mark, RISK_MOVES, risk};
use twenty48::{Board, Direction, Game, Options, Rules};

#[test]
fn on_solved_boards_the_marks_follow_the_exact_values() {
    let (mut coach, mut seen) = (Coach::new(), Vec::new());
    for cols in [2, 3] {
        let mut known = HashMap::new();
        for seed in 0..30 {
            let (rows, cols, seed) = (Some(2), Some(cols), Some(seed.to_string()));
            let mut game = Game::new(Options {
                rows,
                cols,
                seed,
                ..Options::default()
            })
            .unwrap();
            while !game.is_over() {
                let (board, rules) = (game.board(), game.rules());
                let values = Direction::ALL.map(|way| solve(board, way, rules, &mut known));
                let most = values.iter().flatten().copied().fold(0.0, f64::max);
                // A sure loss is never the move to compare with, while another may last.
                let may_last = |way: &Direction| risk(board, *way, rules) < 1.0 - 1e-12;
                let lasting = Direction::ALL.into_iter().filter(may_last);
                let best = lasting
                    .filter_map(|way| values[way as usize])
                    .reduce(f64::max);
                let share_lost = |value: f64| (best.unwrap_or(most) - value) / most;
                for (way, value) in Direction::ALL.into_iter().zip(values) {
                    let expected = value.map(|value| match value {
                        _ if values.iter().flatten().count() == 1 => Mark::Forced,
                        _ if share_lost(value) >= 0.2 => Mark::Blunder,
                        _ if share_lost(value) >= 0.05 => Mark::Mistake,
                        _ => Mark::Sound,
                    });
                    assert_eq!(
                        coach.review(board, rules, way).map(|r| r.mark),
                        expected,
                        "{board:?}"
                    );
                    seen.extend(expected);
                }
                circle(&mut game, 1);
            }
        }
    }
    assert!(
        [Mark::Forced, Mark::Sound, Mark::Mistake, Mark::Blunder]
            .iter()
            .all(|m| seen.contains(m))
    );
}

/// The least chance of losing, with no short cuts.
fn plain_risk(board: &Board, way: Direction, rules: &Rules, moves: usize) -> Option<f64> {
    let values = Some(board.slide(way, rules.merge()))
        .filter(|slid| slid.moved)?
        .board
        .values();
    let mut outcomes = Vec::new();
    for (index, _) in values
        .concat()
        .iter()
        .enumerate()
        .filter(|(_, v)| **v == 0 && moves > 0)
    {
        let after = [2, 4].map(|tile| {
            let mut next = values.clone();
            next[index / board.cols()][index % board.cols()] = tile;
            let next = Board::from_values(&next).unwrap();
            let replies = Direction::ALL
                .into_iter()
                .filter_map(|way| plain_risk(&next, way, rules, moves - 1));
            replies.fold(1.0, f64::min)
        });
        outcomes.push(after[0] * 0.9 + after[1] * 0.1);
    }
    Some(outcomes.iter().sum::<f64>() / outcomes.len().max(1) as f64)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn risk_is_exact(exponents in prop::collection::vec(0..9u32, 6), way in direction()) {
        let values: Vec<u64> = exponents.iter().map(|&n| (1 << n) & !1).collect();
        let board = Board::from_values(&values.chunks(3).collect::<Vec<_>>()).unwrap();
        if let Some(expected) = plain_risk(&board, way, &Rules::default(), RISK_MOVES) {
            prop_assert!((risk(&board, way, &Rules::default()) - expected).abs() < 1e-12);
        }
    }
}

#[test]
fn a_sure_loss_is_a_blunder_with_its_risk_as_the_reason() {
    let game = game_on("8 16 32 64/16 32 64 128/8 256 512 1024/64 128 16 0");
    let (board, rules) = (game.board(), game.rules());
    let review = Coach::new().review(board, rules, Direction::Right).unwrap();
    assert_eq!((review.mark, review.best), (Mark::Blunder, Direction::Down));
    assert_eq!(
        review.reason,
        Some(Fault::Risk([1.0, risk(board, Direction::Down, rules)]))
    );
}

#[test]
fn equally_good_moves_are_not_marked() {
    let game = game_on("256 64 8 0/64 16 4 0/8 4 2 0/0 0 0 0");
    for way in [Direction::Right, Direction::Down] {
        assert_eq!(
            Coach::new()
                .review(game.board(), game.rules(), way)
                .unwrap()
                .mark,
            Mark::Sound
        );
    }
}

#[test]
fn the_engine_reviews_better_than_a_careless_player() {
    let mut coach = Coach::new();
    let marked_shares = [true, false].map(|is_engine| {
        let mut game = Game::new(Options {
            seed: Some("review".into()),
            ..Options::default()
        })
        .unwrap();
        let mut marked = 0;
        while game.moves() < 400 && !game.is_over() {
            let ranked = coach.analyse(game.board(), game.rules(), Effort::Scaled(2000));
            let way = ranked[if is_engine {
                0
            } else {
                game.moves() as usize % ranked.len()
            }]
            .direction;
            let review = coach.review(game.board(), game.rules(), way).unwrap();
            marked += u32::from(review.mark >= Mark::Mistake);
            game.step(way);
        }
        f64::from(marked) / game.moves() as f64
    });
    assert!(
        marked_shares[0] < 0.01 && marked_shares[1] > 0.05,
        "{marked_shares:?}"
    );
}
