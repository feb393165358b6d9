//! Compares an effort with `quick` where hints are wanted: in late positions that have gone wrong.
//! `docs/coach.md` has the method and the results.

mod common;

use common::{Course, argument, in_parallel, mean};
use twenty48::coach::{Coach, Effort};
use twenty48::{Game, Options};

/// The player who gets into trouble.
const WEAK: Effort = Effort::Scaled(100);
/// The moves that the coach has to last.
const RESCUED: u64 = 40;

fn main() {
    let course = Course::from_arguments();
    let games = argument("--games").unwrap_or(100);
    let seeds: String = argument("--seeds").unwrap_or("report".into());
    let losses = in_parallel(games, |index| {
        let mut coach = Coach::new();
        let start = before_loss(&mut coach, course, format!("{seeds}-{index}"));
        let losses =
            [Effort::Quick, course.effort].map(|effort| loses(&mut coach, start.clone(), effort));
        eprintln!("position {} of {games}: lost {losses:?}", index + 1);
        losses.map(|lost| 100.0 * f64::from(lost))
    });
    let column = |of: fn(&[f64; 2]) -> f64| {
        let (mean, error) = mean(&losses.iter().map(of).collect::<Vec<_>>());
        format!("{mean:.1}% ± {error:.1}")
    };
    println!("quick loses {}", column(|[quick, _]| *quick));
    println!("{:?} loses {}", course.effort, column(|[_, other]| *other));
    println!("difference {}", column(|[quick, other]| quick - other));
}

/// A new game, with new tiles, from `--rewind` moves before the weak player's loss.
fn before_loss(coach: &mut Coach, course: Course, seed: String) -> Game {
    let weak = Course {
        effort: WEAK,
        ..course
    };
    let mut lost = weak.play(coach, format!("weak-{seed}"));
    for _ in 0..argument("--rewind").unwrap_or(12) {
        lost.undo();
    }
    let options = Options {
        seed: Some(seed),
        board: Some(lost.board().values()),
        ..Options::default()
    };
    Game::new(options).expect("a played board is allowed")
}

fn loses(coach: &mut Coach, mut game: Game, effort: Effort) -> bool {
    while game.moves() < RESCUED
        && let Some(best) = coach.analyse(game.board(), game.rules(), effort).first()
    {
        game.step(best.direction);
    }
    game.is_over()
}
