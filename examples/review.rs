//! Checks the review on games whose truth is known by other means. `docs/reviewing.md` has the results.

mod common;
#[path = "common/people.rs"]
mod people;

use std::num::NonZeroUsize;

use clap::{Parser, ValueEnum};
use common::{Batch, Course, learned_coach, mean};
use people::Person;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use twenty48::coach::tools::Reference;
use twenty48::coach::{Coach, Effort, Fault, GameReview, MoveReview};
use twenty48::{Direction, Game, Options, Replay};

const HORIZON: usize = 100;
/// A plant costs at least this much of the player's chance to last so long.
const COSTLY: f64 = 0.2;

#[derive(Clone, Copy, ValueEnum)]
enum Check {
    /// Lost games as they were played
    Plain,
    /// Lost games with one costly move planted in each
    Plants,
    /// Lost games of 3×3, against the exact solver. It needs 1.5 GB
    Exact,
}

/// Reviews the games of modest players or of the coach, and says how well the reviews did
#[derive(Parser)]
#[command(name = "review")]
struct Arguments {
    check: Check,
    /// Who plays, each in turn [default: the coach]
    #[arg(long, value_delimiter = ',')]
    people: Vec<Person>,
    #[command(flatten)]
    course: Course,
    /// Games for each player
    #[arg(long, default_value = "100")]
    games: NonZeroUsize,
    #[command(flatten)]
    batch: Batch,
}

struct Reviewed {
    game: Game,
    /// The number of the planted move.
    plant: Option<usize>,
    review: GameReview,
}

fn main() {
    let mut arguments = Arguments::parse();
    if let Check::Exact = arguments.check {
        arguments.course.size = Some(3);
    }
    let Arguments { check, course, .. } = &arguments;
    let mut reference = Reference::new(course.start(String::new(), None).rules());
    let people = arguments.people.iter().copied().map(Some);
    for person in people.chain(arguments.people.is_empty().then_some(None)) {
        let reviews = arguments.batch.run(arguments.games, |_, seed| {
            let coach = &mut learned_coach();
            let (game, plant) = match (person, check) {
                (Some(person), Check::Plants) => planted_game(person, course, &seed),
                _ => (plain_game(person, course, seed, coach), None),
            };
            let review = coach.review_game(&game);
            Reviewed {
                game,
                plant,
                review,
            }
        });
        println!(
            "{}",
            person.map_or("The coach".into(), |it| format!("{it:?}"))
        );
        report(&reviews);
        if let Check::Exact = check {
            let is_found = |each| is_top_moment_costly(each, &mut reference);
            share(
                "top moment among the three costliest moves",
                reviews.iter().map(is_found),
            );
        }
    }
}

fn dice(game: &Game) -> Pcg32 {
    let bytes = game.seed().bytes();
    Pcg32::seed_from_u64(bytes.fold(0, |sum, byte| u64::wrapping_mul(sum, 257) ^ u64::from(byte)))
}

fn plain_game(person: Option<Person>, course: &Course, seed: String, coach: &mut Coach) -> Game {
    let mut game = course.start(seed, None);
    let rng = &mut dice(&game);
    while !game.is_over() && game.board().largest_tile() < course.until.unwrap_or(u64::MAX) {
        let way = person.and_then(|person| person.choose(&game, rng));
        game.step(way.unwrap_or_else(|| {
            coach.analyse(game.board(), game.rules(), Effort::Quick)[0].direction
        }));
    }
    game
}

