//! Lessons, puzzles, drills and the analysis board.
#![cfg(feature = "training")]

mod common;

use common::*;
use proptest::prelude::*;
use twenty48::coach::{Coach, Effort, Fault, Grade, Table};
use twenty48::record::{Mistake, Progress};
use twenty48::training::{
    Analysis, DRILL_MOVES, Drill, Exercise, GoalKind, LEVELS, Orientation, THEMES, TaskOutcome,
    UpNext, lessons, next_goal, note_habit, note_mistake, overview, practice_set, remedy, up_next,
};
use twenty48::{Cell, Direction, Game, Options, Rules, Tile};

const DAY: u64 = 86_400_000;
const NOW: u64 = 20_000 * DAY;

type Grades = Vec<(Direction, Grade)>;

/// Best first.
fn grades(coach: &mut Coach, exercise: &Exercise) -> Grades {
    let verdicts = coach.judge(exercise.board(), exercise.rules());
    verdicts.iter().map(|it| (it.direction, it.grade)).collect()
}

fn finish(exercise: &mut Exercise) {
    while let Some(way) = exercise.solution() {
        assert!(exercise.answer(way).unwrap().is_right);
        exercise.go_on();
    }
    assert!(exercise.is_done());
}

fn practice(topic: &str, progress: &Progress, now: u64) -> Vec<Exercise> {
    practice_set(topic, progress, now, Orientation::default())
}

fn mistake(board: &str, ways: [Direction; 2]) -> Mistake {
    let game = game_on(board);
    Mistake::new(*game.rules(), *game.board(), ways, NOW)
}

/// Follows the judge's best moves to the end, and tries every other move on the way, in all orientations.
/// The judge sees one orientation, and its grades are turned for the others.
fn follow_the_judge(coach: &mut Coach, written: &Exercise, judged: usize) -> Exercise {
    let mut all = [0, 1, 2, 3, 4, 5, 6, 7].map(|it| written.clone().turned(Orientation::new(it)));
    while !all[0].is_done() {
        let place = format!("{:?} on {:?}", all[0].goal(), all[0].board());
        assert_eq!(all[0].outcome(), TaskOutcome::Playing, "{place}");
        let back = Orientation::new(judged).inverse();
        let grades = grades(coach, &all[judged]).into_iter();
        let grades = Vec::from_iter(grades.map(|(way, grade)| (back.direction(way), grade)));
        let mut plain = all[0].clone();
        plain.set_grades(grades.clone());
        for exercise in &mut all {
            let turn = exercise.orientation();
            exercise.set_grades(grades.iter().map(|it| (turn.direction(it.0), it.1)));
            for &(way, grade) in &grades {
                let expected = plain.clone().answer(way).unwrap();
                let reply = exercise.clone().answer(turn.direction(way)).unwrap();
                assert_eq!(
                    reply.is_right,
                    grade <= Grade::Close || plain.keeps_goal(way)
                );
                assert_eq!(reply.board, turn.board(&expected.board));
                let ends = [&reply, &expected].map(|it| it.sequel.last().map(|step| step.1));
                assert_eq!(ends[0], ends[1].map(|end| turn.board(&end)));
                let tiles = [&reply, &expected].map(|it| {
                    let rows = it.board.values();
                    let tile = |cell: &Cell| rows[usize::from(cell.row)][usize::from(cell.col)];
                    (it.cells.len(), it.cells.iter().map(tile).sum::<u64>())
                });
                assert_eq!(tiles[0], tiles[1], "{place}");
            }
            let best = turn.direction(grades[0].0);
            assert_eq!(exercise.solution(), Some(best), "{place}");
            exercise.answer(best);
            exercise.go_on();
        }
    }
    assert!(all.iter().all(Exercise::is_solved));
    all[judged].clone()
}

#[test]
fn the_judge_meets_every_goal_in_the_lessons() {
    let (mut coach, mut tasks) = (Coach::new(), 0);
    for (index, name) in lessons().into_iter().enumerate() {
        let lesson = follow_the_judge(&mut coach, &Exercise::lesson(name).unwrap(), index % 8);
        tasks += lesson.tasks().len();
        assert_eq!(lesson.board().largest_tile() == 2048, name == "finish");
    }
    let lines = include_str!("../data/lessons.txt").lines();
    assert_eq!((lessons().len(), tasks), (10, lines.count()));
}

#[test]
fn every_puzzle_has_a_wrong_first_move_and_the_judge_meets_its_goal() {
    let (mut coach, mut progress) = (Coach::new(), Progress::default());
    let mut boards = std::collections::HashSet::new();
    for (theme, level) in THEMES
        .iter()
        .flat_map(|theme| LEVELS.map(|level| (theme, level)))
    {
        let first = *Exercise::puzzle(theme, level, &progress).unwrap().board();
        for number in 0..12 {
            let mut puzzle = Exercise::puzzle(theme, level, &progress).unwrap();
            assert!(boards.insert(*puzzle.board()));
            follow_the_judge(&mut coach, &puzzle, number % 8).record(&mut progress);
            puzzle.set_grades(grades(&mut coach, &puzzle));
            let mut replies = Direction::ALL
                .iter()
                .filter_map(|&way| puzzle.clone().answer(way));
            assert!(replies.any(|it| !it.is_right), "{:?}", puzzle.board());
        }
        assert_eq!(
            Exercise::puzzle(theme, level, &progress).unwrap().board(),
            &first
        );
    }
    assert_eq!(
        boards.len(),
        include_str!("../data/puzzles.txt").lines().count()
    );
    assert_eq!(overview(&progress).puzzles[0], ("corner", vec![12; 3]));
}

