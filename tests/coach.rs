//! The coach, from outside.
#![cfg(feature = "coach")]

mod common;

use std::cell::RefCell;
use std::collections::HashMap;

use common::*;
use proptest::prelude::*;
use twenty48::coach::{Coach, Effort, Grade, Table};
use twenty48::{Board, Direction, Game, Mode, Options, Rules};

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
    static LEARNED: RefCell<Coach> = RefCell::new(learned());
}

const LATE: &str = "16384 8192 1024 0/4096 2048 512 0/0 0 0 2/0 0 2 0";

fn learned() -> Coach {
    let mut coach = Coach::new();
    for &table in Table::ALL {
        assert_eq!(coach.learn(table.bundled()), Ok(table));
    }
    coach
}

/// The chance that the game is over as soon as the new tile lands.
fn loses_at_once(board: &Board, way: Direction, rules: &Rules) -> f64 {
    let mut values = board.slide(way, rules.merge()).board.values().concat();
    let empty = values.iter().position(|&value| value == 0).unwrap();
    let mut is_stuck = |tile| {
        values[empty] = tile;
        let rows: Vec<_> = values.chunks(board.cols()).collect();
        f64::from(Board::from_values(&rows).is_ok_and(|next| next.is_stuck()))
    };
    is_stuck(2) * (1.0 - rules.four_chance()) + is_stuck(4) * rules.four_chance()
}

/// Boards with at most one empty cell, and at most one pair of equal neighbours.
fn tight_boards() -> impl Strategy<Value = Vec<Vec<u64>>> {
    let sizes = prop_oneof![(2..=8usize, 2..=8usize), Just((4, 4)), Just((3, 3))];
    let picks = prop::collection::vec(0..1000usize, 66);
    (sizes, 3..=14usize, picks).prop_map(|((rows, cols), largest, picks)| {
        let mut board = vec![vec![0; cols]; rows];
        for (index, pick) in picks.iter().enumerate().take(rows * cols) {
            let (row, col) = (index / cols, index % cols);
            let beside = [
                board[row.saturating_sub(1)][col],
                board[row][col.saturating_sub(1)],
            ];
            let is_free = |tile: &u64| {
                !beside.contains(tile) && (*tile < 512 || !board.concat().contains(tile))
            };
            let free: Vec<_> = (1..=largest)
                .map(|power| 1 << power)
                .filter(is_free)
                .collect();
            board[row][col] = free[pick % free.len()];
        }
        let (row, col) = (picks[64] % rows, picks[65] % cols);
        board[row][col] = if picks[0] % 4 == 0 {
            board[row][(col + 1) % cols]
        } else {
            0
        };
        board
    })
}

/// Full boards of the endgame table, on which one merge ends the stage.
fn stage_ends() -> impl Strategy<Value = Vec<Vec<u64>>> {
    let small = prop::collection::vec(1..=5u32, 16);
    let cells = Just(Vec::from_iter(0..16usize)).prop_shuffle();
    (small, cells, 0..12usize, any::<bool>()).prop_map(|(small, cells, pair, is_hard)| {
        let mut tiles = Vec::from_iter(small.iter().map(|power| 1u64 << power));
        let pair = pair / 3 * 4 + pair % 3;
        let free = cells
            .into_iter()
            .filter(|&cell| cell != pair && cell != pair + 1);
        for (place, cell) in free.take(if is_hard { 5 } else { 4 }).enumerate() {
            tiles[cell] = if is_hard { 16384 } else { 32768 } >> place;
        }
        tiles[pair..pair + 2].fill(if is_hard { 256 } else { 512 });
        tiles.chunks(4).map(<[u64]>::to_vec).collect()
    })
}

