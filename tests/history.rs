//! Undo, redo and given tiles.

mod common;

use common::*;
use proptest::prelude::*;
use twenty48::{Cell, Direction, Game, GivenMove, Tile};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn undo_and_redo_agree_with_a_list_of_positions(
        options in options(), actions in prop::collection::vec(0..7usize, 0..600),
    ) {
        let mut game = Game::new(options).unwrap();
        let (mut line, mut at, mut undos) = (vec![(*game.board(), 0)], 0, 0);
        for action in actions {
            match action {
                0..4 => if game.step(Direction::ALL[action]) {
                    at += 1;
                    line.truncate(at);
                    line.push((*game.board(), game.score()));
                },
                4 => {
                    prop_assert_eq!(game.undo(), at > 0);
                    undos += u64::from(at > 0);
                    at = at.saturating_sub(1);
                }
                _ => {
                    prop_assert_eq!(game.redo(), at + 1 < line.len());
                    at = (at + 1).min(line.len() - 1);
                }
            }
            prop_assert_eq!((*game.board(), game.score()), line[at]);
            prop_assert_eq!((game.moves(), game.undos()), (at as u64, undos));
        }
    }

    #[test]
    fn undo_never_rerolls(options in options(), moves in prop::collection::vec((direction(), direction()), 0..150)) {
        let mut game = Game::new(options).unwrap();
        for (direction, detour) in moves {
            let Some(turn) = game.play(direction) else { continue };
            game.undo();
            if game.step(detour) {
                game.undo();
            }
            prop_assert_eq!(game.play(direction), Some(turn));
        }
    }
}

fn given(direction: Direction, row: u8, col: u8, value: u64) -> GivenMove {
    let cell = Cell { row, col };
    let spawn = Tile { cell, value };
    GivenMove { direction, spawn }
}

#[test]
fn given_tiles_hold_on_the_recorded_line_only() {
    let moves = [
        given(Direction::Left, 1, 2, 4),
        given(Direction::Up, 1, 1, 4),
    ];
    let start = || game_on("0 2 2/0 0 0");
    let mut game = start().with_given_moves(&moves).unwrap();
    assert_eq!(game.board().values(), rows("4 0 4/0 4 0"));

    while game.undo() {}
    assert_eq!(game.play(Direction::Down), start().play(Direction::Down));
    game.undo();
    assert!(game.step(Direction::Left) && game.step(Direction::Up));
    assert_eq!(game.board().values(), rows("4 0 4/0 4 0"));
}

#[test]
fn an_impossible_given_move_is_pointed_out() {
    for bad in [
        given(Direction::Up, 0, 0, 2),
        given(Direction::Up, 0, 3, 2),
        given(Direction::Up, 1, 1, 8),
        given(Direction::Left, 1, 1, 2),
    ] {
        let moves = [given(Direction::Left, 1, 0, 4), bad];
        assert_eq!(
            game_on("0 2 2/0 0 0").with_given_moves(&moves).unwrap_err(),
            1
        );
    }
}
