//! Entries, their pieces, the clock and the records.

mod common;

use std::collections::HashMap;

use common::*;
use proptest::prelude::*;
use twenty48::record::{Best, Card, Entry, RecordError};
use twenty48::{Direction, Game};

fn restore(text: &str, pieces: &HashMap<String, String>) -> Result<Game, RecordError> {
    Entry::parse(text)?.restore(&|name| pieces.get(name).cloned())
}

proptest! {
    #![proptest_config(seeded())]

    /// Pieces are cut and committed at any moment, with play, undo and redo in between.
    #[test]
    fn the_stored_game_is_always_the_played_one(options in options(), steps in prop::collection::vec(0..9usize, 0..120)) {
        let mut game = Game::new(options).unwrap();
        let mut entry = Entry::new(Card::default(), &game);
        let mut pieces = HashMap::new();
        let mut other_tab = (Entry::parse(&entry.write(&game)).unwrap(), game.clone());
        for step in steps {
            match step {
                0..7 => {
                    act(&mut game, if step == 6 { 4 } else { step });
                    entry.note(&game, 0);
                }
                7 => pieces.extend([entry.cut(&game)]),
                _ => entry.commit(),
            }
            let text = entry.write(&game);
            prop_assert_eq!(restore(&text, &pieces).unwrap().save(), game.save());

            let fresh = Entry::parse(&text).unwrap();
            let shares_piece = fresh.parent().is_some() && fresh.parent() == other_tab.0.parent();
            prop_assert_eq!(fresh.catch_up(&other_tab.0, &mut other_tab.1).is_ok(), shares_piece);
            if !shares_piece {
                other_tab.1 = game.clone();
            }
            prop_assert_eq!(other_tab.1.save(), game.save());
            other_tab.0 = fresh;
        }
    }
}

#[test]
fn an_entry_stays_short_however_long_the_game() {
    let mut game = long_game(0);
    let mut entry = Entry::new(Card::default(), &game);
    let mut pieces = HashMap::new();
    for turn in 0..30_000 {
        game.step(Direction::ALL[[0, 2, 1, 3][turn % 4]]);
        entry.note(&game, 0);
        assert!(entry.write(&game).len() < 900);
        if entry.is_long() {
            pieces.extend([entry.cut(&game)]);
            entry.commit();
        }
    }
    let text = entry.write(&game);
    assert_eq!(restore(&text, &pieces).unwrap().save(), game.save());
    pieces.retain(|name, _| !name.starts_with(":3:"));
    assert_eq!(
        restore(&text, &pieces).unwrap_err(),
        RecordError::MissingPiece
    );
}

#[test]
fn playing_time_leaves_out_breaks() {
    let mut game = game_on("16 16 32 64 128/0 0 0 0 0");
    let mut entry = Entry::new(Card::default(), &game);
    for now in [5_000, 7_000, 900_000, 903_000] {
        game.step(Direction::Left);
        entry.note(&game, now);
    }
    assert_eq!((entry.card.started, entry.card.played_ms), (5_000, 5_000));
    assert_eq!(entry.card.reached_ms, [0, 5_000]);
}

#[test]
fn only_a_dealt_game_without_help_sets_records() {
    let best = |game: &Game, imported| {
        Best::of(&Entry::new(
            Card {
                imported,
                ..Card::default()
            },
            game,
        ))
    };
    let mut game = long_game(50);
    let mut records = best(&game, false);
    let clean = game.score();
    assert_eq!((records.score, records.without_undo), (clean, clean));
    assert_eq!(best(&game, true).score, 0);

    game.undo();
    circle(&mut game, 50);
    records.merge(&best(&game, false));
    assert_eq!((records.score, records.without_undo), (game.score(), clean));
    assert_eq!(Best::parse(&records.write()), Ok(records));

    game.mark_assisted();
    assert_eq!(best(&game, false).score, 0);
    let mut custom = game_on("2 2/0 0");
    custom.step(Direction::Left);
    assert_eq!(best(&custom, false).score, 0);
}

#[test]
fn an_entry_that_overstates_its_piece_still_saves_whole() {
    let mut game = game_on("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    circle(&mut game, 5);
    let mut entry = Entry::new(Card::default(), &game);
    let pieces = HashMap::from([entry.cut(&game)]);
    entry.commit();
    circle(&mut game, 1);

    // Five of the piece's moves stand, and the line has one more after those five.
    let mut payload = unseal(&entry.write(&game));
    let standing = payload.windows(3).rposition(|bytes| bytes == [5, 5, 1]);
    payload[standing.unwrap()] = 99;
    let mut entry = Entry::parse(&seal("t48e", 2, &payload)).unwrap();
    circle(&mut game, 1);
    entry.note(&game, 0);
    assert_eq!(
        restore(&entry.write(&game), &pieces).unwrap().save(),
        game.save()
    );
}
