//! `Game::load`: every format, clean and untidy, right and wrong.

mod common;

use common::{act, actions, long_game, options, rows, seeded, values};
use proptest::prelude::*;
use twenty48::record::RecordError;
use twenty48::record::import::{ImportError, LONGEST_INPUT, VerseError};
use twenty48::{Direction, Game, Options};

const ORIGINAL: &str = include_str!("fixtures/original-save.json");
const BOARD: &str = "1024 64 4 2/16 8 0 0/0 0 0 0/0 0 0 2";

fn load(input: impl AsRef<[u8]>) -> Game {
    let bytes = input.as_ref();
    Game::load(bytes).unwrap_or_else(|cause| panic!("{cause}\n{}", String::from_utf8_lossy(bytes)))
}

fn refusal(input: impl AsRef<[u8]>) -> ImportError {
    Game::load(input.as_ref())
        .map(|game| *game.board())
        .unwrap_err()
}

/// The text as various editors save it.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let titled = format!("我的 2048 对局\n\n{text}\n\n");
    let marked = format!("\u{feff}{text}");
    let mut all = vec![
        titled.replace('\n', "\r\n").into(),
        titled.replace('\n', "\r").into(),
    ];
    for text in [text, &titled, &marked] {
        all.push(text.into());
        all.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        all.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    all.push(
        marked
            .chars()
            .flat_map(|letter| u32::from(letter).to_le_bytes())
            .collect(),
    );
    all
}

