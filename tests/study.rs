//! The review of a whole game.
#![cfg(feature = "coach")]

mod common;

use std::collections::{HashMap, HashSet};

use common::*;
use twenty48::coach::{Coach, Effort, Fault, GameReview, Mark, Moment, MoveReview, Table, risk};
use twenty48::{Board, Cell, Direction, Game, Mode, Options, Replay, Rules};

fn start(mode: Mode, [rows, cols]: [usize; 2], seed: u32) -> Game {
    let (rows, cols, seed) = (Some(rows), Some(cols), Some(seed.to_string()));
    Game::new(Options {
        mode,
        rows,
        cols,
        seed,
        ..Options::default()
    })
    .unwrap()
}

/// Plays the first of these directions that it can, as many a beginner does.
fn by_habit(game: &mut Game, ways: [Direction; 4], moves: usize) {
    for _ in 0..moves {
        let _is_on = ways.into_iter().any(|way| game.step(way));
    }
}

const TOP_LEFT: [Direction; 4] = [
    Direction::Left,
    Direction::Up,
    Direction::Right,
    Direction::Down,
];

fn by_coach(game: &mut Game, effort: u32, moves: usize) {
    let mut coach = Coach::new();
    for _ in 0..moves {
        let ranked = coach.analyse(game.board(), game.rules(), Effort::Scaled(effort));
        game.step(ranked[0].direction);
    }
}

/// Each marked move, with the boards before it and after its new tile.
fn marked<'a>(game: &Game, review: &'a GameReview) -> Vec<(Board, Board, &'a Moment)> {
    let mut replay = Replay::new(game.clone());
    let mut board_at = |position| {
        replay.seek(position);
        *replay.game().board()
    };
    let moves = review.moves.iter().enumerate();
    let moments = moves.filter_map(|(index, each)| Some((index, each.moment.as_deref()?)));
    moments
        .map(|(index, moment)| (board_at(index), board_at(index + 1), moment))
        .collect()
}

/// Rows of values, read with none of the review's code.
struct Grid(Vec<Vec<u64>>);

impl Grid {
    fn cells(&self) -> Vec<(usize, usize, u64)> {
        let row = |(row, values): (usize, &Vec<u64>)| {
            Vec::from_iter(
                values
                    .iter()
                    .enumerate()
                    .map(|(col, &value)| (row, col, value)),
            )
        };
        self.0.iter().enumerate().flat_map(row).collect()
    }

    fn count(&self, tile: u64) -> usize {
        self.cells().iter().filter(|cell| cell.2 == tile).count()
    }

    fn largest(&self) -> u64 {
        self.0.concat().into_iter().max().unwrap()
    }

    fn corners(&self, tile: u64) -> Vec<(usize, usize)> {
        let (bottom, right) = (self.0.len() - 1, self.0[0].len() - 1);
        let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)].into_iter();
        corners
            .filter(|&(row, col)| self.0[row][col] == tile)
            .collect()
    }

    fn beside(&self, row: usize, col: usize) -> Vec<u64> {
        let near = self
            .cells()
            .into_iter()
            .filter(|it| it.0.abs_diff(row) + it.1.abs_diff(col) == 1);
        near.map(|it| it.2).collect()
    }

    fn touches(&self, [one, other]: [u64; 2]) -> bool {
        let mut cells = self.cells().into_iter();
        cells.any(|(row, col, tile)| tile == one && self.beside(row, col).contains(&other))
    }

    fn shut_in(&self) -> Vec<u64> {
        let is_shut = |&(row, col, tile): &_| {
            tile > 0 && self.beside(row, col).iter().all(|&it| it >= 4 * tile)
        };
        self.cells()
            .into_iter()
            .filter(is_shut)
            .map(|it| it.2)
            .collect()
    }

    fn eviction(&self, rules: &Rules) -> f64 {
        let mut sum = 0.0;
        for (row, col, _) in self.cells().into_iter().filter(|cell| cell.2 == 0) {
            for (tile, chance) in [(2, 1.0 - rules.four_chance()), (4, rules.four_chance())] {
                let mut values = self.0.clone();
                values[row][col] = tile;
                let board = Board::from_values(&values).unwrap();
                let slides = Direction::ALL.map(|way| board.slide(way, rules.merge()));
                let moved = Vec::from_iter(
                    slides
                        .iter()
                        .filter(|it| it.moved)
                        .map(|it| Self(it.board.values())),
                );
                let is_evicted =
                    !moved.is_empty() && moved.iter().all(|it| it.corners(it.largest()).is_empty());
                sum += chance * f64::from(is_evicted);
            }
        }
        sum / self.count(0) as f64
    }
}

