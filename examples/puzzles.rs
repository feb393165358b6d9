//! Makes `data/puzzles.txt` from the games of simple players. With `--lessons` it prints
//! `data/lessons.txt` again, with the seed that suits each task best.
//!
//! ```sh
//! cargo run --release --example puzzles > data/puzzles.new && mv data/puzzles.new data/puzzles.txt
//! ```

mod common;
#[path = "common/people.rs"]
#[allow(dead_code)]
mod people;

use std::collections::HashMap;

use clap::Parser;
use people::Person;
use rand_pcg::Pcg32;
use twenty48::coach::{Coach, Effort, Fault, Grade, Verdict};
use twenty48::training::{Exercise, Goal, GoalKind, LEVELS, THEMES, Task, TaskOutcome, lessons};
use twenty48::{Board, Direction, Game, Options, Rules};

/// The puzzles of one theme and level.
const EACH: usize = 12;
/// Positions this near each other would be one puzzle twice.
const MOVES_APART: u64 = 25;
/// How far a short search must have a move behind, for the judge to be asked about it.
const SUSPECT_LEAD: f64 = 90.0;
const PUZZLE_SEEDS: u64 = 12;
const LESSON_SEEDS: u64 = 60;
const PEOPLE: [Person; 4] = [Person::Steady, Person::Tidy, Person::Corner, Person::Snake];

#[derive(Parser)]
struct Arguments {
    /// Choose the lessons' seeds instead
    #[arg(long)]
    lessons: bool,
}

struct Judge {
    coach: Coach,
    known: HashMap<Board, Vec<Verdict>>,
}

impl Judge {
    fn verdicts(&mut self, board: &Board) -> Vec<Verdict> {
        let judge = || self.coach.judge(board, &Rules::default());
        self.known.entry(*board).or_insert_with(judge).clone()
    }

    /// Follows the best moves. If they meet the goal, it counts the close ones on the way that would lose it.
    fn pitfalls(&mut self, task: Task) -> Option<usize> {
        let (mut exercise, mut pitfalls) = (Exercise::from_task(task), 0);
        while exercise.outcome() == TaskOutcome::Playing {
            let verdicts = self.verdicts(exercise.board());
            let close = verdicts.iter().filter(|it| it.grade == Grade::Close);
            pitfalls += close
                .filter(|it| !exercise.keeps_goal(it.direction))
                .count();
            exercise
                .answer(verdicts[0].direction)
                .filter(|it| it.is_right)?;
        }
        Some(pitfalls)
    }
}

fn main() {
    let mut judge = Judge {
        coach: common::learned_coach(),
        known: HashMap::new(),
    };
    match Arguments::parse().lessons {
        true => print_lessons(&mut judge),
        false => print_puzzles(&mut judge),
    }
}

/// A seed is best if it lets no bad first move through, and then if few sound moves lose the goal.
fn print_lessons(judge: &mut Judge) {
    for name in lessons() {
        for written in Exercise::lesson(name).expect("it is listed").tasks() {
            let mut bad = judge.verdicts(&written.board);
            bad.retain(|it| it.grade > Grade::Close);
            let mut best: Option<((usize, usize), Task)> = None;
            for seed in 0..LESSON_SEEDS {
                let task = Task::new(written.board, written.goal, seed);
                let exercise = Exercise::from_task(task);
                let lucky = bad
                    .iter()
                    .filter(|it| exercise.keeps_goal(it.direction))
                    .count();
                let is_better = |flaws| best.is_none_or(|best| flaws < best.0);
                if is_better((lucky, 0))
                    && let Some(pitfalls) = judge.pitfalls(task)
                    && is_better((lucky, pitfalls))
                {
                    best = Some(((lucky, pitfalls), task));
                }
            }
            match best {
                Some(((lucky, pitfalls), task)) => {
                    let count = bad.len();
                    eprintln!(
                        "{name}: {lucky} of {count} bad first moves pass, {pitfalls} sound moves lose"
                    );
                    println!("{name}; {task}");
                }
                None => {
                    eprintln!("{name}: THE JUDGE MISSES THE GOAL with every seed");
                    println!("{name}; {written}");
                }
            }
        }
    }
}

fn print_puzzles(judge: &mut Judge) {
    let wanted = EACH * LEVELS.len();
    let (mut found, mut rng) = (THEMES.map(|_| Vec::new()), Pcg32::new(2048, 0));
    for number in 0.. {
        let options = Options {
            seed: Some(format!("puzzles-{number}")),
            ..Options::default()
        };
        let (mut game, mut next) = (Game::new(options).unwrap(), 70);
        while PEOPLE[number % PEOPLE.len()].play(&mut game, 1, &mut rng) {
            // Holding is by far the commonest goal in the corner theme, so it may have only half.
            let is_wanted = |theme: usize, kind| {
                let alike = found[theme]
                    .iter()
                    .filter(|it: &&(usize, Task)| it.1.goal.kind == kind);
                let is_capped = (theme, kind) == (0, GoalKind::Hold) && 2 * alike.count() >= wanted;
                found[theme].len() < wanted && !is_capped
            };
            if game.moves() >= next
                && let Some((theme, task)) = puzzle(judge, &game, &is_wanted, &mut rng)
            {
                let best = judge.verdicts(game.board())[0].direction;
                let choices = PEOPLE.map(|it| it.choose(&game, &mut rng));
                let misses = choices.iter().filter(|&&it| it != Some(best)).count();
                found[theme].push((misses + task.goal.moves, task));
                next = game.moves() + MOVES_APART;
            }
        }
        let counts = found.each_ref().map(Vec::len);
        eprint!("\r{counts:?} of {wanted} each, after {number} games");
        if counts == [wanted; THEMES.len()] {
            break;
        }
    }
    for (theme, mut puzzles) in THEMES.into_iter().zip(found) {
        puzzles.sort_by_key(|(difficulty, task)| (*difficulty, task.board.largest_tile()));
        for (index, (_, task)) in puzzles.iter().enumerate() {
            println!("{theme} {}; {task}", LEVELS[index / EACH]);
        }
    }
}

