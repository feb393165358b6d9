//! Lessons, puzzles, drills and the analysis board.
#![cfg(feature = "training")]

mod common;

use common::*;
use proptest::prelude::*;
use twenty48::coach::{Coach, Effort, Fault, Grade, Table};
use twenty48::record::{Mistake, Progress};
use twenty48::training::{
    Analysis, DRILL_MOVES, Drill, Exercise, LEVELS, THEMES, lessons, overview,
};
use twenty48::{Cell, Direction, Game, Options, Rules, Tile};

fn wrong_move(exercise: &Exercise) -> Direction {
    let is_legal = |way| exercise.board().slide(way, exercise.rules().merge()).moved;
    let mut ways = Direction::ALL.into_iter();
    ways.find(|&way| is_legal(way) && Some(way) != exercise.solution())
        .unwrap()
}

fn finish(exercise: &mut Exercise) {
    while let Some(way) = exercise.solution() {
        assert!(exercise.answer(way).unwrap().is_right);
        exercise.go_on();
    }
}

#[test]
fn the_judge_confirms_every_answer_in_the_lessons() {
    let (mut coach, mut tasks) = (Coach::new(), 0);
    for name in lessons() {
        let mut lesson = Exercise::lesson(name).unwrap();
        tasks += lesson.tasks().len();
        while let Some(answer) = lesson.solution() {
            let ranked = coach.judge(lesson.board(), lesson.rules());
            let grade = |way| ranked.iter().find(|it| it.direction == way).unwrap().grade;
            let place = format!("{name}: {:?}", lesson.board());
            assert!(grade(answer) <= Grade::Close, "{place}");
            if let Some((fault, [rival, _])) = lesson.answer(answer).unwrap().reason {
                assert_eq!(ranked[0].direction, answer, "{place}");
                assert!(
                    grade(rival) > Grade::Close && fault != Fault::Order,
                    "{place}"
                );
            }
            lesson.go_on();
        }
        assert!(lesson.is_solved());
        assert_eq!(lesson.board().largest_tile() == 2048, name == "finish");
    }
    assert_eq!(
        (lessons().len(), tasks),
        (10, include_str!("../data/lessons.txt").lines().count())
    );
}

#[test]
fn every_puzzle_has_one_clearly_best_move_and_a_reason_against_each_other() {
    let (mut coach, mut progress) = (Coach::new(), Progress::default());
    let mut boards = std::collections::HashSet::new();
    // The second round turns each puzzle, and every theme and level tries a different image.
    for (kind, (theme, level)) in THEMES
        .iter()
        .flat_map(|theme| LEVELS.map(|level| (theme, level)))
        .enumerate()
    {
        for number in 0..12 * (2 + kind % 7) {
            let mut puzzle = Exercise::puzzle(theme, level, &progress).unwrap();
            if number < 12 || number % 12 == 0 {
                assert!(boards.insert(*puzzle.board()));
                let ranked = coach.judge(puzzle.board(), puzzle.rules());
                assert_eq!(
                    Some(ranked[0].direction),
                    puzzle.solution(),
                    "{:?}",
                    puzzle.board()
                );
                for other in &ranked[1..] {
                    let reply = puzzle.clone().answer(other.direction).unwrap();
                    assert!(other.grade > Grade::Close && !reply.is_right);
                    assert_ne!(reply.reason.unwrap().0, Fault::Order);
                }
            }
            let reply = puzzle.answer(puzzle.solution().unwrap()).unwrap();
            assert_ne!(reply.reason.unwrap().0, Fault::Order);
            puzzle.record(&mut progress);
        }
    }
    assert_eq!(overview(&progress).puzzles[0], ("corner", vec![24, 36, 48]));
}

#[test]
fn a_wrong_move_changes_nothing_and_a_lesson_counts_once_it_is_done() {
    let (mut lesson, mut progress) = (Exercise::lesson("corner").unwrap(), Progress::default());
    let before = *lesson.board();
    assert_eq!(lesson.answer(Direction::Up), None);
    assert!(!lesson.answer(wrong_move(&lesson)).unwrap().is_right);
    assert!(!lesson.go_on() && *lesson.board() == before);
    lesson.record(&mut progress);
    assert_eq!(progress, Progress::default());
    finish(&mut lesson);
    lesson.record(&mut progress);
    let done = overview(&progress).lessons.into_iter().filter(|it| it.1);
    assert_eq!(Vec::from_iter(done), [("corner", true)]);
    assert!(
        Exercise::lesson("nothing").is_none()
            && Exercise::puzzle("corner", "", &progress).is_none()
    );
}

#[test]
fn a_mistake_comes_back_until_it_is_solved_at_the_first_try() {
    let mistakes = ["64 8 0/0 0 0/2 0 0", "32 8 0/0 0 0/2 0 0"].map(|board| {
        let game = game_on(board);
        Mistake::new(
            *game.rules(),
            *game.board(),
            [Direction::Down, Direction::Up],
            1,
        )
    });
    let mut progress = Progress::default();
    mistakes.iter().for_each(|&each| progress.note(each));
    let mut seen = Vec::new();
    for attempt in ["wrong", "shown", "right", "right"] {
        let mut puzzle = Exercise::mistake(&progress).unwrap();
        seen.push(puzzle.board().largest_tile());
        match attempt {
            "wrong" => drop(puzzle.answer(Direction::Down)),
            "shown" => drop(puzzle.reveal()),
            _ => {}
        }
        finish(&mut puzzle);
        puzzle.record(&mut progress);
    }
    assert_eq!(seen, [32, 64, 32, 64]);
    progress.note(mistakes[0]);
    assert!(Exercise::mistake(&progress).is_none());
}