fn is_true(fault: Fault, [board, next]: [&Board; 2], ways: [Direction; 2], rules: &Rules) -> bool {
    let (before, next) = (Grid(board.values()), Grid(next.values()));
    let [played, better] = &ways.map(|way| Grid(board.slide(way, rules.merge()).board.values()));
    let only_better = |claim: &dyn Fn(&Grid) -> bool| claim(better) && !claim(played);
    let is_cornered_only_by_better =
        |tile| tile == before.largest() && only_better(&|grid| !grid.corners(tile).is_empty());
    match fault {
        Fault::Risk(risks) => {
            risks == ways.map(|way| risk(board, way, rules)) && risks[0] > risks[1]
        }
        Fault::LeftCorner { tile, behind } => {
            let homes = before.corners(tile);
            let is_new = |&&(row, col): &&(usize, usize)| played.0[row][col] != next.0[row][col];
            let landed = homes
                .iter()
                .find(is_new)
                .map(|&(row, col)| next.0[row][col]);
            let stays = |grid: &Grid| homes.iter().any(|&(row, col)| grid.0[row][col] == tile);
            let is_lifted =
                is_cornered_only_by_better(tile) || tile == before.largest() && only_better(&stays);
            is_lifted && !homes.is_empty() && behind == landed
        }
        Fault::MissedCorner(tile) => {
            is_cornered_only_by_better(tile) && before.corners(tile).is_empty()
        }
        Fault::Eviction { tile, chances } => {
            let is_right = |grid: &Grid, chance: f64| {
                !grid.corners(tile).is_empty() && (grid.eviction(rules) - chance).abs() < 1e-9
            };
            is_right(played, chances[0]) && is_right(better, chances[1]) && chances[0] > chances[1]
        }
        Fault::MissedMerge(tile) => {
            let above = |grid: &Grid| {
                grid.0
                    .concat()
                    .into_iter()
                    .filter(|&it| it > tile)
                    .sum::<u64>()
            };
            only_better(&|grid| above(grid) > above(&before)) && played.count(tile) >= 2
        }
        Fault::Parted(tiles) => {
            let are_there = tiles
                .iter()
                .all(|&it| played.count(it) > usize::from(tiles[0] == tiles[1]));
            are_there && only_better(&|grid| grid.touches(tiles))
        }
        Fault::ShutIn(tile) => {
            played.shut_in().contains(&tile) && played.shut_in().len() > better.shut_in().len()
        }
        Fault::Room(cells) => {
            cells == [played, better].map(|grid| grid.count(0) - 1) && cells[0] < cells[1]
        }
        Fault::Order => true,
        _ => false,
    }
}

#[test]
fn a_player_who_keeps_no_corner_is_told_that_first() {
    let mut coach = Coach::new();
    for seed in 0..3 {
        let mut game = Game::new(Options {
            seed: Some(format!("circling {seed}")),
            ..Options::default()
        })
        .unwrap();
        let circle = [
            Direction::Left,
            Direction::Up,
            Direction::Right,
            Direction::Down,
        ];
        for way in circle.into_iter().cycle().take(2000) {
            game.step(way);
        }
        let (habit, _) = coach.review_game(&game).habit.unwrap();
        assert_eq!(habit, "leftCorner", "{seed}");
    }
}

