//! 2048verse's two formats, and 2048next's.

use base64::prelude::*;
use proptest::prelude::*;
use twenty48::import::{NextError, ToVerseError, VerseError};
use twenty48::record::Times;
use twenty48::{Direction, Game, MOVE_LIMIT, Mode, Options, Replay, Tile};

use crate::common::{game_on, rows, seeded};
use crate::{expect_same_however_saved, load, refusal};

const CLOCKWISE: [Direction; 4] = [
    Direction::Up,
    Direction::Right,
    Direction::Down,
    Direction::Left,
];

fn times_in(bytes: &[u8]) -> Times {
    twenty48::import::read(bytes, &mut |_| {})
        .unwrap()
        .times
        .unwrap()
}

/// The starting tiles, as moves up, and then each move with its new tile.
fn tiles_of(game: &Game) -> Vec<(usize, usize, usize, bool)> {
    let (mut replay, cols) = (Replay::new(game.clone()), game.board().cols());
    replay.seek(0);
    let start = game.start_board().values().concat().into_iter().enumerate();
    let start = start
        .filter(|&(_, value)| value > 0)
        .map(|(at, value)| (0, at / cols, at % cols, value == 4));
    let moves = std::iter::from_fn(|| replay.step()).map(|turn| {
        let (way, Tile { cell, value }) = (
            CLOCKWISE.iter().position(|&each| each == turn.direction),
            turn.spawn,
        );
        (way.unwrap(), cell.row.into(), cell.col.into(), value == 4)
    });
    start.chain(moves).collect()
}

fn old_records(game: &Game) -> String {
    let letters: Vec<_> = (' '..='~')
        .chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars())
        .collect();
    let letter =
        |(way, row, col, is_four)| letters[32 * way + 16 * usize::from(is_four) + 4 * col + row];
    tiles_of(game).into_iter().map(letter).collect()
}

fn sealed(body: &[u8]) -> Vec<u8> {
    [body, &crc32fast::hash(body).to_le_bytes()].concat()
}

/// Each move takes 100 ms. Every seventh comes after two others that are undone, with a board to check.
fn next_file(game: &Game) -> Vec<u8> {
    let (rows, cols, tiles) = (game.board().rows(), game.board().cols(), tiles_of(game));
    let is_wide = rows * cols > 16;
    let mut body = [
        &b"RPL1"[..],
        &[
            (rows << 4 | cols) as u8,
            1 | u8::from(is_wide) << 3,
            2,
            0xe8,
            7,
        ],
    ]
    .concat();
    let mut replay = Replay::new(game.clone());
    for (index, (way, row, col, is_four)) in tiles.into_iter().enumerate() {
        let (way, cell, four) = (way as u8, (row * cols + col) as u8, u8::from(is_four));
        if index % 7 == 2 {
            body.extend(
                [0x83, 2, 4]
                    .iter()
                    .chain(b"pow2")
                    .chain(&[3, 0, 0x80, 0, 5, 0, 6, 0, 0x81, 2, 0, 0x82]),
            );
            replay.seek(index - 2);
            let mut packed = vec![0; (rows * cols * 5).div_ceil(8)];
            for bit in 0..rows * cols * 5 {
                packed[bit / 8] |=
                    (replay.game().board().exponents()[bit / 5] >> (bit % 5) & 1) << (bit % 8);
            }
            body.extend(packed);
        }
        match index {
            0 | 1 => body.push(if is_wide {
                cell << 1 | four
            } else {
                cell | four << 4
            }),
            _ if cell > 15 => body.extend([0x85, way, cell, four, 100]),
            _ => body.push(way | cell << 2 | four << 6),
        }
        body.extend((index > 1 && cell < 16).then_some(100));
    }
    body.push(0x84);
    sealed(&body)
}

fn record(direction: usize, value: u64, row: usize, col: usize) -> String {
    let digits: Vec<char> = ('0'..='9')
        .chain('a'..='z')
        .chain('A'..='Z')
        .chain('À'..='ÿ')
        .chain(['¤', '¾'])
        .collect();
    let bits = direction | (value.ilog2() as usize - 1) << 2 | col << 4 | row << 7 | 2047 << 10;
    [14, 7, 0]
        .map(|shift| digits[bits >> shift & 127])
        .iter()
        .collect()
}

