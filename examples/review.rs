//! Checks the judge and the review on games whose truth is known by other means. `docs/judge.md` has the results.

mod common;
#[path = "common/people.rs"]
mod people;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use common::{Batch, Course, learned_coach, mean, quit};
use people::Person;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use twenty48::coach::{Coach, Fault, GameReview, Grade, Mark, Plan};
use twenty48::{Board, Direction, Game, Options, Replay, Rules};

/// A plant costs at least this much of the player's chance to last for the review's horizon.
const COSTLY: f64 = 0.2;
/// The positions of a game at which a chance, or a plan, is put to the test.
const SAMPLES: usize = 8;
const PLAN_RUNS: usize = 1000;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Check {
    /// The review's marks against hints and warnings, on the mirrored board
    Agreement,
    /// The review's chances against the player's own play-outs
    Chances,
    /// Whether the review finds one costly move that is planted in each game
    Plants,
    /// How often a hint's plan makes its tile
    Plans,
}

/// Reviews the games of simulated players, and says how well the coach did
#[derive(Parser)]
#[command(name = "review")]
struct Arguments {
    #[arg(value_delimiter = ',', required = true)]
    checks: Vec<Check>,
    /// Who plays, each in turn
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "winder,keys,greedy,searcher"
    )]
    people: Vec<Person>,
    #[command(flatten)]
    course: Course,
    /// Games for each player
    #[arg(long, default_value = "40")]
    games: NonZeroUsize,
    /// The player's own play-outs behind each true chance
    #[arg(long, default_value = "200")]
    play_outs: u32,
    /// Review this saved game instead, and print its figures
    #[arg(long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    batch: Batch,
}

