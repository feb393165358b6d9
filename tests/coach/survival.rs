//! It does not throw a game away.

use std::cell::RefCell;

use proptest::prelude::*;
use twenty48::coach::{Coach, Effort, Grade};
use twenty48::{Board, Direction, Game, Options, Rules};

use crate::LEARNED;
use crate::common::*;

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
}

/// The chance that the game is over as soon as the new tile lands.
fn loses_at_once(board: &Board, way: Direction, rules: &Rules) -> f64 {
    let mut values = board.slide(way, rules.merge()).board.values().concat();
    let empty = values.iter().position(|&value| value == 0).unwrap();
    let mut is_stuck = |tile| {
        values[empty] = tile;
        let rows: Vec<_> = values.chunks(board.cols()).collect();
        f64::from(Board::from_values(&rows).is_ok_and(|next| next.is_stuck()))
    };
    is_stuck(2) * (1.0 - rules.four_chance()) + is_stuck(4) * rules.four_chance()
}

/// Boards with at most one empty cell, and at most one pair of equal neighbours.
fn tight_boards() -> impl Strategy<Value = Vec<Vec<u64>>> {
    let sizes = prop_oneof![(2..=8usize, 2..=8usize), Just((4, 4)), Just((3, 3))];
    let picks = prop::collection::vec(0..1000usize, 66);
    (sizes, 3..=14usize, picks).prop_map(|((rows, cols), largest, picks)| {
        let mut board = vec![vec![0; cols]; rows];
        for (index, pick) in picks.iter().enumerate().take(rows * cols) {
            let (row, col) = (index / cols, index % cols);
            let beside = [
                board[row.saturating_sub(1)][col],
                board[row][col.saturating_sub(1)],
            ];
            let is_free = |tile: &u64| {
                !beside.contains(tile) && (*tile < 512 || !board.concat().contains(tile))
            };
            let free: Vec<_> = (1..=largest)
                .map(|power| 1 << power)
                .filter(is_free)
                .collect();
            board[row][col] = free[pick % free.len()];
        }
        let (row, col) = (picks[64] % rows, picks[65] % cols);
        board[row][col] = if picks[0] % 4 == 0 {
            board[row][(col + 1) % cols]
        } else {
            0
        };
        board
    })
}

/// Full boards of the endgame table, on which one merge makes the stage's tile.
fn stage_ends() -> impl Strategy<Value = Vec<Vec<u64>>> {
    let small = prop::collection::vec(1..=4u32, 16);
    let pairs = vec![[3, 7], [6, 7], [6, 10], [8, 9], [9, 10], [10, 11], [7, 11]];
    (small, prop::sample::select(pairs)).prop_map(|(small, pair)| {
        let mut tiles = Vec::from_iter(small.iter().map(|power| 1u64 << power));
        for (place, cell) in [0, 1, 2, 4, 5, 6].into_iter().enumerate() {
            tiles[cell] = 8192 >> place;
        }
        let tile = if pair[0] == 6 { 256 } else { 128 };
        pair.into_iter().for_each(|cell| tiles[cell] = tile);
        tiles.chunks(4).map(<[u64]>::to_vec).collect()
    })
}

fn assert_it_plays_on(game: &Game) {
    let (board, rules) = (game.board(), game.rules());
    let loses = |way| loses_at_once(board, way, rules);
    // Only a choice between a sure loss and something else is at issue.
    let legal = Direction::ALL
        .into_iter()
        .filter(|&way| game.preview(way).moved);
    if legal.clone().all(|way| loses(way) == 1.0) || legal.clone().all(|way| loses(way) < 1.0) {
        return;
    }
    for coach in [&COACH, &LEARNED] {
        let ranked =
            coach.with_borrow_mut(|coach| coach.analyse(board, rules, Effort::Scaled(2000)));
        let lasting = ranked
            .iter()
            .find(|each| loses(each.direction) < 1.0)
            .unwrap();
        // Perfect play may end the game for points that it could get in no other way.
        let gains_more = board.exponents().len() <= 8 && ranked[0].value > lasting.value;
        assert!(loses(ranked[0].direction) < 1.0 || gains_more, "{ranked:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, ..seeded() })]

    #[test]
    fn it_never_gives_up(values in tight_boards(), merge in merge_rule(), chance in prop::sample::select(vec![0.1, 0.1, 0.0, 0.5, 1.0])) {
        let options = Options { board: Some(values), merge: Some(merge), four_chance: Some(chance), ..Options::default() };
        assert_it_plays_on(&Game::new(options).unwrap());
    }

    #[test]
    fn it_does_not_end_the_game_to_end_a_stage(boards in prop::collection::vec(stage_ends(), 20)) {
        for board in boards {
            assert_it_plays_on(&Game::new(Options { board: Some(board), ..Options::default() }).unwrap());
        }
    }
}

#[test]
fn in_deep_trouble_it_picks_the_move_that_may_last() {
    for board in [
        "256 64 128 2/8 512 2 2048/16 4 32 0/128 1024 64 1024",
        "2 2 256 128/2048 2 32 8/256 128 512 2/64 16 2 2048",
    ] {
        let game = game_on(board);
        for effort in [Effort::Quick, Effort::Normal] {
            let ranked = Coach::new().analyse(game.board(), game.rules(), effort);
            assert_eq!(ranked[0].direction, Direction::Down, "{board}");
            assert_eq!(ranked.last().unwrap().grade, Grade::Poor, "{board}");
        }
    }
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
