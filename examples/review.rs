//! Checks the review against play-outs, which know nothing of its marks. `docs/review.md` has the results.

mod common;

use common::{Course, argument, in_parallel};
use twenty48::coach::{Coach, Effort, Mark};
use twenty48::{Direction, Game, Options};

/// Weaker than the review's own search, so that the two can disagree.
const PLAYER: Effort = Effort::Scaled(2000);
const PLAY_OUT: Effort = Effort::Scaled(150);
const HORIZON: usize = 50;
const PLAY_OUTS: usize = 200;
/// A planted move is costly if it loses this many more of them than the engine's move.
const COSTLY: usize = 30;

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
    let course = Course::from_arguments();
    let seeds: String = argument("--seeds").unwrap_or("report".into());
    let games = argument("--games").unwrap_or(10);
    let results = in_parallel(games, |index| {
        let (rows, cols, seed) = (course.side, course.side, Some(format!("{seeds}-{index}")));
        let mut game = Game::new(Options {
            mode: course.mode,
            rows,
            cols,
            seed,
            ..Options::default()
        })
        .unwrap();
        let (mut coach, mut own, mut costly) = (Coach::new(), Vec::new(), Vec::new());
        while game.board().largest_tile() < course.until && !game.is_over() {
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
