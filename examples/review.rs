//! Checks the review against play-outs, which know nothing of its marks. `docs/review.md` has the results.

mod common;

use std::num::NonZeroUsize;

use clap::Parser;
use common::{Course, in_parallel};
use twenty48::coach::{Coach, Effort, Mark};
use twenty48::{Direction, Game, Options};

/// Weaker than the review's own search, so that the two can disagree.
const PLAYER: Effort = Effort::Scaled(2000);
const PLAY_OUT: Effort = Effort::Scaled(150);
const HORIZON: usize = 50;
const PLAY_OUTS: usize = 200;
/// A planted move is costly if it loses this many more of them than the engine's move.
const COSTLY: usize = 30;

/// Plants weak moves in the coach's games, and counts how many of the costly ones the review marks
#[derive(Parser)]
#[command(name = "review")]
struct Arguments {
    #[command(flatten)]
    course: Course,
    /// Games to play
    #[arg(long, default_value = "10")]
    games: NonZeroUsize,
    /// A name for the seeds. The tuner's start with "tune", so it has never seen the default's
    #[arg(long, value_name = "NAME", default_value = "report")]
    seeds: String,
    /// Games to play at once
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
}

/// How many of `count` play-outs are lost within the horizon.
fn losses(coach: &mut Coach, game: &Game, first: Direction, seeds: &str, count: usize) -> usize {
    let mut is_lost = |index: &usize| {
        let (board, seed) = (
            Some(game.board().values()),
            Some(format!("{seeds}-{index}")),
        );
        let mut game = Game::new(Options {
            board,
            seed,
            ..Options::from(*game.rules())
        })
        .unwrap();
        game.step(first);
        (1..HORIZON).any(|_| {
            let ranked = coach.analyse(game.board(), game.rules(), PLAY_OUT);
            !ranked.first().is_some_and(|best| game.step(best.direction))
        })
    };
    (0..count).filter(&mut is_lost).count()
}

fn main() {
    let Arguments {
        course,
        games,
        seeds,
        threads,
    } = Arguments::parse();
    let until = course.until.unwrap_or(u64::MAX);
    let results = in_parallel(threads, games.get(), |index| {
        let mut game = course.start(format!("{seeds}-{index}"), None);
        let (mut coach, mut own, mut costly) = (Coach::new(), Vec::new(), Vec::new());
        while game.board().largest_tile() < until && !game.is_over() {
            let ranked = coach.analyse(game.board(), game.rules(), PLAYER);
            let (best, moves) = (ranked[0].direction, game.moves() as usize);
            own.extend(
                coach
                    .review(game.board(), game.rules(), best)
                    .map(|review| review.mark),
            );
            if moves.is_multiple_of(10) && ranked.len() > 1 {
                let planted = ranked[1 + moves / 10 % (ranked.len() - 1)].direction;
                // A few play-outs of their own pass over the many plants that are harmless.
                if losses(&mut coach, &game, planted, "first", 20) > 1
                    && losses(&mut coach, &game, planted, "second", PLAY_OUTS)
                        >= losses(&mut coach, &game, best, "second", PLAY_OUTS) + COSTLY
                {
                    costly.extend(
                        coach
                            .review(game.board(), game.rules(), planted)
                            .map(|review| review.mark),
                    );
                }
            }
            game.step(best);
        }
        eprintln!(
            "game {} of {games}: {} moves, {} costly plants",
            index + 1,
            own.len(),
            costly.len()
        );
        [own, costly]
    });
    for (kind, name) in ["the engine's own moves", "costly planted moves"]
        .iter()
        .enumerate()
    {
        let marks: Vec<Mark> = results.iter().flat_map(|both| both[kind].clone()).collect();
        let share = |least| {
            100.0 * marks.iter().filter(|&&mark| mark >= least).count() as f64 / marks.len() as f64
        };
        println!(
            "{} of {name}: {:.2}% marked, {:.2}% as blunders",
            marks.len(),
            share(Mark::Mistake),
            share(Mark::Blunder)
        );
    }
}
