//! Saves: they hold the whole game, and damage never gets through.

mod common;

use common::*;
use proptest::prelude::*;
use twenty48::record::{Card, Entry, LONGEST_RECORD, RecordError};
use twenty48::{Cell, Direction, Game, GivenMove, MOVE_LIMIT, Tile};

fn refusal(text: &str) -> RecordError {
    Game::from_save(text).unwrap_err()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_save_holds_the_whole_game(options in options(), actions in actions(300), assisted: bool) {
        let mut game = Game::new(options).unwrap();
        actions.iter().for_each(|&action| act(&mut game, action));
        if assisted {
            game.mark_assisted();
        }
        let text = game.save();
        prop_assert!(text.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b)));

        let mut loaded = Game::from_save(&text).unwrap();
        prop_assert_eq!(loaded.save(), text);
        prop_assert_eq!((loaded.undos(), loaded.is_assisted()), (game.undos(), assisted));
        prop_assert_eq!((loaded.rules(), loaded.seed()), (game.rules(), game.seed()));
        for action in [5, 5, 4, 4, 4, 0, 2, 1] {
            prop_assert_eq!((loaded.board(), loaded.score()), (game.board(), game.score()));
            act(&mut game, action);
            act(&mut loaded, action);
        }
    }

    /// With a right checksum, only the field checks stand between bad bytes and a panic.
    #[test]
    fn resealed_damage_never_panics(edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let mut game = game_on("2 2 0/0 4 0/0 0 0");
        circle(&mut game, 9);
        let mut payload = unseal(&game.save());
        for (index, byte) in edits {
            *index.get_mut(&mut payload) = byte;
        }
        if let Ok(mut game) = Game::from_save(&seal("t48g", 1, &payload)) {
            while game.redo() {}
            while game.undo() {}
            prop_assert!(Game::from_save(&game.save()).is_ok());
        }
    }
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    let text = long_game(60).save();
    for end in "t48g".len()..text.len() {
        assert_eq!(refusal(&text[..end]), RecordError::CutOff, "{end}");
    }
    for index in 0..text.len() {
        for letter in ('A'..='z').chain('0'..='9').chain(['-', 'é']) {
            let changed = format!("{}{letter}{}", &text[..index], &text[index + 1..]);
            let is_newer = changed != text && matches!(refusal(&changed), RecordError::Newer(_));
            assert!(!is_newer, "{changed}");
        }
    }
    assert_eq!(refusal(&format!("{text}AAAA")), RecordError::Garbled);
}

#[test]
fn other_refusals_name_their_cause() {
    let payload = unseal(&long_game(5).save());
    assert_eq!(refusal(&seal("t48g", 2, &payload)), RecordError::Newer(2));
    assert_eq!(refusal("hello"), RecordError::Unknown);
    assert_eq!(
        refusal(&"t".repeat(LONGEST_RECORD + 1)),
        RecordError::TooLong
    );

    // The start board follows 13 bytes of rules and the seed "long".
    let mut rigged = payload.clone();
    rigged[18] = 11;
    assert_eq!(
        refusal(&seal("t48g", 1, &rigged)),
        RecordError::Invalid("start board")
    );
}

#[test]
fn white_space_and_a_byte_order_mark_do_no_harm() {
    let text = long_game(60).save();
    let wrapped = format!("\u{feff} {}\r\n{}\n", &text[..30], &text[30..]);
    assert_eq!(Game::from_save(&wrapped).unwrap().save(), text);
}

#[test]
fn given_tiles_and_huge_tiles_are_saved() {
    let spawn = Tile {
        cell: Cell { row: 1, col: 1 },
        value: 4,
    };
    let given = [GivenMove {
        direction: Direction::Left,
        spawn,
    }];
    let mut game = game_on("1073741824 1073741824/0 0")
        .with_given_moves(&given)
        .unwrap();
    game.undo();
    let mut loaded = Game::from_save(&game.save()).unwrap();
    assert!(loaded.step(Direction::Left));
    assert_eq!(
        (loaded.board().values(), loaded.score()),
        (rows("2147483648 0/0 4"), 1 << 31)
    );
}

/// A 2×2 game with two tiles of 2^`exponent` side by side, and these counts in its save.
fn crafted(exponent: u8, score: u64, folded: u64, undos: u64) -> String {
    let rules = &unseal(&game_on("2 2/0 0").save())[..13];
    let board = [exponent, exponent, 0, 0];
    let fingerprint = crc32fast::hash(&board).into();
    let mut payload = [rules, &[0], &board].concat();
    for mut number in [1, score, folded, 0, folded, 0, 0, undos, 0, fingerprint] {
        while number > 0x7f {
            payload.push(number as u8 | 0x80);
            number >>= 7;
        }
        payload.push(number as u8);
    }
    seal("t48g", 1, &payload)
}

#[test]
fn a_game_at_every_limit_can_be_played_and_stored() {
    let mut game = Game::from_save(&crafted(40, 1 << 50, 1 << 50, 1 << 52)).unwrap();
    assert!(game.step(Direction::Left) && game.undo() && game.redo());
    let stored = Entry::new(Card::default(), &game).write(&game);
    let restored = Entry::parse(&stored).unwrap().restore(&|_| None).unwrap();
    assert_eq!(restored.board().largest_tile(), 1 << 41);
    assert_eq!(restored.score(), (1 << 50) + (1 << 41));
    assert_eq!(
        (restored.moves(), restored.undos()),
        ((1 << 50) + 1, 1 << 52)
    );
}

#[test]
fn a_start_with_no_room_to_play_is_refused() {
    let past = (1 << 50) + 1;
    for save in [
        crafted(41, 0, 0, 0),
        crafted(1, past, 0, 0),
        crafted(1, 0, past, 0),
    ] {
        assert_eq!(refusal(&save), RecordError::Invalid("start board"));
    }
}

#[test]
fn play_and_saving_go_on_past_the_move_limit() {
    let mut game = long_game(MOVE_LIMIT as u64);
    assert!(game.is_verified());
    let before = (*game.board(), game.score());
    circle(&mut game, 1);
    assert!(!game.is_verified());

    let text = game.save();
    let bits_a_move = text.len() as f64 * 6.0 / 10_000_000.0;
    assert!((2.0..2.001).contains(&bits_a_move), "{bits_a_move}");
    let mut loaded = Game::from_save(&text).unwrap();
    assert_eq!(loaded.moves(), MOVE_LIMIT as u64 + 1);
    assert!(loaded.undo());
    assert_eq!((*loaded.board(), loaded.score()), before);
    assert!(loaded.redo());
    circle(&mut loaded, 50);
    circle(&mut game, 50);
    assert_eq!(
        (loaded.board(), loaded.score()),
        (game.board(), game.score())
    );
}

#[test]
fn saves_of_format_1_keep_opening() {
    for line in include_str!("fixtures/v1/saves.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let game = Game::from_save(case["save"].as_str().unwrap()).unwrap();
        assert_eq!(case["board"], serde_json::json!(game.board().values()));
        assert_eq!(case["score"], game.score());
        assert_eq!(case["moves"], game.moves());
        assert_eq!(case["undos"], game.undos());
    }
}