fn assert_it_plays_on(game: &Game) {
    let (board, rules) = (game.board(), game.rules());
    let loses = |way| loses_at_once(board, way, rules);
    // Only a choice between a sure loss and something else is at issue.
    let legal = Direction::ALL
        .into_iter()
        .filter(|&way| game.preview(way).moved);
    if legal.clone().all(|way| loses(way) == 1.0) || legal.clone().all(|way| loses(way) < 1.0) {
        return;
    }
    for coach in [&COACH, &LEARNED] {
        let ranked =
            coach.with_borrow_mut(|coach| coach.analyse(board, rules, Effort::Scaled(2000)));
        let lasting = ranked
            .iter()
            .find(|each| loses(each.direction) < 1.0)
            .unwrap();
        // Perfect play may end the game for points that it could get in no other way.
        let gains_more = board.exponents().len() <= 8 && ranked[0].value > lasting.value;
        assert!(loses(ranked[0].direction) < 1.0 || gains_more, "{ranked:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, ..seeded() })]

    #[test]
    fn it_never_gives_up(values in tight_boards(), merge in merge_rule(), chance in prop::sample::select(vec![0.1, 0.1, 0.0, 0.5, 1.0])) {
        let options = Options { board: Some(values), merge: Some(merge), four_chance: Some(chance), ..Options::default() };
        assert_it_plays_on(&Game::new(options).unwrap());
    }

    #[test]
    fn it_does_not_end_the_game_to_end_a_stage(boards in prop::collection::vec(stage_ends(), 20)) {
        for board in boards {
            assert_it_plays_on(&Game::new(Options { board: Some(board), ..Options::default() }).unwrap());
        }
    }
}

#[test]
fn in_deep_trouble_it_picks_the_move_that_may_last() {
    for board in [
        "256 64 128 2/8 512 2 2048/16 4 32 0/128 1024 64 1024",
        "2 2 256 128/2048 2 32 8/256 128 512 2/64 16 2 2048",
    ] {
        let game = game_on(board);
        for effort in [Effort::Quick, Effort::Normal] {
            let ranked = Coach::new().analyse(game.board(), game.rules(), effort);
            assert_eq!(ranked[0].direction, Direction::Down, "{board}");
            assert_eq!(ranked.last().unwrap().grade, Grade::Poor, "{board}");
        }
    }
}

#[test]
fn eight_cells_are_solved_either_way_up() {
    let (mut coach, mut known) = (Coach::new(), HashMap::new());
    for board in [
        "512 256 128 64/4 0 2 32",
        "512 4/256 0/128 2/64 32",
        "1048576 65536 0 2/4096 1024 2 0",
    ] {
        let game = game_on(board);
        known.clear();
        for verdict in coach.analyse(game.board(), game.rules(), Effort::Quick) {
            let exact = solve(game.board(), verdict.direction, game.rules(), &mut known).unwrap();
            assert!((verdict.value - exact).abs() < 1e-9, "{board}");
        }
    }
}

#[test]
fn a_solution_that_is_broken_off_is_taken_up_again() {
    let (early, late) = (game_on("2 0 0/0 0 2"), game_on("32 16 8/0 2 2"));
    let expected =
        [&late, &early].map(|game| Coach::new().analyse(game.board(), game.rules(), Effort::Quick));
    for slices in [5, 70] {
        let mut coach = Coach::new();
        let mut thought = coach.begin(early.board(), early.rules(), Effort::Quick);
        let mut progress = Vec::new();
        for _ in 0..slices {
            assert!(coach.think(&mut thought).is_none());
            progress.push(coach.progress(&thought).unwrap());
        }
        assert!(progress.is_sorted() && progress[0] > 0.0 && progress[slices - 1] < 1.0);
        let answers =
            [&late, &early].map(|game| coach.analyse(game.board(), game.rules(), Effort::Quick));
        assert_eq!(answers, expected);
    }
}

#[cfg(feature = "tools")]
#[test]
fn the_reference_for_3x3_is_exact() {
    let game = game_on("1024 512 256/16 64 128/2 0 2");
    let (mut reference, mut known) = (
        twenty48::coach::tools::Reference::new(game.rules()),
        HashMap::new(),
    );
    for way in Direction::ALL {
        let values = [
            reference.value(game.board(), way),
            solve(game.board(), way, game.rules(), &mut known),
        ];
        let [fast, plain] = values.map(|value| value.unwrap_or(-1.0));
        assert!((fast - plain).abs() < 1e-9, "{values:?}");
    }
}

#[cfg(feature = "tools")]
#[test]
fn training_that_is_stopped_goes_on_as_if_it_had_not_been() {
    use twenty48::coach::tools::Trainer;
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

#[test]
fn the_tables_fit_their_download_and_damage_is_refused() {
    let files = Table::ALL.iter().map(|table| table.bundled());
    assert!(files.map(<[u8]>::len).sum::<usize>() <= 3_000_000);
    let (file, mut coach) = (Table::ThreeByThree.bundled(), Coach::new());
    for at in (0..file.len()).step_by(file.len() / 20) {
        let mut changed = file.to_vec();
        changed[at] ^= 16;
        assert!(
            coach.learn(&changed).is_err() && coach.learn(&file[..at]).is_err(),
            "{at}"
        );
    }
    assert!(coach.learn(b"<!doctype html>").is_err() && !coach.knows(Table::ThreeByThree));
}

#[test]
fn an_endgame_has_a_goal_and_chances() {
    let mut coach = learned();
    for (board, goal) in [
        (LATE, Some(32768)),
        (
            "16384 8192 1024 0/4096 2048 0 0/0 0 0 2/0 0 2 0",
            Some(32768),
        ),
        (
            "32768 16384 8192 4096/0 0 1024 2048/0 0 0 2/0 0 2 0",
            Some(512),
        ),
        (
            "131072 16384 8192 4096/0 0 0 512/0 0 0 2/0 0 2 0",
            Some(1024),
        ),
        ("32768 8192 1024 0/4096 512 0 0/0 0 0 2/0 0 2 0", Some(2048)),
        (
            "16384 8192 4096 0/2048 2048 0 0/0 0 0 2/0 0 2 0",
            Some(32768),
        ),
        ("16384 8192 2048 0/2048 1024 512 0/0 0 0 2/0 0 2 0", None),
        ("8192 4096 2048 1024/0 0 0 512/0 0 0 2/0 0 2 0", None),
        (
            "65536 16384 8192 4096/1024 4 8 2048/256 256 2 4/0 0 0 2",
            None,
        ),
    ] {
        let game = game_on(board);
        assert_eq!(
            coach
                .begin(game.board(), game.rules(), Effort::Quick)
                .goal(),
            goal,
            "{board}"
        );
        let ranked = coach.analyse(game.board(), game.rules(), Effort::Quick);
        assert!(
            ranked
                .iter()
                .all(|each| each.chance.is_some() == goal.is_some()),
            "{board}"
        );
    }
    for (board, way, chance) in [
        (
            "16384 8192 4096 2048/8 16 512 1024/32 64 8 16/8 128 32 0",
            Direction::Right,
            0.0,
        ),
        (
            "16384 16384 4 2/16 8 2 0/0 0 0 0/0 0 0 0",
            Direction::Left,
            1.0,
        ),
        (
            "16384 8192 4096 2048/32 256 256 1024/32 8 16 32/8 32 8 2",
            Direction::Right,
            0.0,
        ),
    ] {
        let game = game_on(board);
        let ranked = coach.analyse(game.board(), game.rules(), Effort::Quick);
        assert_eq!(
            ranked
                .iter()
                .find(|each| each.direction == way)
                .unwrap()
                .chance,
            Some(chance)
        );
    }
}

#[test]
fn an_untidy_way_to_the_goal_is_no_less_sure() {
    let game = game_on("2 8192 4 0/4096 16384 2048 0/0 512 512 0/2 0 0 0");
    let ranked = learned().analyse(game.board(), game.rules(), Effort::Quick);
    assert!(
        ranked.iter().all(|each| each.chance > Some(0.95)),
        "{ranked:?}"
    );
}

#[test]
fn a_table_rates_a_board_alike_whichever_way_it_is_turned() {
    let mut coach = learned();
    for board in [
        "16384 8192 4096 1024/8 32 128 512/2 4 16 0/0 2 0 0",
        "16384 8192 1024 4/4096 2048 512 2/128 16 4 0/8 2 0 0",
        "256 64 8/4 16 2/2 0 0",
    ] {
        let game = game_on(board);
        let mut values = game.board().values();
        let mut ratings = Vec::new();
        for turn in 0..8 {
            let side = values.len();
            let column = |col: usize| values.iter().map(|row| row[col]).collect();
            values = match turn % 2 {
                0 => (0..side).map(column).collect(),
                _ => values.into_iter().rev().collect(),
            };
            let turned = Board::from_values(&values).unwrap();
            let ranked = coach.analyse(&turned, game.rules(), Effort::Scaled(0));
            ratings.push(Vec::from_iter(ranked.iter().map(|each| each.value)));
        }
        let is_near = |(one, other): (&f64, &f64)| (one - other).abs() <= 1e-4 * one.abs();
        let is_alike = |each: &Vec<f64>| each.iter().zip(&ratings[0]).all(is_near);
        assert!(ratings.iter().all(is_alike), "{board}: {ratings:?}");
    }
}

/// Unsteered, it does so in about one game of four.
#[test]
fn it_puts_the_fourth_large_tile_in_the_row() {
    let mut coach = Coach::new();
    let in_row = (0..40).filter(|seed| {
        let mut game = Game::new(Options {
            board: Some(
                game_on("16384 8192 4096 0/0 0 0 0/0 0 0 0/0 0 0 2")
                    .board()
                    .values(),
            ),
            seed: Some(format!("guard-{seed}")),
            ..Options::default()
        })
        .unwrap();
        while !game.is_over() && !game.board().values().concat().contains(&512) {
            game.step(coach.analyse(game.board(), game.rules(), Effort::Scaled(2000))[0].direction);
        }
        let rows = game.board().values();
        let is_full = |line: usize| {
            (0..4).all(|at| rows[line][at] >= 512) || (0..4).all(|at| rows[at][line] >= 512)
        };
        is_full(0) || is_full(3)
    });
    let count = in_row.count();
    assert!(count >= 24, "{count}");
}

/// Each bar is about three standard errors below what the engine makes.
#[test]
fn it_has_not_become_clearly_weaker() {
    let share_won = |coach: &mut Coach, board: &str, goal: u64, games: usize| {
        let wins = (0..games).filter(|seed| {
            let (board, seed) = (
                Some(game_on(board).board().values()),
                Some(format!("guard-{seed}")),
            );
            let mut game = Game::new(Options {
                board,
                seed,
                ..Options::default()
            })
            .unwrap();
            while game.board().largest_tile() < goal && !game.is_over() {
                game.step(
                    coach.analyse(game.board(), game.rules(), Effort::Scaled(500))[0].direction,
                );
            }
            game.board().largest_tile() >= goal
        });
        wins.count() as f64 / games as f64
    };
    let shares = [
        share_won(&mut learned(), LATE, 32768, 200),
        share_won(&mut learned(), "2 0 0/0 0 0/0 0 2", 512, 200),
        share_won(
            &mut Coach::new(),
            "4096 2048 1024 512/0 0 0 0/0 0 0 0/0 0 0 2",
            8192,
            200,
        ),
    ];
    assert!(
        shares[0] > 0.59 && shares[1] > 0.5 && shares[2] > 0.73,
        "{shares:?}"
    );
}

#[test]
fn tiny_boards_are_played_perfectly() {
    let mut coach = Coach::new();
    for (mode, rows, cols) in [
        (Mode::Classic, 2, 2),
        (Mode::Classic, 2, 3),
        (Mode::Cascade, 3, 2),
        (Mode::Twos, 2, 2),
    ] {
        let mut known = HashMap::new();
        for seed in 0..20 {
            let (rows, cols, seed) = (Some(rows), Some(cols), Some(seed.to_string()));
            let mut game = Game::new(Options {
                mode,
                rows,
                cols,
                seed,
                ..Options::default()
            })
            .unwrap();
            while !game.is_over() {
                let ranked = coach.analyse(game.board(), game.rules(), Effort::Quick);
                for verdict in &ranked {
                    let exact =
                        solve(game.board(), verdict.direction, game.rules(), &mut known).unwrap();
                    assert!((verdict.value - exact).abs() < 1e-9, "{:?}", game.board());
                }
                game.step(ranked[0].direction);
            }
        }
    }
}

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

#[test]
fn it_sees_a_sure_loss_with_tiles_of_any_size() {
    // Right leaves one cell, between tiles that no new one can join.
    for board in [
        "8 16 32 64/16 32 64 128/8 256 512 1024/64 128 16 0",
        "8 16 32 64/16 32 64 128/8 65536 131072 1073741824/64 128 16 0",
    ] {
        let game = game_on(board);
        let ranked = Coach::new().analyse(game.board(), game.rules(), Effort::Quick);
        let last = ranked.last().unwrap();
        assert_eq!(
            (ranked.len(), last.direction, last.grade),
            (2, Direction::Right, Grade::Poor)
        );
    }
}

#[test]
fn it_wins_every_mode_with_little_effort() {
    let mut coach = Coach::new();
    for &mode in Mode::ALL {
        let mut game = Game::new(Options {
            mode,
            seed: Some("win".into()),
            ..Options::default()
        })
        .unwrap();
        while !game.is_won() {
            let ranked = coach.analyse(game.board(), game.rules(), Effort::Scaled(2000));
            assert!(game.step(ranked.first().expect("it lost").direction));
        }
    }
}
