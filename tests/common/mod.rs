//! Helpers shared by the integration tests.
#![allow(dead_code)]

use std::collections::HashMap;

use base64::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twenty48::{Board, Direction, Game, MergeRule, Mode, Options, Rules};

/// The same cases on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL[..])
}

pub fn merge_rule() -> impl Strategy<Value = MergeRule> {
    prop::sample::select(&MergeRule::ALL[..])
}

/// Boards of every size, from nearly empty to full, and from many merges to none.
pub fn values() -> impl Strategy<Value = Vec<Vec<u64>>> {
    (2..=8usize, 2..=8usize, 0..=1u32, 2..=30u32).prop_flat_map(|(rows, cols, least, most)| {
        let tile = (least..=most).prop_map(|n| if n == 0 { 0 } else { 1 << n });
        prop::collection::vec(prop::collection::vec(tile, cols), rows)
    })
}

pub fn options() -> impl Strategy<Value = Options> {
    let mode = prop::sample::select(Mode::ALL);
    (mode, 2..=8usize, 2..=8usize, ".{0,12}").prop_map(|(mode, rows, cols, seed)| Options {
        mode,
        rows: Some(rows),
        cols: Some(cols),
        seed: Some(seed),
        ..Options::default()
    })
}

/// Reads `"2 2/0 4"`.
pub fn rows(text: &str) -> Vec<Vec<u64>> {
    let row = |row: &str| row.split(' ').map(|v| v.parse().unwrap()).collect();
    text.split('/').map(row).collect()
}

pub fn game_on(board: &str) -> Game {
    Game::new(Options {
        board: Some(rows(board)),
        seed: Some("test".into()),
        ..Options::default()
    })
    .unwrap()
}

/// An 8×8 game, where moving in a circle lasts for many millions of moves.
pub fn long_game(moves: u64) -> Game {
    let mut game = Game::new(Options {
        rows: Some(8),
        cols: Some(8),
        seed: Some("long".into()),
        ..Options::default()
    })
    .unwrap();
    circle(&mut game, moves);
    game
}

/// Makes this many more moves.
pub fn circle(game: &mut Game, moves: u64) {
    use Direction::*;
    let goal = game.moves() + moves;
    for direction in [Left, Up, Right, Down].into_iter().cycle() {
        if game.moves() == goal {
            return;
        }
        assert!(game.step(direction) || !game.is_over(), "it ended early");
    }
}

/// Mostly moves, with some undos and redos, for [`act`].
pub fn actions(most: usize) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..6usize, 0..most)
}

pub fn act(game: &mut Game, action: usize) {
    match action {
        0..4 => game.step(Direction::ALL[action]),
        4 => game.undo(),
        _ => game.redo(),
    };
}

/// The points that perfect play expects after this slide, its own included. It knows only the public rules.
pub fn solve(
    board: &Board,
    way: Direction,
    rules: &Rules,
    known: &mut HashMap<Board, f64>,
) -> Option<f64> {
    let slid = Some(board.slide(way, rules.merge())).filter(|slid| slid.moved)?;
    if !known.contains_key(&slid.board) {
        let values = slid.board.values();
        let cells = (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| (row, col)));
        let empty: Vec<_> = cells.filter(|&(row, col)| values[row][col] == 0).collect();
        let mut mean = 0.0;
        for &(row, col) in &empty {
            for (tile, chance) in [(2, 1.0 - rules.four_chance()), (4, rules.four_chance())] {
                let mut next = values.clone();
                next[row][col] = tile;
                let next = Board::from_values(&next).unwrap();
                let replies = Direction::ALL
                    .into_iter()
                    .filter_map(|way| solve(&next, way, rules, known));
                mean += chance * replies.fold(0.0, f64::max) / empty.len() as f64;
            }
        }
        known.insert(slid.board, mean);
    }
    Some(slid.gained as f64 + known[&slid.board])
}

/// Puts a payload in an envelope, with a right checksum.
pub fn seal(prefix: &str, version: u8, payload: &[u8]) -> String {
    let header = match payload.len() {
        length @ ..0x80 => vec![version, length as u8],
        length @ ..0x4000 => vec![version, length as u8 | 0x80, (length >> 7) as u8],
        _ => panic!("the length would need three bytes"),
    };
    let mut bytes = [&header, payload].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{prefix}{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

pub fn unseal(text: &str) -> Vec<u8> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(&text[4..]).unwrap();
    let length_bytes = bytes[1..].iter().take_while(|&&byte| byte > 0x7f).count() + 1;
    bytes[1 + length_bytes..bytes.len() - 4].to_vec()
}