#[test]
fn every_reason_is_true_of_the_board_and_every_line_can_be_played() {
    let (mut coach, mut kinds) = (Coach::new(), HashSet::new());
    let sizes = [
        [2, 3],
        [3, 3],
        [3, 3],
        [3, 3],
        [2, 5],
        [5, 2],
        [3, 3],
        [3, 4],
        [3, 3],
        [4, 4],
    ];
    for (seed, size) in (0..30).zip(sizes.into_iter().cycle()) {
        let mut game = start(Mode::ALL[seed as usize % Mode::ALL.len()], size, seed);
        while !game.is_over() {
            by_habit(&mut game, TOP_LEFT, 11);
            game.step(Direction::ALL[seed as usize % 4]);
        }
        let (review, rules) = (coach.review_game(&game), game.rules());
        assert_eq!(review.moves.len() as u64, game.moves());
        assert!(
            review
                .moments
                .iter()
                .all(|number| review.moves[number - 1].moment.is_some())
        );
        for (board, next, moment) in marked(&game, &review) {
            let ways = moment.branches.each_ref().map(|it| it.line[0].0.direction);
            let fault = moment.fault;
            assert!(
                is_true(fault, [&board, &next], ways, rules),
                "{fault:?} {board:?} {ways:?}"
            );
            assert!(moment.good.contains(&ways[1]) && !moment.good.contains(&ways[0]));
            assert_eq!(moment.branches[0].line[0].1, next);
            for branch in &moment.branches {
                branch.line.iter().fold(board, |board, (turn, after)| {
                    let mut values = board.slide(turn.direction, rules.merge()).board.values();
                    values[usize::from(turn.spawn.cell.row)][usize::from(turn.spawn.cell.col)] +=
                        turn.spawn.value;
                    assert_eq!(values, after.values());
                    *after
                });
            }
            kinds.insert(fault.name());
        }
        if let Some((name, count)) = review.habit {
            let marked = marked(&game, &review).into_iter();
            assert_eq!(marked.filter(|it| it.2.fault.name() == name).count(), count);
        }
    }
    assert_eq!(kinds.len(), 9, "{kinds:?}");
}

#[test]
fn a_lifted_corner_is_most_often_among_the_first_two_moments_of_a_beginners_game() {
    let mut found = 0;
    for seed in 0..12 {
        let mut board = rows("512 256 128 32/4 16 64 8/0 2 8 4/0 0 0 0");
        let (mut ways, mut corner) = (TOP_LEFT, Cell { row: 0, col: 0 });
        if seed % 2 == 1 {
            board.reverse();
            ways.swap(1, 3);
            corner.row = 3;
        }
        let (board, seed) = (Some(board), Some(seed.to_string()));
        let mut game = Game::new(Options {
            board,
            seed,
            ..Options::default()
        })
        .unwrap();
        game.step(ways[3]);
        by_habit(&mut game, ways, 1000);
        let review = Coach::new().review_game(&game);
        let moment = review.moves[0].moment.as_ref().unwrap();
        assert!(
            matches!(moment.fault, Fault::LeftCorner { tile: 512, .. }),
            "{moment:?}"
        );
        assert_eq!(moment.cells, [corner]);
        found += review.moments.iter().take(2).filter(|&&it| it == 1).count();
    }
    assert!(found >= 9, "{found}");
}

#[test]
fn accuracy_ranks_players_and_the_coach_is_seldom_marked() {
    let mut games = [0, 1, 2].map(|seed| start(Mode::Classic, [4, 4], seed));
    circle(&mut games[0], 100);
    by_habit(&mut games[1], TOP_LEFT, 150);
    by_coach(&mut games[2], 20_000, 300);
    let [careless, beginner, coach] = games.each_ref().map(|game| Coach::new().review_game(game));
    let accuracies = [&careless, &beginner, &coach].map(|review| review.accuracy);
    assert!(
        accuracies[0] < accuracies[1] && accuracies[1] + 0.15 < accuracies[2],
        "{accuracies:?}"
    );
    assert!(coach.moments.is_empty(), "{:?}", coach.moments);
    assert_eq!(Coach::new().review_game(&games[1]), beginner);
}

#[test]
fn on_a_solved_board_the_top_moment_gave_most_points_away() {
    let (mut coach, mut known) = (Coach::new(), HashMap::new());
    for seed in 0..10 {
        let mut game = start(Mode::Classic, [2, 3], seed);
        let mut losses = Vec::new();
        while !game.is_over() {
            let values =
                Direction::ALL.map(|way| solve(game.board(), way, game.rules(), &mut known));
            let way = TOP_LEFT.into_iter().find(|&way| game.step(way)).unwrap();
            losses.push(
                values.iter().flatten().copied().fold(0.0, f64::max)
                    - values[way as usize].unwrap(),
            );
        }
        let review = coach.review_game(&game);
        let most = losses.iter().copied().fold(0.0, f64::max);
        assert!(
            (losses[review.moments[0] - 1] - most).abs() < 0.01,
            "{seed}"
        );
    }
}