/// Plays a game, and writes it down as 2048verse would.
pub fn verse(rows: usize, cols: usize, seed: &str, turns: usize) -> (String, Game) {
    let options = Options {
        rows: Some(rows),
        cols: Some(cols),
        seed: Some(seed.into()),
        ..Options::default()
    };
    let mut game = Game::new(options).unwrap();
    let mut text = format!("{rows}x{cols}-1_");
    for (index, value) in game.board().values().concat().into_iter().enumerate() {
        if value > 0 {
            text += &record(0, value, index / cols, index % cols);
        }
    }
    let circle = [
        (0, Direction::Up),
        (2, Direction::Left),
        (1, Direction::Down),
        (3, Direction::Right),
    ];
    for (code, direction) in circle.into_iter().cycle().take(turns) {
        if let Some(turn) = game.play(direction) {
            let cell = turn.spawn.cell;
            text += &record(code, turn.spawn.value, cell.row.into(), cell.col.into());
        }
    }
    (text, game)
}

#[test]
fn a_real_replay_reaches_its_published_score() {
    let Ok(bytes) = std::fs::read("../shared/imports/verse-3x3-11976.vrs") else {
        use std::io::Write;
        // Unlike `eprintln!`, this is not captured when the test passes.
        return writeln!(
            std::io::stderr(),
            "\nSKIPPED: the real replay, as ../shared/imports is absent"
        )
        .unwrap();
    };
    let game = load(&bytes);
    assert_eq!((game.moves(), game.score()), (691, 11976));
    assert_eq!(game.board().values(), rows("2 4 2/128 64 8/1024 256 32"));
    assert!(game.is_over() && game.is_score_whole());
    assert!(!game.is_verified(), "its tiles came from elsewhere");
    assert_eq!(times_in(&bytes).played_ms, 402_327);
    expect_same_however_saved(
        &bytes.into_iter().map(char::from).collect::<String>(),
        &game,
    );
}

#[test]
fn a_bad_replay_names_its_move() {
    let start = format!("2x3-1_{}{}", record(0, 2, 0, 0), record(0, 4, 0, 1));
    let down = record(1, 2, 0, 2);
    for (rest, fault) in [
        (record(0, 2, 1, 1), VerseError::Move(1)),
        (record(1, 2, 1, 0), VerseError::Tile(1)),
        (record(1, 8, 0, 0), VerseError::Tile(1)),
        (down.clone() + &record(3, 2, 2, 0), VerseError::Tile(2)),
        (down.clone() + "0?0", VerseError::Digit(2, '?')),
        (down + "00", VerseError::CutOff(2)),
    ] {
        assert_eq!(refusal(start.clone() + &rest), fault.into());
    }
    assert_eq!(refusal("2x2-1_000000"), VerseError::Tile(0).into());
    assert_eq!(refusal("2x2-1_000"), VerseError::CutOff(0).into());
    assert_eq!(refusal("9x2-1_000"), VerseError::Size.into());
}

#[test]
fn a_replay_may_have_any_tag_and_a_title_may_look_like_one() {
    let (text, _) = verse(4, 4, "tag", 30);
    for tag in ["", "abc", "v2 final-é"] {
        assert_eq!(
            load(text.replacen("-1_", &format!("-{tag}_"), 1)).save(),
            load(&text).save()
        );
    }
    for title in ["4x4-my_game", "replay 1\n", "replay: 12", "RPL1 test"] {
        assert_eq!(
            load(format!("{title}\n2 4 0\n0 2 0")).board().values(),
            rows("2 4 0/0 2 0")
        );
    }
}