/// A task and its theme, if a tempting move here is a mistake that misses some goal.
fn puzzle(
    judge: &mut Judge,
    game: &Game,
    is_wanted: &dyn Fn(usize, GoalKind) -> bool,
    rng: &mut Pcg32,
) -> Option<(usize, Task)> {
    let board = *game.board();
    let ranked = judge
        .coach
        .analyse(&board, game.rules(), Effort::Scaled(200));
    // A move tempts if a simple player makes it, or if it scores the most.
    let mut tempting = Vec::from_iter(PEOPLE.iter().filter_map(|it| it.choose(game, rng)));
    let gain = |way| game.preview(way).gained;
    let greediest = Direction::ALL.into_iter().max_by_key(|&way| gain(way));
    tempting.extend(greediest.filter(|&way| gain(way) > 0));
    let is_suspect = |it: &&Verdict| {
        tempting.contains(&it.direction) && ranked[0].value - it.value >= SUSPECT_LEAD
    };
    for wrong in ranked.iter().filter(is_suspect).map(|it| it.direction) {
        for (theme, goal) in goals(&board)
            .into_iter()
            .filter(|it| is_wanted(it.0, it.1.kind))
        {
            let seeds = 0..if goal.kind == GoalKind::Make {
                2
            } else {
                PUZZLE_SEEDS
            };
            let mut tasks = seeds.map(|seed| Task::new(board, goal, seed));
            let is_telling = |task: &Task| shows_theme(*task, theme, [wrong, ranked[0].direction]);
            let Some(task) = tasks.find(is_telling) else {
                continue;
            };
            let verdicts = judge.verdicts(&board);
            if (verdicts.iter()).any(|it| it.direction == wrong && it.grade > Grade::Close)
                && shows_theme(task, theme, [wrong, verdicts[0].direction])
                && judge
                    .pitfalls(task)
                    .is_some_and(|count| 2 * count <= goal.moves)
            {
                return Some((theme, task));
            }
        }
    }
    None
}

/// The goals worth trying on a board, each with the index of its theme. Larger tiles come first.
fn goals(board: &Board) -> Vec<(usize, Goal)> {
    let (largest, corner) = (board.largest_tile(), board.values()[0][0]);
    let goal = |kind, tile, moves| Goal { kind, tile, moves };
    let rows = board.values();
    if largest < 64 || [rows[0][3], rows[3][0], rows[3][3]].contains(&largest) {
        return Vec::new();
    }
    if corner < largest {
        return Vec::from_iter([2, 3].map(|moves| (0, goal(GoalKind::Corner, largest, moves))));
    }
    let mut goals = Vec::new();
    for tile in [2 * largest, largest, largest / 2, largest / 4] {
        for (theme, moves) in [(1, 2), (2, 3), (2, 4)] {
            goals.extend((tile >= 64).then_some((theme, goal(GoalKind::Make, tile, moves))));
        }
    }
    goals.extend([3, 0].map(|theme| (theme, goal(GoalKind::Hold, largest, 3))));
    goals.push((0, goal(GoalKind::Fill, largest, 2)));
    goals.push((4, goal(GoalKind::Survive, largest, 4)));
    goals
}

/// Whether only the better move keeps the goal, and the wrong one fails in the theme's way.
fn shows_theme(task: Task, theme: usize, [wrong, better]: [Direction; 2]) -> bool {
    let mut exercise = Exercise::from_task(task);
    let is_open = match task.goal.kind {
        GoalKind::Fill => task.board.values()[0].contains(&0),
        GoalKind::Survive => task.board.exponents().iter().filter(|&&it| it == 0).count() <= 2,
        _ => true,
    };
    if !is_open || exercise.keeps_goal(wrong) || !exercise.keeps_goal(better) {
        return false;
    }
    // A goal that has a move to spare is no puzzle.
    let mut shorter = task;
    shorter.goal.moves -= 1;
    let is_race = !matches!(task.goal.kind, GoalKind::Hold | GoalKind::Survive);
    if is_race && Exercise::from_task(shorter).solution().is_some() {
        return false;
    }
    exercise.set_grades([(better, Grade::Best)].into_iter().chain(
        (Direction::ALL.into_iter().filter(|&way| way != better)).map(|way| (way, Grade::Worse)),
    ));
    let Some(reply) = exercise.answer(wrong).filter(|it| !it.is_right) else {
        return false;
    };
    let end = reply.sequel.last().map_or(reply.board, |step| step.1);
    match (THEMES[theme], reply.reason.map(|it| it.0)) {
        ("corner", fault) if task.goal.kind == GoalKind::Hold => {
            matches!(fault, Some(Fault::LeftCorner { .. }))
        }
        ("trap", fault) => matches!(fault, Some(Fault::Eviction { .. })),
        ("survival", Some(Fault::Risk([risk, least]))) => risk >= least + 0.2 && end.is_stuck(),
        ("survival", _) => false,
        _ => true,
    }
}