/// The observations of each figure, from 0 to 1, in one game.
#[derive(Default)]
struct Figures(BTreeMap<&'static str, Vec<f64>>);

impl Figures {
    fn note(&mut self, name: &'static str, value: impl Into<f64>) {
        self.0.entry(name).or_default().push(value.into());
    }
}

fn main() {
    let arguments = Arguments::parse();
    if let Some(path) = &arguments.file {
        let bytes = std::fs::read(path).unwrap_or_else(|error| quit(&error.to_string()));
        let game = Game::load(&bytes).unwrap_or_else(|error| quit(&error.to_string()));
        return report(&[measure(&arguments, None, &game, None)]);
    }
    for &person in &arguments.people {
        println!("{person:?}");
        report(&arguments.batch.run(arguments.games, |_, seed| {
            let (game, plant) = match arguments.checks.contains(&Check::Plants) {
                true => planted_game(person, &arguments.course, &seed),
                false => (plain_game(person, &arguments.course, seed), None),
            };
            measure(&arguments, Some(person), &game, plant)
        }));
    }
}

fn measure(
    arguments: &Arguments,
    person: Option<Person>,
    game: &Game,
    plant: Option<usize>,
) -> Figures {
    let (coach, mut figures) = (&mut learned_coach(), Figures::default());
    let (review, rules, rng) = (coach.review_game(game), game.rules(), &mut dice(game));
    let mut replay = Replay::new(game.clone());
    let mut board_at = |index| {
        replay.seek(index);
        *replay.game().board()
    };
    let boards = Vec::from_iter((0..review.moves.len()).map(&mut board_at));
    note_marks(&mut figures, &review, game.is_over());
    if let Some(plant) = plant {
        let is_found = review.moments.iter().take(2).any(|&it| it == plant);
        figures.note("plant among the first two moments", is_found);
        figures.note("plant marked", review.moves[plant - 1].moment.is_some());
    }
    let is_asked = |check| arguments.checks.contains(&check);
    if is_asked(Check::Agreement) {
        for (board, each) in boards.iter().zip(&review.moves) {
            note_agreement(&mut figures, coach, board, rules, each.played, each.mark);
        }
    }
    for sample in 0..SAMPLES {
        let index = (sample * boards.len() + rng.random_range(0..boards.len())) / SAMPLES;
        let (board, each) = (&boards[index], &review.moves[index]);
        if let Some(person) = person.filter(|_| is_asked(Check::Chances)) {
            let trial = Trial {
                person,
                rules,
                horizon: review.horizon,
            };
            let truth = trial.chance(board, each.played, arguments.play_outs, rng);
            let error = each.chance - truth;
            let [bias, size] = match review.is_calibrated {
                true => ["chance: bias", "chance: mean error"],
                false => [
                    "uncalibrated chance: bias",
                    "uncalibrated chance: mean error",
                ],
            };
            figures.note(bias, error);
            figures.note(size, error.abs());
        }
        if is_asked(Check::Plans) {
            let plan = coach.hint(board, rules).plan;
            figures.note("hints with a plan", plan.is_some());
            if let Some(plan) = plan {
                let runs = (0..PLAN_RUNS).filter(|_| works(&plan, fresh_game(board, rules, rng)));
                let share = runs.count() as f64 / PLAN_RUNS as f64;
                figures.note("plan: runs that make its tile", share);
                figures.note("plan: under four in five", share < 0.8);
                figures.note("plan: more than one move", plan.moves.len() > 1);
            }
        }
    }
    figures
}

fn note_marks(figures: &mut Figures, review: &GameReview, is_lost: bool) {
    figures.note("calibrated games", review.is_calibrated);
    for (index, each) in review.moves.iter().enumerate() {
        figures.note("marked moves", each.moment.is_some());
        figures.note("blunders", each.mark == Mark::Blunder);
        if let Some(moment) = &each.moment {
            figures.note(
                "marked with no concrete reason",
                moment.fault == Fault::Order,
            );
        }
        if is_lost && index + review.horizon < review.moves.len() {
            figures.note("outlasted, with a chance under 1%", each.chance < 0.01);
        }
    }
}

fn note_agreement(
    figures: &mut Figures,
    coach: &mut Coach,
    board: &Board,
    rules: &Rules,
    played: Direction,
    mark: Mark,
) {
    let mut rows = board.values();
    rows.reverse();
    let board = &Board::from_values(&rows).expect("it is a board");
    let played = match played {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        sideways => sideways,
    };
    let is_held = coach.check(board, rules, played).is_some();
    match mark {
        Mark::Blunder => figures.note("blunders that the warning holds", is_held),
        Mark::Sound => figures.note("sound moves that the warning holds", is_held),
        _ => {}
    }
    if mark >= Mark::Mistake {
        let mut verdicts = coach.judge(board, rules).into_iter();
        let is_approved = verdicts.any(|it| it.direction == played && it.grade <= Grade::Close);
        figures.note(
            "marked moves that the hint calls best or close",
            is_approved,
        );
    }
}

fn works(plan: &Plan, mut game: Game) -> bool {
    let turns: Option<Vec<_>> = plan.moves.iter().map(|&way| game.play(way)).collect();
    let last = turns.and_then(|mut turns| turns.pop());
    let mut made = last
        .iter()
        .flat_map(|turn| &turn.passes)
        .flat_map(|pass| &pass.merges);
    made.any(|tile| tile.value == plan.tile)
}

fn dice(game: &Game) -> Pcg32 {
    let bytes = game.seed().bytes();
    Pcg32::seed_from_u64(bytes.fold(0, |sum, byte| u64::wrapping_mul(sum, 257) ^ u64::from(byte)))
}

fn fresh_game(board: &Board, rules: &Rules, rng: &mut Pcg32) -> Game {
    let options = Options {
        board: Some(board.values()),
        seed: Some(rng.random::<u64>().to_string()),
        ..Options::from(*rules)
    };
    Game::new(options).expect("it is a board")
}

fn plain_game(person: Person, course: &Course, seed: String) -> Game {
    let mut game = course.start(seed, None);
    let (rng, until) = (&mut dice(&game), course.until.unwrap_or(u64::MAX));
    while game.board().largest_tile() < until && person.play(&mut game, 1, rng) {}
    game
}

/// Tries another move now and then, and plays the first that proves costly.
fn planted_game(person: Person, course: &Course, seed: &str) -> (Game, Option<usize>) {
    for attempt in 0.. {
        let mut game = course.start(format!("{seed}-{attempt}"), None);
        let (rng, rules) = (&mut dice(&game), &{ *game.rules() });
        let horizon = Coach::new().review_game(&game).horizon;
        let trial = Trial {
            person,
            rules,
            horizon,
        };
        while let Some(own) = person.choose(&game, rng) {
            let other = Direction::ALL[rng.random_range(0..4)];
            let is_tried = other != own && game.preview(other).moved && rng.random_ratio(1, 4);
            // A few play-outs of their own pass over the many moves that are harmless.
            let is_costly = |games| {
                let [own, other] =
                    [own, other].map(|way| trial.chance(game.board(), way, games, rng));
                own - other >= COSTLY
            };
            if is_tried && [10, 60, 400].into_iter().all(is_costly) {
                game.step(other);
                let plant = game.moves() as usize;
                person.play(&mut game, usize::MAX, rng);
                return (game, Some(plant));
            }
            game.step(own);
        }
    }
    unreachable!("the attempts do not end")
}

/// A player's own play-outs.
struct Trial<'a> {
    person: Person,
    rules: &'a Rules,
    horizon: usize,
}

impl Trial<'_> {
    fn chance(&self, board: &Board, first: Direction, games: u32, rng: &mut Pcg32) -> f64 {
        let lasts = |_: &u32| {
            let mut game = fresh_game(board, self.rules, rng);
            game.step(first) && self.person.play(&mut game, self.horizon, rng)
        };
        (0..games).filter(lasts).count() as f64 / f64::from(games)
    }
}

/// The observations within a game are not independent, so each standard error is taken over games.
fn report(games: &[Figures]) {
    let mut sums: BTreeMap<&str, Vec<(f64, f64)>> = BTreeMap::new();
    for (name, values) in games.iter().flat_map(|game| &game.0) {
        let sum = (values.iter().sum(), values.len() as f64);
        sums.entry(name).or_default().push(sum);
    }
    for (name, sums) in sums {
        let count: f64 = sums.iter().map(|game| game.1).sum();
        let share = sums.iter().map(|game| game.0).sum::<f64>() / count;
        let residual = |(sum, own): &(f64, f64)| (sum - share * own) * sums.len() as f64 / count;
        let (_, error) = mean(&Vec::from_iter(sums.iter().map(residual)));
        println!(
            "  {name}: {:.1}% ± {:.1}, of {count}",
            100.0 * share,
            100.0 * error
        );
    }
}