#[test]
fn an_old_replay_keeps_its_spaces() {
    let game = load("replay_(!äfC");
    assert_eq!(
        (game.score(), game.board().values()),
        (8, rows("0 0 0 0/0 0 0 0/0 0 0 4/2 0 0 4"))
    );
    assert_eq!(load("```\nreplay_(!äf\nC\n```").save(), game.save());
    // Up puts a 2 in the top left corner, where the first of these has room and the second has none.
    assert_eq!(
        [load("replay_%) ").moves(), load("replay_ $ ").moves()],
        [1, 0]
    );
    assert_eq!(refusal("replay_ $!"), VerseError::Move(1).into());
    assert_eq!(refusal("replay_(!ä€"), VerseError::Digit(2, '€').into());
    assert_eq!(refusal("replay_5x5(!"), VerseError::Size.into());
    assert_eq!(
        refusal(format!("replay_{}", "!".repeat(MOVE_LIMIT + 3))),
        VerseError::TooLong.into()
    );
}

#[test]
fn a_bad_2048next_replay_names_its_fault() {
    let with = |records: &[u8]| sealed(&[&b"RPL1\x44\0\x02\0\x01"[..], records].concat());
    for (records, named) in [
        (&b"\x83\x01\x0ffib_4x4_no_undo"[..], "Fibonacci"),
        (b"\x83\x02\x09fibonacci", "Fibonacci"),
        (b"\x83\x02\x04pow3", "pow3"),
        (b"\x85\x04\0\0\0", "diagonal"),
        (b"\x83\x08\x01\x10", "new tiles of 16"),
        (b"\0\0", "move 1"),
        (b"\x82\0\0\0\0\0\0\0\0\0\0", "starting tiles"),
        (b"\x80\0", "undoes"),
        (b"\x90", "byte 9"),
        (b"\x83\x03\xff\x7f", "byte 13"),
    ] {
        let message = refusal(with(records)).to_string();
        assert!(message.contains(named), "{records:?}: {message}");
    }
    assert_eq!(refusal(&with(b"\x02\0")[..13]), NextError::Checksum.into());
    assert_eq!(refusal(sealed(b"RPL1\x49\0\0")), NextError::Size.into());
    assert_eq!(
        refusal(with(&vec![2; 2 * MOVE_LIMIT + 2])),
        NextError::TooLong.into()
    );
}

#[test]
fn a_2048next_replay_may_start_with_a_whole_board() {
    let game = load("REPLAY_v1RPL_B64_UlBMMUQAAIJjAAAAAAAAAAAAgwIEcG93Mj9khAXF3oE=");
    assert_eq!(game.start_board().values()[0], [8, 8, 0, 0]);
    assert_eq!(
        (game.moves(), game.score(), game.board().largest_tile()),
        (1, 16, 16)
    );
    // No board, an empty one, a tile of 2^31, a move before the board, and two different starts.
    for records in [
        &b"\x84"[..],
        b"\x82\0\0\0",
        b"\x82\x1f\0\0",
        b"\x01\0\x82\x01\0\0",
        b"\x82\x01\0\0\x82\x02\0\0",
    ] {
        let file = sealed(&[&b"RPL1\x22\0\0"[..], records].concat());
        assert_eq!(refusal(file), NextError::Move(0).into(), "{records:?}");
    }
}

#[test]
fn the_other_formats_of_2048next_are_named() {
    for (text, named) in [
        ("REPLAY_v4C_S!!!\"!!!!!!\"!!!!!$%&", "REPLAY_v4C format"),
        ("See\nREPLAY_v9RPL_B64_AAAAAAAA", "REPLAY_v9RPL format"),
        ("REPLAY_v9VERSE_(!äfC", "REPLAY_v9VERSE format"),
        ("replay_fib_(!äfC", "Fibonacci"),
        (
            r#"{"v":3,"actions":[["m",1]],"final_board":[[2,4],[0,2]]}"#,
            "JSON format",
        ),
    ] {
        let message = refusal(text).to_string();
        assert!(
            message.contains("2048next") && message.contains(named),
            "{message}"
        );
    }
}