#[test]
fn a_wrong_move_changes_nothing_and_a_lesson_counts_once_it_is_done() {
    let (mut lesson, mut progress) = (Exercise::lesson("corner").unwrap(), Progress::default());
    let before = *lesson.board();
    assert_eq!(lesson.answer(Direction::Up), None);
    assert!(!lesson.answer(Direction::Down).unwrap().is_right);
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
fn a_sound_move_that_loses_the_goal_ends_the_task_and_is_no_miss() {
    let mut lesson = Exercise::lesson("chain").unwrap();
    let start = *lesson.board();
    lesson.set_grades([(Direction::Left, Grade::Close)]);
    assert!(lesson.answer(Direction::Left).unwrap().is_right);
    assert_eq!(lesson.outcome(), TaskOutcome::Lost);
    assert!(!lesson.go_on() && lesson.answer(Direction::Up).is_none() && lesson.reveal().is_none());
    lesson.restart();
    assert_eq!((*lesson.board(), lesson.moves_left()), (start, 4));
    finish(&mut lesson);
    assert!(lesson.is_solved());
}

#[test]
fn a_missed_merge_is_explained_by_the_goal_or_by_that_merge() {
    let (mut lesson, mut wrong_moves) = (Exercise::lesson("finish").unwrap(), 0);
    while let Some(right) = lesson.solution() {
        let needed = 2048 >> lesson.moves_left();
        let replies = Direction::ALL.map(|way| lesson.clone().answer(way));
        for reply in replies.into_iter().flatten().filter(|it| !it.is_right) {
            let fault = reply.reason.map(|it| it.0);
            let fitting = [Fault::MissedMerge(needed), Fault::Parted([1024; 2])];
            assert!(fault.is_none_or(|it| fitting.contains(&it)), "{fault:?}");
            assert_eq!(reply.sequel.len(), (lesson.moves_left() - 1).min(2));
            wrong_moves += 1;
        }
        lesson.answer(right);
    }
    assert!(wrong_moves >= 7);
}

#[test]
fn the_orientation_is_where_the_large_tiles_lie() {
    let board = |text| *game_on(text).board();
    let boards = [
        "256 64 32 8/16 8 4 0/2 0 0 0/0 0 2 0",
        "64 32 8/4 2 0",
        "2 0/0 16",
    ]
    .map(board);
    for turn in (0..8).map(Orientation::new) {
        assert_eq!(Orientation::of(&boards.map(|it| turn.board(&it))), turn);
    }
    assert_eq!(Orientation::of(&boards[2..]).number(), 0);
}

#[test]
fn a_mistake_comes_back_after_a_day_and_then_after_several_until_it_is_solved_twice() {
    let own = mistake("64 8 0/0 0 0/2 0 0", [Direction::Down, Direction::Up]);
    let mut progress = Progress::default();
    let due = |progress: &Progress, now| {
        (practice("basics", progress, now).into_iter().next()).filter(Exercise::is_own_mistake)
    };
    note_mistake(&mut progress, own);
    assert!(due(&progress, NOW + DAY - 1).is_none() && due(&progress, NOW + DAY).is_some());
    let mut seen_again = own;
    seen_again.found += DAY;
    note_mistake(&mut progress, seen_again);
    let mut now = NOW + DAY;
    for (days, attempt) in [(1, "wrong"), (1, "right"), (4, "shown"), (1, "right")] {
        now += days * DAY;
        assert!(due(&progress, now - 1).is_none());
        let mut puzzle = due(&progress, now).unwrap();
        match attempt {
            "wrong" => drop(puzzle.answer(Direction::Down)),
            "shown" => drop(puzzle.reveal()),
            _ => {}
        }
        finish(&mut puzzle);
        puzzle.record_at(&mut progress, now);
        puzzle.record_at(&mut progress, now);
    }
    note_mistake(&mut progress, own);
    assert!(Exercise::mistake(&progress).is_none());
}

#[test]
fn a_mistake_gets_a_goal_that_fits_and_needs_a_sound_first_move() {
    use Direction::{Down, Left, Right, Up};
    for (board, ways, kind) in [
        (
            "0 0 0 0 2/0 0 0 0 0/0 2 8 32 128",
            [Up, Down],
            GoalKind::Hold,
        ),
        ("0 0 0 0/4 2 0 0/0 64 8 2", [Right, Left], GoalKind::Corner),
        (
            "128 32 32 4/8 4 2 0/0 2 0 0/0 0 0 0",
            [Right, Left],
            GoalKind::Hold,
        ),
        (
            "128 32 32 4/8 4 2 0/2 0 0 0/4 0 0 2",
            [Up, Left],
            GoalKind::Make,
        ),
    ] {
        let (own, mut progress) = (mistake(board, ways), Progress::default());
        progress.note(own);
        let mut puzzle = Exercise::mistake(&progress).unwrap();
        assert_eq!((*puzzle.board(), puzzle.goal().kind), (own.board, kind));
        let mut regraded = puzzle.clone();
        puzzle.set_grades([(ways[1], Grade::Best), (ways[0], Grade::Worse)]);
        for way in Direction::ALL.into_iter().filter(|&way| way != ways[1]) {
            assert!(puzzle.answer(way).is_none_or(|it| !it.is_right));
        }
        finish(&mut puzzle);
        // It can still be solved if the judge has changed its mind.
        regraded.set_grades([(ways[0], Grade::Best), (ways[1], Grade::Worse)]);
        finish(&mut regraded);
    }
}

#[test]
fn progress_from_the_first_release_carries_over() {
    let export = include_str!("fixtures/v2/coached-export.json");
    let export: serde_json::Value = serde_json::from_str(export).unwrap();
    let mut progress = Progress::parse(export["progress"].as_str().unwrap()).unwrap();
    progress.raise("solved trap easy", 2);
    progress.raise("solved survival hard", 1);
    let chapters = overview(&progress).chapters;
    assert_eq!(chapters[0].lessons, [("slide", true), ("merge", false)]);
    assert_eq!((chapters[3].solved, chapters[3].share), (3, 3.0 / 9.0));
    let found = progress.unsolved().map(|it| it.found).max().unwrap();
    assert_eq!(up_next(&progress, found, 256), UpNext::Lesson("merge"));
    let mut coach = Coach::new();
    let set = practice("corner", &progress, found + DAY);
    let own = Vec::from_iter(set.iter().map(Exercise::is_own_mistake));
    assert_eq!(own, [true, true, true, false, false]);
    for mut puzzle in set {
        puzzle.set_grades(grades(&mut coach, &puzzle));
        finish(&mut puzzle);
    }
}

#[test]
fn up_next_leads_along_the_path_unless_recent_games_show_a_habit() {
    let practice_on = |topic, is_from_games| UpNext::Practice {
        topic,
        is_from_games,
    };
    let mut progress = Progress::default();
    assert_eq!(up_next(&progress, NOW, 512), UpNext::Lesson("chain"));
    let mut with_habits = progress.clone();
    for (days, fault) in [
        (0, "risk"),
        (1, "leftCorner"),
        (2, "missedCorner"),
        (3, "parted"),
    ] {
        note_habit(&mut with_habits, fault, NOW + days * DAY);
    }
    assert_eq!(
        up_next(&with_habits, NOW + 3 * DAY, 256),
        UpNext::Lesson("slide")
    );
    assert_eq!(
        up_next(&with_habits, NOW + 3 * DAY, 512),
        practice_on("corner", true)
    );
    assert_eq!(
        up_next(&with_habits, NOW + 32 * DAY, 512),
        practice_on("chain", true)
    );
    assert_eq!(
        up_next(&with_habits, NOW + 33 * DAY, 512),
        UpNext::Lesson("chain")
    );

    let mut steps = Vec::new();
    while overview(&progress).chapters.iter().any(|it| it.share < 1.0) {
        let (name, set) = match up_next(&progress, NOW, 64) {
            UpNext::Lesson(name) => (name, vec![Exercise::lesson(name).unwrap()]),
            UpNext::Practice { topic, .. } => (topic, practice(topic, &progress, NOW)),
        };
        for mut exercise in set {
            finish(&mut exercise);
            exercise.record(&mut progress);
        }
        steps.push(name);
        assert!(steps.len() <= 14);
    }
    assert_eq!(steps[..10], lessons());
    assert_eq!(steps[10..], ["basics", "corner", "chain", "trouble"]);
    assert_eq!(up_next(&progress, NOW, 64), practice_on("survival", false));
    let medium = Exercise::puzzle("merge", "medium", &progress).unwrap();
    assert_eq!(practice("merge", &progress, NOW)[0].board(), medium.board());
    assert!(practice("nothing", &progress, NOW).is_empty());
    assert_eq!([0, 128, 512, 2048].map(next_goal), [128, 512, 1024, 4096]);
    for fault in [
        "risk",
        "leftCorner",
        "missedCorner",
        "eviction",
        "missedMerge",
        "parted",
        "order",
    ] {
        let (lesson, theme) = remedy(fault);
        assert!(lessons().contains(&lesson) && THEMES.contains(&theme));
    }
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
            assert!(
                drill.game().moves() > 0 || ranked[0].chance.is_some(),
                "{name}"
            );
            kept *= 1.0 - played.cost;
            drill.play(played.direction, Some(played.cost)).unwrap();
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
    .any(|way| lost.play(way, Some(0.0)).is_some())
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