#[test]
fn a_drill_is_scored_by_the_coachs_chances() {
    let (mut coach, mut progress) = (Coach::new(), Progress::default());
    coach.learn(Table::Endgame.bundled()).unwrap();
    let mut play = |name, seed, slip: Option<u64>| {
        let (mut drill, mut kept) = (Drill::new(name, seed).unwrap(), 1.0);
        while !drill.is_done() {
            let ranked = coach.analyse(drill.game().board(), &Rules::default(), Effort::Quick);
            let played = ranked[usize::from(slip == Some(drill.game().moves()))];
            let chances = [played, ranked[0]].map(|it| it.chance.expect(name));
            kept *= chances[0] / chances[1];
            drill.play(played.direction, Some(chances)).unwrap();
        }
        assert!(drill.game().moves() <= DRILL_MOVES && drill.play(Direction::Left, None).is_none());
        assert_eq!(drill.score(), Some(kept));
        drill
    };
    for (name, _) in overview(&progress).drills {
        // The coach's own play loses a drill now and then.
        let drills = ["drill", "again", "once more"].map(|seed| play(name, seed, None));
        assert!(
            drills.iter().filter(|it| it.is_passed()).count() >= 2,
            "{name}"
        );
        drills.iter().for_each(|it| it.record(&mut progress));
    }
    let slipped = play("block", "drill", Some(0));
    assert!(slipped.score() < Some(0.9));
    slipped.record(&mut progress);
    assert_eq!(
        Vec::from_iter(overview(&progress).drills.iter().map(|it| it.1)),
        [Some(1.0); 6]
    );

    let mut lost = Drill::new("lastSteps", "drill").unwrap();
    while [
        Direction::Down,
        Direction::Right,
        Direction::Left,
        Direction::Up,
    ]
    .into_iter()
    .any(|way| lost.play(way, Some([1.0; 2])).is_some())
    {}
    let mut untouched = Progress::default();
    lost.record(&mut untouched);
    assert!(lost.game().is_over() && untouched == Progress::default());

    let mut unrated = Drill::new("block", "drill").unwrap();
    unrated.play(Direction::Right, None).unwrap();
    assert_eq!(unrated.score(), None);
}

#[test]
fn the_analysis_board_takes_any_new_tile_that_could_come() {
    let mut board = Analysis::new(&game_on("2 2 4/0 0 8"));
    let tile = |row, col, value| Tile {
        cell: Cell { row, col },
        value,
    };
    assert!(!board.choose(tile(1, 0, 2)));
    board.play(Direction::Left).unwrap();
    assert!(board.choose(tile(1, 2, 4)) && board.choose(tile(0, 2, 2)));
    assert!(
        !board.choose(tile(0, 0, 2))
            && !board.choose(tile(1, 1, 8))
            && !board.choose(tile(9, 9, 2))
    );
    assert_eq!(board.board().values(), rows("4 4 2/8 0 0"));
    board.seek(0);
    assert!(board.can_redo() && board.board().values() == rows("2 2 4/0 0 8"));
    board.seek(5);
    assert!(!board.can_redo() && board.played().count() == 1);
    assert!(
        board.set(Cell { row: 0, col: 0 }, 3).is_err()
            && board.set(Cell { row: 2, col: 0 }, 2).is_err()
    );
    board.set(Cell { row: 1, col: 1 }, 64).unwrap();
    assert_eq!(board.played().count(), 0);
    assert_eq!(
        Game::from_save(&board.save()).unwrap().board().values(),
        rows("4 4 2/8 64 0")
    );
}

fn progress() -> impl Strategy<Value = Progress> {
    let marks = prop::collection::vec(("[ab]{1,2}", 0..9u64), 0..6);
    let mistakes = prop::collection::vec((1..3u32, 0..3u64, 0..3u64, any::<[bool; 2]>()), 0..6);
    (marks, mistakes).prop_map(|(marks, mistakes)| {
        let mut progress = Progress::default();
        marks
            .iter()
            .for_each(|(name, figure)| progress.raise(name, *figure));
        for (exponent, found, turn, [is_solved, has_fours]) in mistakes {
            let board = Some(vec![vec![1 << exponent, 0], vec![0, 0]]);
            let game = Game::new(Options {
                board,
                four_chance: Some(f64::from(has_fours) / 2.0),
                ..Options::default()
            })
            .unwrap();
            let mut mistake = Mistake::new(
                *game.rules(),
                *game.board(),
                [Direction::Down, Direction::Right],
                found,
            );
            (mistake.turn, mistake.is_solved) = (turn, is_solved);
            progress.note(mistake);
        }
        progress
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn progress_is_stored_whole_and_merges_the_same_either_way(one in progress(), other in progress()) {
        prop_assert_eq!(&Progress::parse(&one.write()).unwrap(), &one);
        let (mut here, mut there) = (one.clone(), other.clone());
        here.merge(&other);
        there.merge(&one);
        prop_assert_eq!(&here, &there);
        there.merge(&other);
        prop_assert_eq!(here, there);
    }
}