fn expect_same_however_saved(text: &str, game: &Game) {
    let save = game.save();
    for bytes in resaved(text) {
        assert_eq!(load(bytes).save(), save, "{text}");
    }
    assert_eq!(load(&save).save(), save);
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
fn verse(rows: usize, cols: usize, seed: &str, turns: usize) -> (String, Game) {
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
        return writeln!(std::io::stderr(), "skipped: ../shared/imports is absent").unwrap();
    };
    let game = load(&bytes);
    assert_eq!((game.moves(), game.score()), (691, 11976));
    assert_eq!(game.board().values(), rows("2 4 2/128 64 8/1024 256 32"));
    assert!(game.is_over() && game.is_verified());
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
fn the_originals_save_keeps_its_score_unverified() {
    let game = load(ORIGINAL);
    assert_eq!(
        game.board().values(),
        rows("128 64 4 2/16 8 0 0/4 0 0 0/0 0 0 2")
    );
    assert_eq!((game.score(), game.is_verified()), (1108, false));
    assert!(!load(game.save()).is_verified());
    let value: serde_json::Value = serde_json::from_str(ORIGINAL).unwrap();
    let json = value.to_string();
    for text in [
        format!("{value:#}"),
        format!("'{json}'"),
        format!("{json:?}"),
        format!("{{\"gameState\":{json:?}}}"),
    ] {
        expect_same_however_saved(&text, &game);
    }
    for (from, to, named) in [
        (":16}", ":17}", "row 2, column 1"),
        (r#""x":3,"y":3"#, r#""x":2,"y":3"#, "row 4, column 4"),
        (",null,null,null]", ",null,null]", "column 3"),
        ("1108", "-4", "score"),
        (r#""size":4"#, r#""size":5"#, "size"),
        ("1108,", "1108", "line 1 column"),
    ] {
        let wrong = ORIGINAL.replace(from, to);
        assert!(refusal(&wrong).to_string().contains(named), "{wrong}");
    }
}

#[test]
fn every_way_to_type_a_position_gives_one_game() {
    let game = load(BOARD);
    assert_eq!(game.board().values(), rows(BOARD));
    for text in [
        "  1024  64 4 2\n\n 16 8 . .\n- - - -\n0 0 0 2 ",
        "1024\t64\t4\t2\n16\t8\t\t\n\t\t\t\n\t\t\t2",
        "\t1024 64 4 2\n\t16 8 0 0\n\t0 0 0 0\n\t0 0 0 2",
        "Game 3,,,\n,,,\n1024,64,4,2\n16,8,,\n,,,\n,,,2",
        "2048\n1024,64,4,2,\n16,8,0,0,\n0,0,0,0,\n0,0,0,2,\n,,,,",
        "2026-12-25\nsep=;\n1.024;64,0;4;2\n16;8;;\n;;;\n;;;2",
        "\"1,024\",\"64\",4.0,2\n16,8,\"\",\n,,,\n,,,2",
        "1024|64|4|2\n16|8||\n|||\n|||2",
        "| 1024 | 64 | 4 | 2 |\n|---|:-:|--:|---|\n| 16 | 8 | | |\n| | | | |\n| | | | 2 |",
        "|1024|64|4|2|\n|-|-|-|-|\n|16|8|||\n|||||\n||||2|",
        "| A | B | C | D |\n| - | - | - | - |\n|1024|64|4|2|\n|16|8|-|-|\n|-|-|-|-|\n|-|-|-|2|",
        "| | | | |\n|---|---|---|---|\n|1024|64|4|2|\n|16|8|||\n|||||\n||||2|",
        "```\n┌─┬─┐\n│1024│64│4│2│\n+--+--+\n│16│8│ │ │\n│ │ │ │ │\n│ │ │ │2│\n└─┴─┘\n```",
        "１０２４，６４，４，２\n１６、８、０、０\n０　０　０　０／０；０；０；２",
        "[[1024,64,4,2],\n [16,8,null,null],[0,0,0,0],[0,0,0,2]]",
        "[[1024 64 4 2]\n [16 8 0 0]\n [0 0 0 0]\n [0 0 0 2]]",
        "a621430000000001",
        "0xA621 4300 0000 0001",
    ] {
        expect_same_however_saved(text, &game);
    }
    let gbk = b"\xc6\xe5\xc5\xcc\r\n\xa3\xb2\xa3\xac\xa3\xb4\r\n\xa3\xb0\xa1\xa1\xa3\xb8";
    assert_eq!(load(gbk).save(), load("2 4/0 8").save());
    assert_eq!(
        load(b"Caf\xe9\n2\xa04\n\x96 8").save(),
        load("2 4/0 8").save()
    );
}

#[test]
fn a_wrong_or_ambiguous_position_names_the_place() {
    for (text, named) in [
        ("2 4 x 8\n0 0 0 0\n0 0 0 0", "row 1, column 3 holds \"x\""),
        ("2O48,,\n,2,\n,,", "row 1, column 1"),
        (",x,\n,2,\n,,", "row 1, column 2"),
        ("Title\n2 4\n0 3", "row 2, column 2"),
        ("2 4\n0 -2", "row 2, column 2"),
        ("2 4\n0 2147483648", "row 2, column 2"),
        ("2 4\n0 2\nthe end", "row 3, column 1"),
        ("2 4\n0 2 0\n0 0 0", "row 1 should have 3 cells, but has 2"),
        ("2,4,\n8,2,", "column 3 may be"),
        ("2\t\t\n\t4\t", "column 3 may be"),
        ("2,\n,4\n,\n,", "row 4 may be"),
        ("2,4\n,\n8,2", "row 2 may be"),
        ("|2|4|8|2|\n|-|-|-|-|\n|8|2|4|8|", "row 2 may be"),
        ("1024 2048 4096 8192", "1×4"),
        ("[[2,4],[0,2]", "after row 2"),
        ("[[2,4],[0,[2]]]", "after row 2"),
        ("0 0/0 0", "no tile"),
        ("hello", "unknown format"),
        ("", "unknown format"),
    ] {
        let message = refusal(text).to_string();
        assert!(message.contains(named), "{text:?}: {message}");
    }
}

#[test]
fn a_save_opens_from_a_link_or_a_message() {
    let game = long_game(500);
    let save = game.save();
    let (start, end) = save.split_at(70);
    for text in [
        format!("https://example.org/2048/?a=1#game={save}"),
        format!("See <https://example.org/#game={save}&x=1>."),
        format!("https://example.org/#game={start}\n{end} beat that"),
        format!("\"{save}\""),
    ] {
        expect_same_however_saved(&text, &game);
    }
    assert_eq!(
        refusal(format!("x#game={start}")),
        RecordError::CutOff.into()
    );
    assert_eq!(
        refusal(format!("{start}!{end}")),
        RecordError::Garbled.into()
    );
    let export = format!(r#"{{"format": "twenty48-export", "games": [{{"save": "{save}"}}]}}"#);
    assert_eq!(refusal(export), ImportError::Export);
}

#[test]
fn input_past_a_limit_is_refused() {
    assert_eq!(refusal(vec![b'0'; LONGEST_INPUT + 1]), ImportError::TooLong);
    let padded = |length: usize| format!("2 4/0 2{}", " ".repeat(length - 7));
    load(padded(100_000));
    assert_eq!(refusal(padded(100_001)), ImportError::TooLongForBoard);
    assert_eq!(refusal("[".repeat(17)), ImportError::TooDeep);
    assert_ne!(refusal("[".repeat(16)), ImportError::TooDeep);
    let endless = format!("4x4-1_{}", "000".repeat(twenty48::MOVE_LIMIT + 3));
    assert_eq!(refusal(endless), VerseError::TooLong.into());
}

#[test]
fn a_long_load_reports_rising_progress() {
    for text in [long_game(40_000).save(), verse(8, 8, "long", 40_000).0] {
        let mut shares = Vec::new();
        Game::load_reporting(text.as_bytes(), &mut |share| shares.push(share)).unwrap();
        assert!(
            shares.len() > 2 && shares.is_sorted() && shares[2] > 0.8,
            "{shares:?}"
        );
    }
}

#[test]
fn resuming_takes_its_checkpoints_on_trust() {
    let game = long_game(1000);
    let other = verse(8, 8, "other", 1000).1;
    assert!(Game::resume(&game.save(), &other.checkpoints()).is_err());
    // The last byte is the top of the last score, which a replay would put right.
    let mut raised = game.checkpoints();
    *raised.last_mut().unwrap() += 1;
    assert!(Game::resume(&game.save(), &raised).unwrap().score() > game.score());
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
    fn a_resumed_game_is_the_same_at_every_move(options in options(), actions in actions(1500)) {
        let mut game = Game::new(options).unwrap();
        actions.into_iter().for_each(|action| act(&mut game, action));
        let mut resumed = Game::resume(&game.save(), &game.checkpoints()).unwrap();
        prop_assert_eq!(resumed.save(), game.save());
        while game.undo() {
            prop_assert!(resumed.undo());
            prop_assert_eq!((resumed.board(), resumed.score()), (game.board(), game.score()));
        }
    }

    #[test]
    fn any_board_reads_back(values in values(), gap in "[ \t,;|]", end in "\n|/|\r\n", empty in "[0.-]") {
        prop_assume!(values.concat().iter().any(|&value| value > 0));
        let cell = |&value: &u64| if value == 0 { empty.clone() } else { value.to_string() };
        let lines: Vec<_> = values.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(&gap)).collect();
        prop_assert_eq!(load(lines.join(&end)).board().values(), values);
    }

    #[test]
    fn damaged_input_is_refused_or_gives_a_game_that_reloads(
        kind in 0..5usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), prop::sample::select(&b"|-,\t\n/[]{\" 02"[..])]), 1..6),
    ) {
        let samples = [ORIGINAL.into(), BOARD.into(), "T\n|2|4|\n|-|-|\n|||".into(), verse(3, 3, "", 9).0, long_game(9).save()];
        let mut bytes = samples[kind].clone().into_bytes();
        for (index, byte) in edits {
            *index.get_mut(&mut bytes) = byte;
        }
        if let Ok(game) = Game::load(&bytes) {
            prop_assert_eq!(load(game.save()).save(), game.save());
        }
    }
}
