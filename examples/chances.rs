//! Checks the coach's chances against fresh play-outs.

mod common;

use std::num::NonZeroUsize;

use clap::Parser;
use common::{Batch, effort, learned_coach, mean};
use twenty48::coach::{Coach, Effort};
use twenty48::{Board, Direction, Game, Options};

/// The ranges of chance that are checked apart.
const BOUNDS: [f64; 8] = [0.0, 0.1, 0.3, 0.5, 0.7, 0.8, 0.9, 1.01];
/// Large tiles in each formation. Two 2s are added.
const STARTS: [&str; 10] = [
    "4096 2048 1024 0/512 0 0 0",
    "8192 4096 2048 0/1024 512 256 0",
    "16384 8192 1024 0/4096 2048 0 0",
    "16384 8192 4096 0/2048 1024 512 0",
    "16384 4096 1024 0/8192 2048 512 0",
    "4096 2048 1024 512/0 0 0 0",
    "8192 4096 2048 1024/0 0 0 512",
    "16384 8192 4096 2048/0 0 0 0",
    "16384 8192 4096 2048/0 0 0 1024",
    "16384 8192 4096 2048/0 0 512 1024",
];
/// The positions come from play that once in this many moves takes the weakest that has a chance.
const SLIPS: usize = 25;

/// What the coach said of a move, and 1 if it then made the goal.
type Trial = (f64, f64);

/// Plays out moves that the coach rated, good and bad, and sets the share won beside what it said
#[derive(Parser)]
#[command(name = "chances")]
struct Arguments {
    /// Games to take moves from. Each gives its first move, and one from some range of chance
    #[arg(long, default_value = "800")]
    games: NonZeroUsize,
    /// The work for each move: quick, normal, deep or a number of positions
    #[arg(long, default_value = "quick", value_parser = effort)]
    effort: Effort,
    #[command(flatten)]
    batch: Batch,
}

fn main() {
    let Arguments {
        games,
        effort,
        batch,
    } = Arguments::parse();
    let trials = batch.run(games, |index, seed| {
        let coach = &mut learned_coach();
        let start = format!("{}/0 0 0 2/0 0 2 0", STARTS[index % STARTS.len()]);
        let start = *Game::load(start.as_bytes()).expect("it is a board").board();
        let first = trial(
            coach,
            game_on(&start, &format!("{seed}-first")),
            None,
            effort,
        );
        let later = sample(coach, game_on(&start, &seed), index / STARTS.len());
        let fresh = |board| game_on(&board, &format!("{seed}-later"));
        let later = later.and_then(|(board, way)| trial(coach, fresh(board), Some(way), effort));
        [first, later]
    });
    for (index, start) in STARTS.iter().enumerate() {
        for (kind, name) in ["first", "later"].into_iter().enumerate() {
            let own = trials.iter().skip(index).step_by(STARTS.len());
            report(
                &format!("{start}, {name}"),
                own.filter_map(|both| both[kind]),
            );
        }
    }
    for range in BOUNDS.windows(2) {
        let later = trials.iter().filter_map(|[_, later]| *later);
        let within = later.filter(|(said, _)| (range[0]..range[1]).contains(said));
        report(&format!("later, from {}", range[0]), within);
    }
}

fn report(name: &str, trials: impl Iterator<Item = Trial>) {
    let percents = trials.map(|(said, won)| (100.0 * said, 100.0 * won));
    let (said, won): (Vec<_>, Vec<_>) = percents.unzip();
    let ((said, _), (share, error), count) = (mean(&said), mean(&won), won.len());
    println!("{name}: said {said:.1}%, won {share:.1}% ± {error:.1}, of {count}");
}

fn game_on(board: &Board, seed: &str) -> Game {
    let (board, seed) = (Some(board.values()), Some(seed.into()));
    Game::new(Options {
        board,
        seed,
        ..Options::default()
    })
    .expect("it is a board")
}

/// Plays carelessly while there are chances, and picks a move from one of the ranges that it met.
fn sample(coach: &mut Coach, mut game: Game, round: usize) -> Option<(Board, Direction)> {
    let mut ranges = vec![Vec::new(); BOUNDS.len()];
    let goal = coach
        .begin(game.board(), game.rules(), Effort::Quick)
        .goal()?;
    while !game.is_over() && !has(&game, goal) {
        let ranked = coach.analyse(game.board(), game.rules(), Effort::Scaled(500));
        let rated = Vec::from_iter(ranked.iter().filter(|each| each.chance.is_some()));
        for verdict in &rated {
            let range = BOUNDS.partition_point(|&bound| Some(bound) <= verdict.chance);
            ranges[range].push((*game.board(), verdict.direction));
        }
        let slip = rated
            .last()
            .filter(|_| (game.moves() as usize + round).is_multiple_of(SLIPS));
        game.step(slip.map_or(ranked[0].direction, |it| it.direction));
    }
    ranges.retain(|moves| !moves.is_empty());
    let moves = ranges.get(round % ranges.len().max(1))?;
    Some(moves[round * 7919 % moves.len()])
}

/// Makes this move, or the coach's own, and lets the coach play on.
fn trial(
    coach: &mut Coach,
    mut game: Game,
    way: Option<Direction>,
    effort: Effort,
) -> Option<Trial> {
    let goal = coach.begin(game.board(), game.rules(), effort).goal()?;
    let ranked = coach.analyse(game.board(), game.rules(), effort);
    let played = ranked
        .iter()
        .find(|each| way.is_none_or(|way| each.direction == way))?;
    let said = played.chance?;
    game.step(played.direction);
    while !has(&game, goal) && !game.is_over() {
        game.step(coach.analyse(game.board(), game.rules(), effort)[0].direction);
    }
    Some((said, f64::from(has(&game, goal))))
}

fn has(game: &Game, tile: u64) -> bool {
    game.board().values().concat().contains(&tile)
}
