//! Checks the coach's chances against fresh play-outs.

mod common;

use std::num::NonZeroUsize;

use clap::Parser;
use common::{Batch, effort, learned_coach, mean};
use twenty48::coach::{Coach, Effort};
use twenty48::{Board, Direction, Game, Options};

/// The ranges of chance that are checked apart.
const BOUNDS: [f64; 8] = [0.0, 0.1, 0.3, 0.5, 0.7, 0.8, 0.9, 1.01];
const STARTS: [&str; 4] = [
    "16384 8192 1024 0/4096 2048 0 0/0 0 0 2/0 0 2 0",
    "16384 8192 4096 2048/0 0 0 512/0 0 0 0/0 0 0 2",
    "16384 8192 4096 0/1024 512 0 0/0 0 0 0/0 0 0 2",
    "32768 8192 0 0/2048 1024 0 0/512 0 0 0/0 0 0 2",
];

/// Plays out moves that the coach rated, good and bad, and sets the share won beside what it said
#[derive(Parser)]
#[command(name = "chances")]
struct Arguments {
    /// Games to take moves from. Each gives at most one move to each range of chance
    #[arg(long, default_value = "500")]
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
        let start = *Game::load(STARTS[index % STARTS.len()].as_bytes())
            .expect("it is a board")
            .board();
        let moves = sample(coach, game_on(&start, &seed), index);
        let fresh = |(number, (board, way))| {
            trial(
                coach,
                game_on(&board, &format!("{seed}-{number}")),
                way,
                effort,
            )
        };
        moves
            .into_iter()
            .enumerate()
            .filter_map(fresh)
            .collect::<Vec<_>>()
    });
    let trials = trials.concat();
    for range in BOUNDS.windows(2) {
        let within = trials
            .iter()
            .filter(|(said, _)| (range[0]..range[1]).contains(said));
        let (said, won): (Vec<_>, Vec<_>) = within
            .map(|&(said, won)| (100.0 * said, 100.0 * won))
            .unzip();
        let ((said, _), (share, error)) = (mean(&said), mean(&won));
        println!(
            "said {said:.1}%, won {share:.1}% ± {error:.1}, of {}",
            won.len()
        );
    }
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

/// Plays while there are chances, with little effort, and picks a move from each range.
fn sample(coach: &mut Coach, mut game: Game, index: usize) -> Vec<(Board, Direction)> {
    let mut ranges = vec![Vec::new(); BOUNDS.len()];
    loop {
        let ranked = coach.analyse(game.board(), game.rules(), Effort::Scaled(500));
        let Some(best) = ranked.first().filter(|best| best.chance.is_some()) else {
            break;
        };
        for verdict in &ranked {
            let range = BOUNDS.partition_point(|&bound| Some(bound) <= verdict.chance);
            ranges[range].push((*game.board(), verdict.direction));
        }
        game.step(best.direction);
    }
    let met = ranges.iter().filter(|moves| !moves.is_empty());
    met.map(|moves| moves[index * 7919 % moves.len()]).collect()
}

/// The move's chance, and 1 if the coach then makes the goal.
fn trial(coach: &mut Coach, mut game: Game, way: Direction, effort: Effort) -> Option<(f64, f64)> {
    let goal = coach.begin(game.board(), game.rules(), effort).goal()?;
    let ranked = coach.analyse(game.board(), game.rules(), effort);
    let said = ranked.iter().find(|each| each.direction == way)?.chance?;
    let is_made = |game: &Game| game.board().values().concat().contains(&goal);
    game.step(way);
    while !is_made(&game) && !game.is_over() {
        game.step(coach.analyse(game.board(), game.rules(), effort)[0].direction);
    }
    Some((said, f64::from(is_made(&game))))
}
