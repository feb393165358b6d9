//! Measures the coach on 3×3 against perfect play.

mod common;

use std::num::NonZeroUsize;

use clap::Parser;
use common::{SelfPlay, coach, mean, quit};
use twenty48::coach::tools::Reference;

/// Adds up the exact points that the coach's moves give away in a game of 3×3. It needs 1.5 GB
#[derive(Parser)]
#[command(name = "regret")]
struct Arguments {
    #[command(flatten)]
    self_play: SelfPlay,
    /// Games to play
    #[arg(long, default_value = "100")]
    games: NonZeroUsize,
    /// Play without the table
    #[arg(long)]
    search_only: bool,
}

fn main() {
    let Arguments {
        mut self_play,
        games,
        search_only,
    } = Arguments::parse();
    if *self_play.course.size.get_or_insert(3) != 3 || self_play.late.is_some() {
        quit("it plays only whole games of 3×3");
    }
    let mut coach = coach(search_only);
    let mut reference = Reference::new(self_play.course.start(String::new(), None).rules());
    let (mut perfect, mut given_away) = (Vec::new(), Vec::new());
    for index in 0..games.get() {
        let mut points = 0.0;
        self_play.watch(&mut coach, format!("report-{index}"), |game, played| {
            points += reference.given_away(game.board(), played);
            perfect.extend((game.moves() == 0).then(|| reference.best(game.board())));
        });
        eprintln!("game {} of {games}: {points:.1} points", index + 1);
        given_away.push(points);
    }
    let ((perfect, _), (points, error)) = (mean(&perfect), mean(&given_away));
    println!(
        "perfect play expects {perfect:.1}; the coach gives away {points:.1} ± {error:.1}, or {:.2}%",
        100.0 * points / perfect
    );
}
