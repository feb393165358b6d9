//! Hints, warnings and reviews share one judge.
#![cfg(feature = "coach")]

mod common;

use common::*;
use twenty48::Direction::{Down, Left, Right, Up};
use twenty48::coach::{Coach, Effort, Fault, Grade, Mark, Plan, Table, risk};
use twenty48::{Board, Cell, Direction, Game, Mode, Options, Rules};

fn learned_coach() -> Coach {
    let mut coach = Coach::new();
    for table in Table::ALL {
        coach.learn(table.bundled()).unwrap();
    }
    coach
}

/// A beginner's game of up to 150 moves, with the board before each.
fn beginners_game(mode: Mode, rows: usize, cols: usize) -> (Game, Vec<Board>) {
    let options = Options {
        mode,
        rows: Some(rows),
        cols: Some(cols),
        seed: Some("judge".into()),
        ..Options::default()
    };
    let (mut game, mut boards) = (Game::new(options).unwrap(), Vec::new());
    while !game.is_over() && game.moves() < 150 {
        boards.push(*game.board());
        let slip = (game.moves() % 13 == 12).then_some(Down);
        let _moved = slip
            .into_iter()
            .chain([Left, Up, Right, Down])
            .any(|way| game.step(way));
    }
    (game, boards)
}

#[test]
fn the_review_the_hint_and_the_warning_agree_on_every_move() {
    let (mut coach, mut seen) = (learned_coach(), Vec::new());
    for (rows, cols) in [(2, 3), (3, 3), (2, 5), (3, 4), (4, 4)] {
        let (game, boards) = beginners_game(Mode::Classic, rows, cols);
        for (board, each) in boards.iter().zip(coach.review_game(&game).moves) {
            let verdicts = coach.judge(board, game.rules());
            let own = verdicts
                .iter()
                .find(|it| it.direction == each.played)
                .unwrap();
            let expected = match own.grade {
                _ if verdicts.len() == 1 => Mark::Forced,
                Grade::Poor => Mark::Blunder,
                Grade::Worse => Mark::Mistake,
                _ => Mark::Sound,
            };
            assert_eq!(each.mark, expected, "{board:?}");
            assert_eq!(own.is_blunder, expected == Mark::Blunder);
            assert!(
                verdicts.is_sorted_by_key(|it| (it.grade, it.cost)),
                "{verdicts:?}"
            );
            let warning = coach.check(board, game.rules(), each.played);
            assert_eq!(
                warning.map(|it| it.moves),
                own.is_blunder.then(|| verdicts.clone())
            );
            if let Some(moment) = each.moment {
                assert_eq!(moment.good[0], verdicts[0].direction);
                assert_eq!(moment.fault.name(), own.reason.unwrap().name());
                let good = verdicts.iter().filter(|it| it.grade <= Grade::Close);
                assert_eq!(moment.good.len(), good.count());
            }
            seen.push(expected);
        }
    }
    assert!(
        [Mark::Sound, Mark::Mistake, Mark::Blunder]
            .iter()
            .all(|it| seen.contains(it))
    );
}

#[test]
fn every_orientation_gets_the_same_advice() {
    let mut coach = learned_coach();
    for board in [
        "4 2 8 2/4 2 32 8/8 32 64 128/16 32 128 256",
        "512 256 128 32/4 16 64 8/0 2 8 4/0 0 0 0",
        "16384 8192 4096 2048/0 0 512 1024/0 0 0 2/0 0 2 0",
        "2 16 4/64 32 4/512 128 8",
        "128 32 8 2/4 16 16 0/2 0 0 0",
    ] {
        let (mut values, mut ways, mut answers) = (rows(board), Direction::ALL, Vec::new());
        for image in 0..8 {
            let hint = coach.hint(&Board::from_values(&values).unwrap(), &Rules::default());
            let original = |way| ways.iter().position(|&it| it == way);
            let moves = hint.moves.iter();
            let moves = moves.map(|it| (original(it.direction), it.grade, it.cost, it.reason));
            let plan =
                (hint.plan).map(|it| (Vec::from_iter(it.moves.into_iter().map(original)), it.tile));
            answers.push((Vec::from_iter(moves), plan, hint.cells.len()));
            // Mirroring and transposing in turn goes through all eight.
            let turned = if image % 2 == 0 {
                values.reverse();
                [Left, Right, Down, Up]
            } else {
                let column = |col| values.iter().map(|row: &Vec<u64>| row[col]).collect();
                values = (0..values[0].len()).map(column).collect();
                [Up, Down, Left, Right]
            };
            ways = ways.map(|way| turned[way as usize]);
        }
        assert!(answers.iter().all(|it| *it == answers[0]), "{answers:?}");
    }
}

/// The exact chance that the moves can be played, and that the last one adds such a tile.
fn chance_to_make(board: &Board, rules: &Rules, moves: &[Direction], tile: u64) -> f64 {
    let slid = board.slide(moves[0], rules.merge());
    let (values, cols) = (slid.board.values(), board.cols());
    let count = |board: &Board, tile| {
        board
            .values()
            .concat()
            .iter()
            .filter(|&&it| it == tile)
            .count()
    };
    if !slid.moved || moves.len() == 1 {
        return f64::from(count(&slid.board, tile) > count(board, tile));
    }
    let mut sum = 0.0;
    for index in (0..values.concat().len()).filter(|index| values[index / cols][index % cols] == 0)
    {
        for (new, chance) in [(2, 1.0 - rules.four_chance()), (4, rules.four_chance())] {
            let mut next = values.clone();
            next[index / cols][index % cols] = new;
            let next = Board::from_values(&next).unwrap();
            sum += chance * chance_to_make(&next, rules, &moves[1..], tile);
        }
    }
    sum / count(&slid.board, 0) as f64
}

