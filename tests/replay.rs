//! Looking through a game.

mod common;

use common::*;
use proptest::prelude::*;
use twenty48::{Game, Replay};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_replay_shows_what_was_played(options in options(), moves in prop::collection::vec(direction(), 0..400), stop: prop::sample::Index) {
        let mut game = Game::new(options).unwrap();
        let (mut boards, mut turns, mut milestones) = (vec![*game.board()], Vec::new(), Vec::new());
        for direction in moves {
            let largest = game.board().largest_tile();
            let Some(turn) = game.play(direction) else { continue };
            turns.push(turn);
            boards.push(*game.board());
            if game.board().largest_tile() > largest {
                milestones.push((game.board().largest_tile(), turns.len()));
            }
        }
        let mut replay = Replay::new(game);
        prop_assert_eq!(replay.milestones(), milestones);
        prop_assert_eq!(replay.position(), turns.len());

        let stop = stop.index(boards.len());
        replay.seek(stop);
        let branch = Game::from_save(&replay.branch().save()).unwrap();
        prop_assert_eq!((branch.board(), branch.is_assisted(), branch.can_redo()), (&boards[stop], true, false));
        prop_assert_eq!(std::iter::from_fn(|| replay.step()).collect::<Vec<_>>(), &turns[stop..]);
    }
}