/// Tries another move now and then, and plays the first that proves costly.
fn planted_game(person: Person, course: &Course, seed: &str) -> (Game, Option<usize>) {
    for attempt in 0.. {
        let mut game = course.start(format!("{seed}-{attempt}"), None);
        let rng = &mut dice(&game);
        while let Some(own) = person.choose(&game, rng) {
            let other = Direction::ALL[rng.random_range(0..4)];
            let is_tried = other != own && game.preview(other).moved && rng.random_ratio(1, 4);
            // A few play-outs of their own pass over the many moves that are harmless.
            let is_costly = |games| {
                let [own, other] = [own, other].map(|way| chance(person, &game, way, games, rng));
                own - other >= COSTLY
            };
            if is_tried && [20, 100, 600].into_iter().all(is_costly) {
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

fn chance(person: Person, game: &Game, first: Direction, games: u32, rng: &mut Pcg32) -> f64 {
    let lasts = |_: &u32| {
        let options = Options {
            board: Some(game.board().values()),
            seed: Some(rng.random::<u64>().to_string()),
            ..Options::from(*game.rules())
        };
        let mut game = Game::new(options).expect("it is a board");
        game.step(first) && person.play(&mut game, HORIZON, rng)
    };
    (0..games).filter(lasts).count() as f64 / f64::from(games)
}

fn is_top_moment_costly(
    Reviewed { game, review, .. }: &Reviewed,
    reference: &mut Reference,
) -> bool {
    let (mut replay, mut costs) = (Replay::new(game.clone()), Vec::new());
    replay.seek(0);
    while let Some(played) = replay.next_direction() {
        costs.push(reference.given_away(replay.game().board(), played));
        replay.step();
    }
    let costlier = |top: &usize| costs.iter().filter(|&&cost| cost > costs[top - 1]).count();
    review.moments.first().is_some_and(|top| costlier(top) < 3)
}

fn report(reviews: &[Reviewed]) {
    let each = |figure: fn(&Reviewed) -> f64| mean(&Vec::from_iter(reviews.iter().map(figure)));
    let (moves, _) = each(|it| it.game.moves() as f64);
    let (accuracy, error) = each(|it| 100.0 * it.review.accuracy);
    println!("  {moves:.0} moves a game; accuracy {accuracy:.1}% ± {error:.1}");

    let moves = || reviews.iter().flat_map(|it| &it.review.moves);
    share("marked moves", moves().map(|it| it.moment.is_some()));
    let faults = moves().filter_map(|it| Some(it.moment.as_ref()?.fault));
    share(
        "of those, with no concrete reason",
        faults.map(|fault| fault == Fault::Order),
    );
    let is_late = |it: &Reviewed| Some(it.review.moments.first()? + 2 > it.review.moves.len());
    share(
        "top moment in the last two moves",
        reviews.iter().filter_map(is_late),
    );
    let is_found = |it: &Reviewed| {
        Some(it.plant?).map(|plant| it.review.moments.iter().take(2).any(|&it| it == plant))
    };
    share(
        "plant among the first two moments",
        reviews.iter().filter_map(is_found),
    );

    // Only a lost game tells whether its last moves lasted.
    let outcomes = reviews
        .iter()
        .filter(|it| it.game.is_over())
        .flat_map(|it| {
            let GameReview { moves, horizon, .. } = &it.review;
            let outcome = move |(index, each): (usize, &MoveReview)| {
                (each.chance, index + horizon < moves.len())
            };
            moves.iter().enumerate().map(outcome)
        });
    for tenths in [0..2, 2..5, 5..8, 8..11] {
        let within = outcomes
            .clone()
            .filter(|(said, _)| tenths.contains(&((said * 10.0) as u8)));
        let (said, lasted): (Vec<_>, Vec<_>) = within
            .map(|(said, lasted)| (said, f64::from(lasted)))
            .unzip();
        if !said.is_empty() {
            println!(
                "  said {:.0}%, lasted {:.0}%",
                100.0 * mean(&said).0,
                100.0 * mean(&lasted).0
            );
        }
    }
}

fn share(name: &str, outcomes: impl Iterator<Item = bool>) {
    let outcomes = Vec::from_iter(outcomes.map(|is_so| 100.0 * f64::from(is_so)));
    if !outcomes.is_empty() {
        let (share, error) = mean(&outcomes);
        println!("  {name}: {share:.1}% ± {error:.1}, of {}", outcomes.len());
    }
}