#[test]
fn a_plan_makes_its_tile_four_times_in_five_and_its_line_shows_how() {
    let (mut coach, mut lengths) = (learned_coach(), Vec::new());
    for (mode, side) in [(Mode::Classic, 4), (Mode::Classic, 3), (Mode::Cascade, 4)] {
        let (game, boards) = beginners_game(mode, side, side);
        for board in boards.iter().step_by(7) {
            let (hint, rules) = (coach.hint(board, game.rules()), game.rules());
            let shown = Vec::from_iter(hint.line.iter().map(|step| step.0.direction));
            assert_eq!(shown[0], hint.moves[0].direction);
            let mut before = *board;
            for (turn, after) in &hint.line {
                assert!(coach.review(&before, rules, turn.direction).unwrap().mark <= Mark::Sound);
                let mut values = before.slide(turn.direction, rules.merge()).board.values();
                let Cell { row, col } = turn.spawn.cell;
                values[usize::from(row)][usize::from(col)] += turn.spawn.value;
                assert_eq!(values, after.values());
                before = *after;
            }
            let Some(Plan { moves, tile }) = hint.plan else {
                assert_eq!(shown.len(), 1);
                continue;
            };
            assert!(
                chance_to_make(board, rules, &moves, tile) >= 0.8,
                "{board:?}"
            );
            assert!(shown == moves && before.values().concat().contains(&tile));
            lengths.push(moves.len());
        }
    }
    assert!(
        (1..=4).all(|length| lengths.contains(&length)),
        "{lengths:?}"
    );
}

#[test]
fn a_hint_names_the_largest_tile_in_reach_and_rings_what_its_reason_is_about() {
    let mut coach = Coach::new();
    let game = game_on("128 64 32 32/2 4 8 4/0 0 2 0/2 0 0 0");
    let (moves, tile) = (vec![Left; 3], 256);
    assert_eq!(
        coach.hint(game.board(), game.rules()).plan,
        Some(Plan { moves, tile })
    );

    let game = game_on("1024 1024 0 0/16 2 0 0/4 0 0 0/4 0 0 2");
    let hint = coach.hint(game.board(), game.rules());
    assert_eq!(hint.moves[0].reason, Some(Fault::MissedMerge(1024)));
    assert_eq!(hint.cells, [0, 1].map(|col| Cell { row: 0, col }));
}

#[test]
fn a_sure_loss_is_advised_only_where_the_position_is_hopeless() {
    let (mut coach, mut hopeless, mut spared) = (learned_coach(), 0, 0);
    for (rows, cols) in [(2, 2), (2, 3), (3, 3), (2, 5)] {
        let (game, boards) = beginners_game(Mode::Classic, rows, cols);
        let set = [
            "8 16 32 64/16 32 64 128/8 256 512 1024/64 128 16 0",
            "8 16 8 1024/16 8 16 32/64 128 256 512/8 16 32 0",
        ]
        .map(|board| *game_on(board).board());
        for board in boards.iter().rev().take(12).chain(&set) {
            let hint = coach.hint(board, game.rules());
            let risks = hint
                .moves
                .iter()
                .map(|it| risk(board, it.direction, game.rules()));
            let are_lost = Vec::from_iter(risks.map(|risk| risk > 1.0 - 1e-12));
            assert_eq!(hint.is_hopeless, !are_lost.contains(&false), "{board:?}");
            assert_eq!(hint.is_hopeless, are_lost[0], "{board:?}");
            hopeless += usize::from(hint.is_hopeless);
            spared += usize::from(!hint.is_hopeless && are_lost.contains(&true));
        }
    }
    assert!(hopeless > 0 && spared > 0);
}

#[test]
fn the_move_that_a_person_can_follow_up_is_preferred() {
    let game = game_on("4 2 8 2/4 2 32 8/8 32 64 128/16 32 128 256");
    let (board, rules) = (game.board(), game.rules());
    let mut ranked = Coach::new().analyse(board, rules, Effort::Normal);
    assert_eq!(ranked[0].direction, Down);
    Coach::explain(board, rules, &mut ranked);
    assert_eq!(ranked, Coach::new().judge(board, rules));
    assert!(ranked[0].direction == Up && ranked[1].grade > Grade::Close);
}

#[test]
fn following_hints_on_3x3_is_never_marked_and_has_good_chances() {
    let (mut coach, mut game) = (learned_coach(), game_on("2 16 4/64 32 4/512 128 8"));
    while game.moves() < 80 && !game.is_over() {
        game.step(coach.judge(game.board(), game.rules())[0].direction);
    }
    let review = coach.review_game(&game);
    assert!(review.moves.iter().all(|each| each.mark <= Mark::Sound));
    assert!(review.moves[0].chance > 0.8, "{}", review.moves[0].chance);
}