#[test]
fn what_new_tiles_did_is_told_apart_from_what_moves_cost() {
    let mut game = start(Mode::Classic, [4, 4], 1);
    by_habit(&mut game, TOP_LEFT, 1000);
    let review = Coach::new().review_game(&game);
    let last = review.moves.last().unwrap();
    assert!(review.moves[0].chance > 0.7 && last.chance < 0.5);
    assert!(review.moves[review.last_safe.unwrap() - 1].chance > 0.5);
    assert!(
        review
            .moves
            .iter()
            .any(|each| each.luck < -0.1 && each.cost == 0.0)
    );
    for each in &review.moves {
        let chances = (each.moment.as_ref())
            .map_or([0.0; 2], |it| it.branches.each_ref().map(|it| it.chance));
        assert!(
            (chances[1] - chances[0] - each.cost).abs() < 1e-6,
            "{each:?}"
        );
    }
}

#[test]
fn a_hard_endgame_is_graded_by_its_table() {
    let mut game = game_on("16384 8192 4096 2048/8 32 512 1024/2 4 8 16/0 0 2 0");
    game.step(Direction::Down);
    let mut coach = Coach::new();
    assert_eq!(coach.begin_study(&game).table(), Some(Table::Endgame));
    assert!(coach.review_game(&game).missing_data);
    coach.learn(Table::Endgame.bundled()).unwrap();
    let review = coach.review_game(&game);
    assert_eq!(
        (review.missing_data, review.moves[0].mark),
        (false, Mark::Blunder)
    );
}

#[test]
fn games_with_no_moves_or_huge_tiles_have_a_review() {
    let empty = Coach::new().review_game(&start(Mode::Classic, [4, 4], 0));
    assert_eq!(
        (empty.accuracy, empty.moves.len(), empty.moments.len()),
        (1.0, 0, 0)
    );
    let mut game =
        game_on("1073741824 1073741824 65536 32768/16384 8192 4096 2048/1024 512 256 128/0 0 0 2");
    by_habit(&mut game, TOP_LEFT, 5);
    let review = Coach::new().review_game(&game);
    assert_eq!(review.moves.len(), 5);
    assert!(
        review
            .moves
            .iter()
            .all(|each| (0.0..=1.0).contains(&each.chance))
    );
    assert!(
        review
            .moves
            .iter()
            .all(|each| each.moment.is_some() == (each.mark >= Mark::Mistake))
    );
}

#[test]
fn a_lost_games_review_agrees_with_itself_and_tells_its_first_moment_early() {
    let mut coach = Coach::new();
    for (seed, side) in [(0, 4), (1, 4), (2, 3), (3, 3), (4, 3)] {
        let mut game = start(Mode::Classic, [side; 2], seed);
        by_habit(&mut game, TOP_LEFT, 1000);
        let (mut study, mut told) = (coach.begin_study(&game), None);
        let review = loop {
            if let Some(review) = coach.study(&mut study) {
                break review;
            }
            let first = study.first_moment();
            told = told.or(first.map(|(number, it)| (number, it.clone(), study.progress())));
        };
        let (turn, (number, first, progress)) = (review.moments[0], told.unwrap());
        assert_eq!((number, &first), (turn, &review.moves[turn - 1]));
        assert!(progress < 1.0 || review.moves.len() <= 2 * review.horizon);
        assert!(review.last_safe.is_none_or(|safe| safe < turn));
        let won_back = |later: &MoveReview| later.chance >= first.chance + first.cost + 0.05;
        assert!(first.cost == 0.0 || !review.moves[turn..].iter().any(won_back));
        for (board, _, moment) in marked(&game, &review) {
            let [played, better] = moment.branches.each_ref().map(|it| it.chance);
            assert!(played <= better);
            let tile = |cell: &Cell| board.values()[usize::from(cell.row)][usize::from(cell.col)];
            let tiles = Vec::from_iter(moment.cells.iter().map(tile));
            assert!(!tiles.contains(&0), "{moment:?}");
            match moment.fault {
                Fault::LeftCorner { tile, .. }
                | Fault::MissedCorner(tile)
                | Fault::MissedMerge(tile) => {
                    // The better move may make the tile from two others.
                    assert!(
                        tiles.contains(&tile) || tiles == [tile / 2; 2],
                        "{moment:?}"
                    );
                }
                fault => assert!(fault != Fault::Order || tiles.is_empty()),
            }
        }
    }
}

