//! The tables' files, and the goals and chances that they give.

use twenty48::coach::{Coach, Effort, Table};
use twenty48::{Board, Direction};

use crate::common::*;
use crate::{LATE, learned};

#[test]
fn the_tables_fit_their_download_and_damage_is_refused() {
    let files = Table::ALL.iter().map(|table| table.bundled());
    assert!(files.map(<[u8]>::len).sum::<usize>() <= 3_000_000);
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

#[test]
fn an_endgame_has_a_goal_and_chances() {
    let mut coach = learned();
    for (board, goal) in [
        (LATE, Some(32768)),
        (
            "16384 8192 1024 0/4096 2048 0 0/0 0 0 2/0 0 2 0",
            Some(32768),
        ),
        (
            "32768 16384 8192 4096/0 0 1024 2048/0 0 0 2/0 0 2 0",
            Some(512),
        ),
        (
            "131072 16384 8192 4096/0 0 0 512/0 0 0 2/0 0 2 0",
            Some(1024),
        ),
        ("32768 8192 1024 0/4096 512 0 0/0 0 0 2/0 0 2 0", Some(2048)),
        (
            "16384 8192 4096 0/2048 2048 0 0/0 0 0 2/0 0 2 0",
            Some(32768),
        ),
        ("16384 8192 2048 0/2048 1024 512 0/0 0 0 2/0 0 2 0", None),
        ("8192 4096 2048 1024/0 0 0 512/0 0 0 2/0 0 2 0", None),
        (
            "65536 16384 8192 4096/1024 4 8 2048/256 256 2 4/0 0 0 2",
            None,
        ),
    ] {
        let game = game_on(board);
        assert_eq!(
            coach
                .begin(game.board(), game.rules(), Effort::Quick)
                .goal(),
            goal,
            "{board}"
        );
        let ranked = coach.analyse(game.board(), game.rules(), Effort::Quick);
        assert!(
            ranked
                .iter()
                .all(|each| each.chance.is_some() == goal.is_some()),
            "{board}"
        );
    }
    for (board, way, chance) in [
        (
            "16384 8192 4096 2048/8 16 512 1024/32 64 8 16/8 128 32 0",
            Direction::Right,
            0.0,
        ),
        (
            "16384 16384 4 2/16 8 2 0/0 0 0 0/0 0 0 0",
            Direction::Left,
            1.0,
        ),
        (
            "16384 8192 4096 2048/32 256 256 1024/32 8 16 32/8 32 8 2",
            Direction::Right,
            0.0,
        ),
    ] {
        let game = game_on(board);
        let ranked = coach.analyse(game.board(), game.rules(), Effort::Quick);
        assert_eq!(
            ranked
                .iter()
                .find(|each| each.direction == way)
                .unwrap()
                .chance,
            Some(chance)
        );
    }
}

#[test]
fn an_untidy_way_to_the_goal_is_no_less_sure() {
    let game = game_on("2 8192 4 0/4096 16384 2048 0/0 512 512 0/2 0 0 0");
    let ranked = learned().analyse(game.board(), game.rules(), Effort::Quick);
    assert!(
        ranked.iter().all(|each| each.chance > Some(0.95)),
        "{ranked:?}"
    );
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
