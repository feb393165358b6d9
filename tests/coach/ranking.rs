//! What holds of every answer.

use proptest::prelude::*;
use twenty48::coach::{Effort, Grade};
use twenty48::{Direction, Game, Options};

use crate::common::*;
use crate::{LATE, LEARNED, learned};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn it_ranks_exactly_the_legal_directions(values in values(), merge in merge_rule(), chance in 0..=4u8) {
        let four_chance = Some(f64::from(chance) / 4.0);
        let options = Options { board: Some(values), merge: Some(merge), four_chance, ..Options::default() };
        let game = Game::new(options).unwrap();
        // Solving a 2×4 from its start takes seconds.
        prop_assume!(game.board().exponents().len() != 8);
        let ranked = LEARNED.with_borrow_mut(|coach| coach.analyse(game.board(), game.rules(), Effort::Scaled(2000)));
        for direction in Direction::ALL {
            let count = ranked.iter().filter(|each| each.direction == direction).count();
            prop_assert_eq!(count, usize::from(game.preview(direction).moved));
        }
        prop_assert!(ranked.is_sorted_by(|one, next| one.value >= next.value && one.grade <= next.grade));
        prop_assert!(ranked.iter().all(|each| each.value.is_finite()));
        prop_assert!(ranked.first().is_none_or(|first| first.grade == Grade::Best));
    }
}

#[test]
fn an_answer_does_not_depend_on_earlier_questions() {
    let mut coach = learned();
    for game in ["512 256 64 4/8 16 32 2/4 2 0 0/2 0 0 0", LATE].map(game_on) {
        let first = coach.analyse(game.board(), game.rules(), Effort::Quick);
        coach.analyse(game.board(), game.rules(), Effort::Normal);
        assert_eq!(
            coach.analyse(game.board(), game.rules(), Effort::Quick),
            first
        );
    }
}
