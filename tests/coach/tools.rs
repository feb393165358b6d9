//! What makes and measures the tables.

use std::collections::HashMap;

use twenty48::Direction;
use twenty48::coach::Table;
use twenty48::coach::tools::{Reference, Trainer};

use crate::common::*;

#[test]
fn the_reference_for_3x3_is_exact() {
    let game = game_on("1024 512 256/16 64 128/2 0 2");
    let (mut reference, mut known) = (Reference::new(game.rules()), HashMap::new());
    for way in Direction::ALL {
        let values = [
            reference.value(game.board(), way),
            solve(game.board(), way, game.rules(), &mut known),
        ];
        let [fast, plain] = values.map(|value| value.unwrap_or(-1.0));
        assert!((fast - plain).abs() < 1e-9, "{values:?}");
    }
    let ways = Direction::ALL.into_iter();
    let legal =
        ways.filter_map(|way| Some((way, solve(game.board(), way, game.rules(), &mut known)?)));
    let legal = Vec::from_iter(legal);
    let best = legal.iter().fold(0.0, |best, each| each.1.max(best));
    for (way, value) in legal {
        assert!((reference.given_away(game.board(), way) - (best - value)).abs() < 1e-9);
    }
}

#[test]
fn training_that_is_stopped_goes_on_as_if_it_had_not_been() {
    let mut unbroken = Trainer::new(Table::Endgame);
    unbroken.brevity = 1000;
    unbroken.play_round();
    let (saved, before) = (unbroken.save(), unbroken.file());
    let mut resumed = Trainer::resume(Table::Endgame, &saved).unwrap();
    resumed.brevity = 1000;
    assert_eq!(resumed.play_round(), unbroken.play_round());
    assert!(resumed.file() == unbroken.file() && resumed.file() != before);
    assert!(Trainer::resume(Table::ThreeByThree, &saved).is_none());
}