#[test]
fn the_chances_are_those_of_the_player_under_review() {
    let (mut coach, mut errors) = (Coach::new(), Vec::new());
    for seed in 0..3 {
        let mut game = start(Mode::Classic, [4, 4], seed);
        by_habit(&mut game, TOP_LEFT, 1000);
        let (review, mut replay) = (coach.review_game(&game), Replay::new(game));
        assert!(review.is_calibrated);
        for (index, each) in review.moves.iter().enumerate().step_by(25) {
            replay.seek(index);
            let lasts = |run: &u32| {
                let mut game = Game::new(Options {
                    board: Some(replay.game().board().values()),
                    seed: Some(run.to_string()),
                    ..Options::default()
                })
                .unwrap();
                game.step(each.played);
                by_habit(&mut game, TOP_LEFT, review.horizon);
                game.moves() as usize > review.horizon
            };
            errors.push(each.chance - (0..200).filter(lasts).count() as f64 / 200.0);
        }
    }
    let mean =
        |size: fn(f64) -> f64| errors.iter().copied().map(size).sum::<f64>() / errors.len() as f64;
    assert!(
        mean(|it| it).abs() < 0.05 && mean(f64::abs) < 0.1,
        "{errors:?}"
    );

    for (size, moves) in [([4, 4], 10), ([5, 5], 80)] {
        let mut game = start(Mode::Classic, size, 0);
        by_habit(&mut game, TOP_LEFT, moves);
        assert!(!coach.review_game(&game).is_calibrated);
    }
}

#[test]
fn progress_goes_by_the_work_that_is_left() {
    // The game's crowded end is reviewed first, and is most of the work though few of the moves.
    let mut game = start(Mode::Classic, [5, 5], 1);
    by_habit(&mut game, TOP_LEFT, 100_000);
    assert!(game.is_over());
    let mut replay = Replay::new(game.clone());
    let is_crowded = |&position: &usize| {
        replay.seek(position);
        let cells = replay.game().board().exponents();
        cells.iter().filter(|&&cell| cell == 0).count() < 10
    };
    let moves = game.moves() as usize;
    let crowded = Vec::from_iter((0..moves).filter(is_crowded));
    let middle = crowded[crowded.len() / 2];

    let mut coach = Coach::new();
    let (mut study, mut shares) = (coach.begin_study(&game), Vec::new());
    while coach.study(&mut study).is_none() {
        shares.push(study.progress());
    }
    assert!(shares.is_sorted() && shares.last() == Some(&1.0));
    let share = shares[shares.len() - 1 - middle];
    assert!((0.45..0.55).contains(&share), "{share}");
    assert!(((moves - middle) as f64) < 0.4 * moves as f64);
}

#[test]
fn a_sample_of_moves_does_not_favour_one_direction() {
    let accuracy = |moves| {
        let mut game = start(Mode::Classic, [8, 8], 2);
        circle(&mut game, moves);
        Coach::new().review_game(&game).accuracy
    };
    // One move in four is sampled, and then one in five. Only some directions suit the search.
    assert!((accuracy(4000) - accuracy(5000)).abs() < 0.05);
}

#[test]
fn a_large_board_is_safe_once_it_has_room_and_lost_when_it_has_none() {
    let mut game = start(Mode::Classic, [5, 5], 1);
    by_habit(&mut game, TOP_LEFT, 100_000);
    let chances =
        Vec::from_iter((Coach::new().review_game(&game).moves.iter()).map(|it| it.chance));
    // A tighter board gets only a few play-outs, and so no chance near 1.
    assert!(chances[..chances.len() / 4].iter().all(|&it| it > 0.8));
    assert!(chances.last() < Some(&0.5));
}
