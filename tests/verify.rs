//! `Game::verify` passes only the deal that was asked for.

mod common;

use common::*;
use proptest::prelude::*;
use twenty48::record::{RecordError, VerifyError};
use twenty48::{Cell, Direction, Game, GivenMove, MergeRule, Mode, OptionError, Options, Tile};

fn seeded_with(seed: &str) -> Options {
    Options {
        seed: Some(seed.into()),
        ..Options::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_game_passes_with_its_own_options(options in options(), actions in actions(60)) {
        let mut game = Game::new(options.clone()).unwrap();
        actions.into_iter().for_each(|action| act(&mut game, action));
        for options in [options.clone(), Options { seed: None, ..options }] {
            let found = Game::verify(game.save(), &options).unwrap();
            prop_assert_eq!(
                (found.score, found.moves, found.tile),
                (game.score(), game.moves(), game.board().largest_tile())
            );
        }
    }
}

#[test]
fn another_deal_is_named() {
    let asked = || seeded_with("a");
    let own_opening = Game::new(asked()).unwrap().board().values();
    for (name, played) in [
        (
            "mode",
            Options {
                mode: Mode::Twos,
                ..asked()
            },
        ),
        (
            "rows",
            Options {
                rows: Some(5),
                ..asked()
            },
        ),
        (
            "cols",
            Options {
                cols: Some(5),
                ..asked()
            },
        ),
        (
            "merge",
            Options {
                merge: Some(MergeRule::Cascade),
                ..asked()
            },
        ),
        (
            "fourChance",
            Options {
                four_chance: Some(1.0),
                ..asked()
            },
        ),
        (
            "target",
            Options {
                target: Some(4),
                ..asked()
            },
        ),
        ("seed", seeded_with("b")),
        (
            "board",
            Options {
                board: Some(vec![vec![1024; 4]; 4]),
                ..asked()
            },
        ),
        (
            "board",
            Options {
                board: Some(own_opening),
                ..asked()
            },
        ),
    ] {
        let save = Game::new(played).unwrap().save();
        assert_eq!(
            Game::verify(save, &asked()),
            Err(VerifyError::Differs(name))
        );
    }
}

#[test]
fn a_custom_board_is_never_verified_and_chosen_tiles_never_pass() {
    let options = Options {
        board: Some(rows("2 2/0 0")),
        ..Options::default()
    };
    let game = Game::new(options.clone()).unwrap();
    assert!(game.is_score_whole() && !game.is_verified());
    let spawn = Tile {
        cell: Cell { row: 1, col: 1 },
        value: 4,
    };
    let chosen = game
        .with_given_moves(&[GivenMove {
            direction: Direction::Left,
            spawn,
        }])
        .unwrap();
    assert!(!chosen.is_verified());
    assert_eq!(
        Game::verify(chosen.save(), &options),
        Err(VerifyError::ChosenTiles)
    );
}

#[test]
fn a_save_that_claims_earlier_play_never_passes() {
    // Such a save may start on any board without being marked as custom.
    for score in [0, 100] {
        let rules = &unseal(&game_on("2 2/0 0").save())[..13];
        let board = [10, 10, 0, 0];
        let mut payload = [rules, &[0], &board, &[0, score, 1, 0, 1, 0, 0, 0, 0]].concat();
        let mut fingerprint = crc32fast::hash(&board);
        while fingerprint > 0x7f {
            payload.push(fingerprint as u8 | 0x80);
            fingerprint >>= 7;
        }
        payload.push(fingerprint as u8);
        let save = seal("t48g", 1, &payload);
        assert!(!Game::from_save(&save).unwrap().is_verified());
        assert_eq!(
            Game::verify(save, &Options::default()),
            Err(VerifyError::BaseScore)
        );
    }
}

#[test]
fn bad_input_is_named() {
    let refusal = Game::verify([0xff, 0], &Options::default());
    assert_eq!(refusal, Err(VerifyError::Record(RecordError::Unknown)));
    let options = Options {
        rows: Some(9),
        ..Options::default()
    };
    assert_eq!(
        Game::verify("", &options),
        Err(VerifyError::Options(OptionError::Rows))
    );
}
