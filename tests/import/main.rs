//! `Game::load`: every format, clean and untidy, right and wrong.

#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "collection")]
mod exports;
mod positions;
mod replays;
mod styles;

use common::{act, actions, long_game, options, rows, seeded};
use proptest::prelude::*;
use replays::verse;
use twenty48::Game;
use twenty48::import::{ImportError, LONGEST_INPUT, VerseError};
use twenty48::record::{Challenge, RecordError};

const ORIGINAL: &str = include_str!("../fixtures/original-save.json");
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

/// The text as a reply quotes it.
fn quoted(mark: &str, text: &str) -> String {
    let lines = text.split_inclusive('\n');
    lines.flat_map(|line| [mark, line]).collect()
}

/// The text as various editors save it, and as replies quote it.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let titled = format!("我的 2048 对局\n\n{text}\n\n");
    let mut all = vec![
        titled.replace('\n', "\r\n").into(),
        titled.replace('\n', "\r").into(),
    ];
    for text in [text, &titled] {
        let marked = format!("\u{feff}{text}");
        all.push(text.into());
        all.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
        all.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
        all.push(marked.into());
    }
    all.extend(["> ", "> > "].map(|mark| quoted(mark, &titled).into()));
    all
}

fn expect_same_however_saved(text: &str, game: &Game) {
    let save = game.save();
    for bytes in resaved(text) {
        assert_eq!(load(bytes).save(), save, "{text}");
    }
    assert_eq!(load(&save).save(), save);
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
fn the_originals_best_score_comes_with_a_copy_of_its_storage() {
    let best = |text: &str| {
        twenty48::import::read(text.as_bytes(), &mut |_| {})
            .unwrap()
            .best_score
    };
    let storage = format!(r#"{{"bestScore":"20480","gameState":{ORIGINAL:?}}}"#);
    assert_eq!((best(&storage), best(ORIGINAL)), (Some(20480), None));
}

#[test]
fn each_kind_of_paste_gives_its_result() {
    for line in include_str!("../fixtures/pastes.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let input = case["input"].as_str().unwrap();
        let Some(board) = case["board"].as_str() else {
            let word = case["refuse"].as_str().unwrap_or("line");
            assert!(refusal(input).to_string().contains(word), "{line}");
            continue;
        };
        let game = load(input);
        let counts = ["score", "moves"].map(|name| case[name].as_u64().unwrap_or(0));
        assert_eq!(
            (game.board().values(), [game.score(), game.moves()]),
            (rows(board), counts),
            "{line}"
        );
        expect_same_however_saved(input, &game);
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
        format!("{start}\n{}\n{}\nBeat that", &end[..40], &end[40..]),
        format!("看{save}"),
        format!("{save} is at https://example.org/#game={save}"),
        format!("[{start}…](https://example.org/#game={save})"),
        format!("It says \"damaged\": {save}, like all t48games."),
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
fn text_with_several_games_is_refused() {
    let saves = [long_game(50).save(), long_game(51).save()];
    let [first, second] = ["a", "b"].map(|seed| verse(4, 4, seed, 30).0);
    let games = [
        &saves[0],
        &format!("https://example.org/#game={}", saves[1]),
        &first,
        &second,
        "replay_(!äfC",
        "replay_(!äf",
        "REPLAY_v1RPL_B64_UlBMMUQAAIJjAAAAAAAAAAAAgwIEcG93Mj9khAXF3oE=",
        "REPLAY_v1RPL_B64_UlBMMUQAAIIqoQMACAAAAAAAP2SEoA3lPg==",
    ];
    for one in games {
        for other in games {
            let text = format!("```\n{one}\n```\n\n```\n{other}\n```");
            if one == other {
                assert_eq!(load(text).save(), load(one).save());
            } else {
                assert_eq!(refusal(&text), ImportError::Several, "{text}");
            }
        }
    }
    assert_eq!(refusal(saves.join(" ")), ImportError::Several);
}

#[test]
fn bytes_that_are_no_text_are_refused_as_that() {
    let utf32 = "\u{feff}2 4/0 8".chars().map(u32::from);
    for bytes in [
        b"\xa3\xb2\xa3\xac\xa3\xb4\r\n\xa3\xb0\xa1\xa1\xa3\xb8".to_vec(),
        b"Caf\xe9\n2\xa04\n\x96 8".to_vec(),
        b"\x89PNG\r\n\x1a\n\0\0".to_vec(),
        b"\xff\xfe2\0\0\xd8".to_vec(),
        "2 4/0 8"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        utf32.flat_map(u32::to_le_bytes).collect(),
    ] {
        assert_eq!(refusal(bytes), ImportError::NotText);
    }
}

#[test]
fn a_gnome_save_has_its_size_line_and_an_unverified_score() {
    let save = "4 2\n2 0\n4 2\n16 8\n0 0\n68";
    let game = load(save);
    assert_eq!(game.board().values(), rows("2 0/4 2/16 8/0 0"));
    assert_eq!((game.score(), game.is_verified()), (68, false));
    expect_same_however_saved(&format!("2048\n```\n{save}\n```\nWhat now?"), &game);
    assert_eq!(
        load("2 3\n2 0 4\n0 8 0\n12\n").board().values(),
        rows("2 0 4/0 8 0")
    );
    // Without a score, or with another count of rows, the first line is a row.
    assert_eq!(load("2 2\n2 4\n0 8").board().rows(), 3);
    assert_eq!(load("4 2\n2 4\n0 8\n20").board().rows(), 3);
    for (text, named) in [
        (save.replace("16", "17"), "row 3, column 1"),
        (save.replace("16", "l6"), "row 3, column 1"),
        (format!("{save}\n{save}"), "line"),
        (format!("9 2\n{}8", "2 0\n".repeat(9)), "9×2"),
        ("3 3\n2 0 0\n0 4 0\n12".into(), "row 3 should have 3"),
        ("3 3\n2 0 0\n0 4 0".into(), "row 3 should have 3"),
    ] {
        let message = refusal(&text).to_string();
        assert!(message.contains(named), "{text}: {message}");
    }
}

#[test]
fn a_challenge_past_its_limit_is_too_long() {
    let padded = |length: usize| Challenge::parse(&format!("{:length$}", long_game(9).save()));
    assert!(padded(20_000).is_ok());
    let cause = ImportError::from(padded(20_001).unwrap_err());
    assert!(cause.to_string().contains("too long") && cause.to_string().contains("20,000"));
    assert_eq!(cause.facts().0, "LinkTooLong");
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
