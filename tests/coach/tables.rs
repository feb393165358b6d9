//! The tables' files, and the goals and chances that they give.

use twenty48::coach::{Coach, Effort, Mark, Table};
use twenty48::{Board, Direction, Game};

use crate::common::*;
use crate::strength::share_won;
use crate::{LATE, learned};

#[test]
fn the_tables_fit_their_download_and_damage_is_refused() {
    let files = Table::ALL.iter().map(|table| table.bundled());
    assert!(files.map(<[u8]>::len).sum::<usize>() <= 4_000_000);
    let (file, mut coach) = (Table::ThreeByThree.bundled(), Coach::new());
    for at in (0..file.len()).step_by(file.len() / 20) {
        let mut changed = file.to_vec();
        changed[at] ^= 16;
        assert!(
            coach.learn(&changed).is_err() && coach.learn(&file[..at]).is_err(),
            "{at}"
        );
    }
    assert!(coach.learn(b"<!doctype html>").is_err() && !coach.knows(Table::ThreeByThree));
}

/// The large tiles, with two 2s below them.
fn starting_from(large: &str) -> Game {
    game_on(&format!("{large}/0 0 0 2/0 0 2 0"))
}

#[test]
fn a_formation_has_a_goal_and_chances() {
    let mut coach = learned();
    for (large, goal) in [
        ("4096 2048 1024 0/512 0 0 0", Some(8192)),
        ("4096 2048 1024 512/0 0 0 0", Some(8192)),
        ("16384 8192 1024 0/4096 2048 0 0", Some(32768)),
        ("16384 8192 1024 0/4096 2048 512 0", Some(32768)),
        ("32768 8192 1024 0/4096 512 0 0", Some(2048)),
        ("32768 16384 8192 4096/0 0 0 2048", Some(65536)),
        ("131072 16384 8192 4096/0 0 256 512", Some(1024)),
        ("32768 16384 8192 0/4096 2048 1024 0", None),
        // Too few large tiles, tiles that wait to merge, and tiles that are out of order.
        ("4096 2048 1024 0/256 128 0 0", None),
        ("16384 8192 4096 0/2048 2048 0 0", None),
        ("16384 8192 4096 0/512 1024 2048 0", None),
        ("16384 4096 8192 2048/0 0 0 1024", None),
        ("2 16384 8192 4096/0 0 1024 2048", None),
    ] {
        let game = starting_from(large);
        let (board, rules) = (game.board(), game.rules());
        assert_eq!(
            coach.begin(board, rules, Effort::Quick).goal(),
            goal,
            "{large}"
        );
        let best = coach.analyse(board, rules, Effort::Quick)[0];
        assert_eq!(best.chance.is_some(), goal.is_some(), "{large}");
        let hint = coach.hint(board, rules);
        assert_eq!(
            (hint.goal, hint.moves[0].chance.is_some()),
            (goal, goal.is_some()),
            "{large}"
        );
    }
}

#[test]
fn a_move_that_breaks_the_formation_has_no_chance_and_comes_last() {
    let game = game_on(LATE);
    let ranked = learned().analyse(game.board(), game.rules(), Effort::Quick);
    let has_chance = ranked.iter().map(|it| (it.direction, it.chance.is_some()));
    let (kept, broken): (Vec<_>, Vec<_>) = has_chance.partition(|it| it.1);
    assert!(
        kept.len() == 2 && ranked[..2].iter().all(|it| it.chance.is_some()),
        "{ranked:?}"
    );
    let breaks = |(way, _): &_| [Direction::Right, Direction::Down].contains(way);
    assert!(broken.iter().all(breaks), "{ranked:?}");
}

#[test]
fn the_table_does_not_take_a_harmless_move_for_a_blunder() {
    let mut coach = learned();
    for board in [
        // It fills the board, but the 1024 that it makes can merge.
        "16384 8192 4096 8/2048 1024 512 512/2 4 2 8/4 2 4 2",
        // Few small tiles are left, so the large ones may have to shift for a move.
        "16384 8192 1024 0/4096 2048 512 0/0 0 0 2/0 0 2 0",
        // It makes a tile that the stage has no place for.
        "16384 8192 4096 0/2048 1024 0 0/0 0 0 0/32 32 2 0",
    ] {
        let game = game_on(board);
        let review = coach.review(game.board(), game.rules(), Direction::Left);
        assert_eq!(review.unwrap().mark, Mark::Sound, "{board}");
    }
}

/// `examples/chances.rs` checks every formation, with more games and effort.
#[test]
fn the_coach_wins_a_block_as_often_as_it_says() {
    let mut coach = learned();
    for large in [
        "16384 8192 4096 0/2048 1024 512 0",
        "8192 2048 512 0/4096 1024 256 0",
    ] {
        let start = starting_from(large);
        let hint = coach.hint(start.board(), start.rules());
        let (goal, said) = (hint.goal.unwrap(), hint.moves[0].chance.unwrap());
        let won = share_won(
            &mut coach,
            &format!("{large}/0 0 0 2/0 0 2 0"),
            goal,
            500,
            400,
        );
        assert!((said - won).abs() < 0.05, "{large}: said {said}, won {won}");
    }
}

#[test]
fn only_a_hard_endgame_makes_a_warning_wait_for_the_table() {
    let mut coach = Coach::new();
    for (large, needs) in [
        ("2048 1024 512 0/256 128 0 0", [false, false, false]),
        ("4096 0 0 0/0 0 0 0", [true, false, false]),
        ("4096 1024 512 0/256 128 0 0", [true, false, false]),
        ("4096 2048 1024 0/512 128 0 0", [true, true, false]),
        ("8192 4096 2048 0/1024 512 0 0", [true, true, true]),
        ("32768 16384 8192 0/4096 2048 1024 0", [true, true, true]),
    ] {
        let game = starting_from(large);
        let (board, rules) = (game.board(), game.rules());
        let tables = [
            Table::for_position(board, rules),
            coach.begin_hint(board, rules).table(),
            coach.begin_check(board, rules, Direction::Left).table(),
        ];
        assert_eq!(tables.map(|it| it.is_some()), needs, "{large}");
    }
}

#[test]
fn a_table_rates_a_board_alike_whichever_way_it_is_turned() {
    let mut coach = learned();
    for board in [
        "16384 8192 4096 1024/8 32 128 512/2 4 16 0/0 2 0 0",
        "16384 8192 1024 4/4096 2048 512 2/128 16 4 0/8 2 0 0",
        "256 64 8/4 16 2/2 0 0",
    ] {
        let game = game_on(board);
        let mut values = game.board().values();
        let mut ratings = Vec::new();
        for turn in 0..8 {
            let side = values.len();
            let column = |col: usize| values.iter().map(|row| row[col]).collect();
            values = match turn % 2 {
                0 => (0..side).map(column).collect(),
                _ => values.into_iter().rev().collect(),
            };
            let turned = Board::from_values(&values).unwrap();
            let ranked = coach.analyse(&turned, game.rules(), Effort::Scaled(0));
            ratings.push(Vec::from_iter(ranked.iter().map(|each| each.value)));
        }
        let is_near = |(one, other): (&f64, &f64)| (one - other).abs() <= 1e-4 * one.abs();
        let is_alike = |each: &Vec<f64>| each.iter().zip(&ratings[0]).all(is_near);
        assert!(ratings.iter().all(is_alike), "{board}: {ratings:?}");
    }
}