#[test]
fn a_replays_file_opens_in_latin_1_and_in_unmarked_utf_16() {
    let (text, _) = verse(4, 4, "file", 30);
    let titled = format!("Café\r\n{text}\r\n");
    let files: [Vec<u8>; 3] = [
        titled.chars().map(|letter| letter as u8).collect(),
        titled.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        titled.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for file in files {
        assert_eq!(load(file).save(), load(&text).save());
    }
}

#[test]
fn a_replay_keeps_its_time_to_each_tile() {
    let (_, played) = verse(5, 5, "clock", 400);
    let milestones = Replay::new(played.clone()).milestones();
    let reached = milestones
        .iter()
        .filter(|(tile, _)| *tile >= 128)
        .map(|&(_, moves)| 100 * moves as u64);
    let times = times_in(&next_file(&played));
    assert!(times.reached_ms.len() > 1);
    assert_eq!(
        times,
        Times {
            played_ms: 100 * played.moves(),
            reached_ms: reached.collect()
        }
    );
}

#[test]
fn an_unknown_time_adds_nothing_to_the_clock() {
    let left_in_100_ms_then_down = b"RPL1\x44\x00\x02\x00\x01\x3f\x64\x02\xff\xff\xff\xff\x0f";
    assert_eq!(times_in(&sealed(left_in_100_ms_then_down)).played_ms, 100);
}

#[test]
fn a_game_that_the_format_cannot_hold_is_not_written() {
    for mode in [Mode::Cascade, Mode::Twos] {
        let game = Game::new(Options {
            mode,
            rows: Some(4),
            ..Options::default()
        });
        assert_eq!(game.unwrap().to_verse(), Err(ToVerseError::Rules));
    }
    for board in ["2 8/0 0", "2 0/0 0", "2 2/2 0"] {
        assert_eq!(game_on(board).to_verse(), Err(ToVerseError::Start));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_replay_is_the_game_that_was_played(rows in 2..=8usize, cols in 2..=8usize, seed in ".{0,4}", turns in 0..400usize) {
        let (text, played) = verse(rows, cols, &seed, turns);
        let game = load(text.chars().map(|letter| letter as u8).collect::<Vec<_>>());
        prop_assert_eq!((game.board(), game.score(), game.moves()), (played.board(), played.score(), played.moves()));
        expect_same_however_saved(&text, &game);
        let resumed = Game::resume(&game.save(), &game.checkpoints()).unwrap();
        prop_assert_eq!((resumed.board(), resumed.score()), (game.board(), game.score()));
    }

    #[test]
    fn every_format_gives_one_game(rows in 2..=8usize, cols in 2..=8usize, seed in ".{0,4}", turns in 0..200usize) {
        let (text, mut played) = verse(rows, cols, &seed, turns);
        prop_assert_eq!(played.to_verse().unwrap(), &*text);
        let game = load(&text);
        if rows.max(cols) <= 4 {
            expect_same_however_saved(&format!("replay_{rows}x{cols}{}", old_records(&played)), &game);
        }
        let file = next_file(&played);
        let encoded = BASE64_STANDARD.encode(&file);
        let wrapped = encoded.as_bytes().chunks(76).collect::<Vec<_>>().join(&b'\n');
        for input in [file, [b"See REPLAY_v1RPL_B64_", &*wrapped, b"\nfor my game"].concat()] {
            let next = load(input);
            prop_assert_eq!((next.to_verse().unwrap(), next.seed()), (text.clone(), game.seed()));
            prop_assert_eq!(next.undos(), 3 * played.moves().div_ceil(7));
        }
        played.undo();
        prop_assert_eq!(*load(played.to_verse().unwrap()).board(), *played.board());
    }

    #[test]
    fn the_same_tiles_follow_the_recording(seed in ".{0,4}", turns in 0..100usize) {
        let (text, played) = verse(4, 4, &seed, turns);
        let mut again = load(Replay::new(load(text)).restart().save());
        prop_assert_eq!((again.moves(), again.can_redo()), (0, false));
        for (way, ..) in tiles_of(&played).into_iter().skip(2) {
            again.step(CLOCKWISE[way]);
        }
        prop_assert_eq!((again.board(), again.score()), (played.board(), played.score()));
    }
}
