//! What makes and measures the tables.

use std::collections::{HashMap, HashSet};

use twenty48::Direction;
use twenty48::coach::Table;
use twenty48::coach::tools::{Part, Reference};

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
fn the_parts_of_a_table_have_their_own_names_and_make_its_file() {
    let parts = Table::ALL.iter().flat_map(|&table| Part::all(table));
    let names = Vec::from_iter(parts.map(Part::name));
    assert_eq!(HashSet::<&String>::from_iter(&names).len(), names.len());

    let file = Table::Endgame.bundled();
    let weights = &file["endgame\n".len()..file.len() - 4];
    assert!(Part::join(Table::Endgame, weights).is_some_and(|joined| joined == file));
    assert_eq!(Part::join(Table::Endgame, &weights[1..]), None);
}
