//! Adds the rules of Learn's path to a simulated beginner, a chapter at a time, and measures what each is worth.
//!
//! ```sh
//! cargo run --release --example path
//! ```
//!
//! The beginner starts with random moves. Each rule narrows the moves down, and chance picks among the rest.
//! No rule looks further than the next move, or uses the coach.

mod common;

use std::num::NonZeroUsize;

use clap::Parser;
use common::{Batch, mean};
use rand::RngExt;
use rand_pcg::Pcg32;
use twenty48::Direction::{self, Down, Left, Right, Up};
use twenty48::{Board, Game, MergeRule, Options, Preview};

#[derive(Parser)]
struct Arguments {
    /// The games for each line of the table
    #[arg(long, default_value = "1000")]
    games: NonZeroUsize,
    #[command(flatten)]
    batch: Batch,
}

/// How much it likes a move. The first rule that tells two moves apart decides between them.
type Rule = fn(&Board, Direction) -> u64;

const CHAPTERS: [&str; 5] = ["none", "basics", "corner", "chain", "trouble"];
/// In order of precedence, each with the index of its chapter.
const RULES: [(usize, Rule); 8] = [
    (4, cannot_end_the_game),
    (2, keeps_the_corner),
    (2, is_a_safe_direction),
    (4, cannot_force_down),
    (3, builds_the_chain),
    (3, lines_up_a_merge),
    (1, merges_most),
    (2, goes_towards_the_corner),
];

fn slide(board: &Board, way: Direction) -> Preview {
    board.slide(way, MergeRule::Once)
}

/// "Look for a merge before every move, and take the largest you can."
fn merges_most(board: &Board, way: Direction) -> u64 {
    slide(board, way).gained
}

/// "Keep your largest tile in one corner."
fn keeps_the_corner(board: &Board, way: Direction) -> u64 {
    let slid = slide(board, way).board;
    u64::from(1 << slid.exponents()[0] == slid.largest_tile())
}

/// "Moving left or up can never pull it out." "When your top row is full, you have three safe moves."
fn is_a_safe_direction(board: &Board, way: Direction) -> u64 {
    match way {
        Left | Up => 2,
        Right => 1 + u64::from(slide(board, way).board.exponents()[..4] == board.exponents()[..4]),
        Down => 0,
    }
}

fn goes_towards_the_corner(_: &Board, way: Direction) -> u64 {
    u64::from(matches!(way, Left | Up))
}

/// "Keep your large tiles in order along your edge": the top row, read from the corner, should grow.
fn builds_the_chain(board: &Board, way: Direction) -> u64 {
    let slid = slide(board, way).board;
    (slid.exponents()[..4].iter()).fold(0, |sum, &exponent| 32 * sum + u64::from(exponent))
}

/// "Look one move ahead, and pick the move that lines up your next merge."
fn lines_up_a_merge(board: &Board, way: Direction) -> u64 {
    let slid = slide(board, way);
    slid.gained + merges_most(&slid.board, Left).max(merges_most(&slid.board, Up))
}

/// Whether a new 2 or 4 could block all these directions after the move.
fn may_block(board: &Board, way: Direction, ways: &[Direction]) -> bool {
    let rows = slide(board, way).board.values();
    let blocks = |cell: usize, tile| {
        let mut rows = rows.clone();
        rows[cell / 4][cell % 4] = tile;
        let next = Board::from_values(&rows).expect("it has only tiles");
        ways.iter().all(|&way| !slide(&next, way).moved)
    };
    (0..16).any(|cell| rows[cell / 4][cell % 4] == 0 && (blocks(cell, 2) || blocks(cell, 4)))
}

/// "Think about where the new tile could land, and make the safer move."
fn cannot_end_the_game(board: &Board, way: Direction) -> u64 {
    u64::from(!may_block(board, way, &Direction::ALL))
}

/// "Moving down is your last resort, so check that a new tile can't force it."
fn cannot_force_down(board: &Board, way: Direction) -> u64 {
    u64::from(!may_block(board, way, &[Left, Right, Up]))
}

/// The largest tile of one game, played by the rules up to this chapter.
fn play(chapter: usize, seed: String, rng: &mut Pcg32) -> u64 {
    let options = Options {
        seed: Some(seed),
        ..Options::default()
    };
    let mut game = Game::new(options).expect("only the seed is set");
    while !game.is_over() && game.board().largest_tile() < 2048 {
        let (board, mut ways) = (game.board(), Direction::ALL.to_vec());
        ways.retain(|&way| slide(board, way).moved);
        for (_, rule) in RULES.iter().filter(|it| it.0 <= chapter) {
            let most = ways.iter().map(|&way| rule(board, way)).max();
            ways.retain(|&way| Some(rule(board, way)) == most);
        }
        game.step(ways[rng.random_range(0..ways.len())]);
    }
    game.board().largest_tile()
}

fn main() {
    let Arguments { games, batch } = Arguments::parse();
    println!("| Up to chapter | 128 | 512 | 1024 | 2048 |\n|---|---|---|---|---|");
    for (chapter, name) in CHAPTERS.into_iter().enumerate() {
        let game = |index, seed| play(chapter, seed, &mut Pcg32::new(index as u64, 0));
        let tiles = batch.run(games, game);
        let shares = [128, 512, 1024, 2048].map(|goal| {
            let made = Vec::from_iter(tiles.iter().map(|&tile| f64::from(tile >= goal)));
            let (share, error) = mean(&made);
            format!("{:.1}% ± {:.1}", 100.0 * share, 100.0 * error)
        });
        println!("| {name} | {} |", shares.join(" | "));
    }
}
