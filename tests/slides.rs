//! Sliding and merging, against known results and as properties.

mod common;

use common::*;
use proptest::prelude::*;
use serde_json::{Value, from_value};
use twenty48::{Board, Direction, MergeRule};

fn board(values: &[Vec<u64>]) -> Board {
    Board::from_values(values).unwrap()
}

fn transpose(values: &[Vec<u64>]) -> Vec<Vec<u64>> {
    let column = |col| values.iter().map(|row: &Vec<u64>| row[col]).collect();
    (0..values[0].len()).map(column).collect()
}

fn mirror(values: &[Vec<u64>]) -> Vec<Vec<u64>> {
    let reversed = |row: &Vec<u64>| row.iter().rev().copied().collect();
    values.iter().map(reversed).collect()
}

#[test]
fn agrees_with_independent_implementations() {
    let lines: Vec<_> = include_str!("fixtures/slides.jsonl").lines().collect();
    assert_eq!(lines.len(), 400);
    for line in lines {
        let case: Value = serde_json::from_str(line).unwrap();
        let grid = |name: &str| from_value::<Vec<Vec<u64>>>(case[name].clone()).unwrap();
        let before = board(&grid("board"));
        let slid = before.slide(
            Direction::from_name(case["direction"].as_str().unwrap()).unwrap(),
            MergeRule::from_name(case["merge"].as_str().unwrap()).unwrap(),
        );
        assert_eq!(slid.board.values(), grid("after"), "{line}");
        assert_eq!(case["gained"], slid.gained, "{line}");
        assert_eq!(case["over"], before.is_stuck(), "{line}");
    }
}

#[test]
fn lines_merge_from_the_wall_outwards() {
    use MergeRule::*;
    for (merge, before, after, gained) in [
        (Once, "2 2 2 2", "4 4 0 0", 8),
        (Once, "2 2 2 0", "4 2 0 0", 4),
        (Once, "2 0 2 2", "4 2 0 0", 4),
        (Once, "2 4 2 2", "2 4 4 0", 4),
        (Once, "2 4 4 2", "2 8 2 0", 8),
        (Once, "8 8 16 0", "16 16 0 0", 16),
        (Once, "32768 32768 65536 65536", "65536 131072 0 0", 196_608),
        (Once, "131072 131072 0 0", "262144 0 0 0", 262_144),
        (
            Once,
            "1073741824 1073741824 0 0",
            "2147483648 0 0 0",
            1 << 31,
        ),
        (Cascade, "2 2 4 0", "8 0 0 0", 12),
        (Cascade, "2 4 4 8", "2 16 0 0", 24),
        (Cascade, "8 4 2 2", "16 0 0 0", 28),
        (Cascade, "2 2 4 4", "4 8 0 0", 12),
    ] {
        let slid = board(&rows(&format!("{before}/0 0 0 0"))).slide(Direction::Left, merge);
        assert_eq!(slid.board.values()[0], rows(after)[0], "{before}");
        assert_eq!(slid.gained, gained, "{before}");
    }
}

#[test]
fn one_pair_anywhere_keeps_a_full_board_alive() {
    let distinct: Vec<Vec<u64>> = (0..4)
        .map(|row| (0..5).map(|col| 2 << (row * 5 + col)).collect())
        .collect();
    assert!(board(&distinct).is_stuck());
    for grid in [transpose(&distinct), distinct] {
        for row in 0..grid.len() {
            for col in 1..grid[0].len() {
                let mut paired = grid.clone();
                paired[row][col] = paired[row][col - 1];
                assert!(!board(&paired).is_stuck());
                assert!(!board(&transpose(&paired)).is_stuck());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_tile_sum_is_kept(values in values(), direction in direction(), merge in merge_rule()) {
        let after = board(&values).slide(direction, merge).board.values();
        prop_assert_eq!(after.concat().iter().sum::<u64>(), values.concat().iter().sum::<u64>());
    }

    #[test]
    fn the_four_directions_are_symmetric(values in values(), merge in merge_rule()) {
        let slide = |values: &[Vec<u64>], direction| {
            let slid = board(values).slide(direction, merge);
            (slid.board.values(), slid.gained)
        };
        let (left, gained) = slide(&values, Direction::Left);
        prop_assert_eq!(slide(&mirror(&values), Direction::Right), (mirror(&left), gained));
        prop_assert_eq!(slide(&transpose(&values), Direction::Up), (transpose(&left), gained));
        let turned = |values: &[Vec<u64>]| transpose(&mirror(values));
        prop_assert_eq!(slide(&turned(&values), Direction::Down), (turned(&left), gained));
    }

    #[test]
    fn a_cascade_is_repeated_passes(values in values(), direction in direction()) {
        let mut pass = board(&values).slide(direction, MergeRule::Once);
        let mut gained = 0;
        while pass.moved {
            gained += pass.gained;
            pass = pass.board.slide(direction, MergeRule::Once);
        }
        let cascade = board(&values).slide(direction, MergeRule::Cascade);
        prop_assert_eq!((cascade.board, cascade.gained), (pass.board, gained));
    }

    #[test]
    fn stuck_means_that_every_direction_is_blocked(values in values(), merge in merge_rule()) {
        let before = board(&values);
        let blocked = |direction| before.slide(direction, merge).board == before;
        prop_assert_eq!(before.is_stuck(), Direction::ALL.into_iter().all(blocked));
        for direction in Direction::ALL {
            prop_assert_eq!(before.slide(direction, merge).moved, !blocked(direction));
        }
    }
}
