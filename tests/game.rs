//! Options, new tiles and the report of a move.

mod common;

use common::*;
use proptest::prelude::*;
use serde_json::{Value, from_value};
use twenty48::{Cell, Direction, Game, MergeRule, Mode, Options, Turn};

#[test]
fn golden_games_never_change() {
    let games: Vec<Value> = serde_json::from_str(include_str!("fixtures/golden.json")).unwrap();
    assert!(!games.is_empty());
    for golden in games {
        let options = &golden["options"];
        let mut game = Game::new(Options {
            mode: Mode::from_name(options["mode"].as_str().unwrap()).unwrap(),
            rows: from_value(options["rows"].clone()).unwrap(),
            cols: from_value(options["cols"].clone()).unwrap(),
            four_chance: options["fourChance"].as_f64(),
            seed: from_value(options["seed"].clone()).unwrap(),
            ..Options::default()
        })
        .unwrap();
        assert_eq!(
            game.board().values(),
            rows(golden["start"].as_str().unwrap())
        );
        circle(&mut game, golden["moves"].as_u64().unwrap());
        assert_eq!(game.board().values(), rows(golden["end"].as_str().unwrap()));
        assert_eq!(golden["score"], game.score());
    }
}

#[test]
fn new_tiles_are_uniform_and_fours_come_at_their_chance() {
    let (mut landed, mut fours) = ([0; 8], 0);
    for seed in 0..14_000 {
        let mut game = Game::new(Options {
            board: Some(rows("0 0 0 8/0 0 0 0")),
            seed: Some(seed.to_string()),
            ..Options::default()
        })
        .unwrap();
        let spawn = game.play(Direction::Left).unwrap().spawn;
        landed[usize::from(spawn.cell.row * 4 + spawn.cell.col)] += 1;
        fours += i32::from(spawn.value == 4);
    }
    // Four standard deviations either way.
    assert_eq!(landed[0], 0);
    assert!(
        landed[1..].iter().all(|n| (1834..2166).contains(n)),
        "{landed:?}"
    );
    assert!((1258..1542).contains(&fours), "{fours}");
}

#[test]
fn the_default_target_suits_the_board() {
    for (board, target) in [
        ("0 0/0 2", 16),
        ("0 0 0/0 0 0/0 0 2", 512),
        ("0 0 0 0/0 0 0 0/0 0 0 2", 2048),
    ] {
        assert_eq!(game_on(board).rules().target(), target);
    }
}

#[test]
fn play_goes_on_past_the_win() {
    let mut game = game_on("1024 1024 0 0/0 0 0 0/0 0 0 0");
    assert!(!game.is_won());
    assert!(game.step(Direction::Left) && game.is_won());
    assert!(game.step(Direction::Down) && game.is_won());
}

#[test]
fn games_without_a_seed_differ() {
    let seed = || Game::new(Options::default()).unwrap().seed().to_owned();
    assert_ne!(seed(), seed());
}

#[test]
fn a_bad_option_is_named() {
    let message = |change: fn(&mut Options)| {
        let mut options = Options::default();
        change(&mut options);
        Game::new(options).unwrap_err().to_string()
    };
    assert!(message(|o| o.rows = Some(1)).starts_with("rows must"));
    assert!(message(|o| o.cols = Some(9)).starts_with("cols must"));
    assert!(message(|o| o.four_chance = Some(f64::NAN)).starts_with("fourChance must"));
    assert!(message(|o| o.target = Some(1000)).starts_with("target must"));
    assert!(message(|o| o.seed = Some("x".repeat(1_000_001))).starts_with("seed must"));
    assert!(message(|o| o.board = Some(rows("2 2/2"))).starts_with("board row 2 must"));
    assert!(message(|o| o.board = Some(rows("2 3/2 2"))).starts_with("board row 1, column 2"));
    assert!(
        message(|o| o.board = Some(rows("2 2/2147483648 2"))).starts_with("board row 2, column 1")
    );
    assert!(message(|o| (o.rows, o.board) = (Some(3), Some(rows("2 2/2 2")))).contains("match"));
}

/// What a view does: it changes the board by the report alone.
fn follow(values: &mut [Vec<u64>], turn: &Turn) {
    fn at(values: &mut [Vec<u64>], cell: Cell) -> &mut u64 {
        &mut values[usize::from(cell.row)][usize::from(cell.col)]
    }
    for pass in &turn.passes {
        for slide in &pass.slides {
            assert_eq!(std::mem::take(at(values, slide.from)), slide.value);
        }
        let mut merged = Vec::new();
        for slide in &pass.slides {
            if *at(values, slide.to) != 0 {
                merged.push((slide.to, slide.value * 2));
            }
            *at(values, slide.to) += slide.value;
        }
        let reported: Vec<_> = pass.merges.iter().map(|m| (m.cell, m.value)).collect();
        assert_eq!(reported, merged);
    }
    assert_eq!(
        std::mem::replace(at(values, turn.spawn.cell), turn.spawn.value),
        0
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_report_explains_the_whole_move(
        mut values in values(), merge in merge_rule(), direction in direction(),
    ) {
        let options = Options { board: Some(values.clone()), merge: Some(merge), ..Options::default() };
        let mut game = Game::new(Options { seed: Some("report".into()), ..options }).unwrap();
        if let Some(turn) = game.play(direction) {
            follow(&mut values, &turn);
            let merges = turn.passes.iter().flat_map(|pass| &pass.merges);
            prop_assert_eq!(merges.map(|tile| tile.value).sum::<u64>(), turn.gained);
            prop_assert_eq!(turn.gained, game.score());
            prop_assert!(merge == MergeRule::Cascade || turn.passes.len() == 1);
        }
        prop_assert_eq!(values, game.board().values());
    }

    #[test]
    fn blocked_moves_leave_no_trace(options in options(), moves in prop::collection::vec(direction(), 0..200)) {
        let (mut all, mut real) = (Game::new(options.clone()).unwrap(), Game::new(options).unwrap());
        for direction in moves {
            if all.step(direction) {
                prop_assert!(real.play(direction).is_some());
            }
        }
        prop_assert_eq!((all.board(), all.score(), all.moves()), (real.board(), real.score(), real.moves()));
    }
}
