//! What the examples share: arguments, self-play and threads.
#![allow(dead_code)]

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use twenty48::coach::{Coach, Effort, Table};
use twenty48::{Direction, Game, Mode, Options};

pub fn quit(message: &str) -> ! {
    eprintln!("{message}");
    std::process::exit(2)
}

/// A coach with all its tables.
pub fn learned_coach() -> Coach {
    let mut coach = Coach::new();
    for table in Table::ALL {
        (coach.learn(table.bundled())).unwrap_or_else(|error| quit(&error.to_string()));
    }
    coach
}

/// A coach with all its tables, or with none.
pub fn coach(search_only: bool) -> Coach {
    match search_only {
        true => Coach::new(),
        false => learned_coach(),
    }
}

/// How a measure's games are seeded, and shared out.
#[derive(Args)]
pub struct Batch {
    /// A name for the seeds. No tuning has used the default
    #[arg(long, value_name = "NAME", default_value = "report")]
    seeds: String,
    /// Games to play at once
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
}

impl Batch {
    /// The results in order. `work` gets each game's index and seed.
    pub fn run<T: Send>(
        &self,
        games: NonZeroUsize,
        work: impl Fn(usize, String) -> T + Sync,
    ) -> Vec<T> {
        let seeded = |index| work(index, format!("{}-{index}", self.seeds));
        in_parallel(self.threads, games.get(), seeded)
    }
}

/// What to play.
#[derive(Args)]
pub struct Course {
    /// The rules
    #[arg(long, default_value = "classic", value_parser = modes())]
    mode: Mode,
    /// The side of a square board, from 2 to 8 [default: the mode's]
    #[arg(long, value_name = "SIDE")]
    pub size: Option<usize>,
    /// Stop each game at this tile
    #[arg(long, value_name = "TILE")]
    pub until: Option<u64>,
}

impl Course {
    pub fn start(&self, seed: String, board: Option<Vec<Vec<u64>>>) -> Game {
        let options = Options {
            mode: self.mode,
            rows: self.size,
            cols: self.size,
            seed: Some(seed),
            board,
            ..Options::default()
        };
        Game::new(options).unwrap_or_else(|error| quit(&error.to_string()))
    }
}

/// How the coach plays a course.
#[derive(Args)]
pub struct SelfPlay {
    #[command(flatten)]
    pub course: Course,
    /// The work for each move: quick, normal, deep or a number of positions
    #[arg(long, default_value = "quick", value_parser = effort)]
    effort: Effort,
    /// Start with this many tiles in order, each half the one before, and stop at twice the first
    #[arg(long, value_name = "TILES")]
    pub late: Option<usize>,
    /// The first of the tiles of --late
    #[arg(long, value_name = "TILE", default_value_t = 8192)]
    top: u64,
}

impl SelfPlay {
    /// The tile at which a game stops.
    pub fn goal(&self) -> u64 {
        let doubled = self.late.map(|_| self.top.saturating_mul(2));
        self.course.until.or(doubled).unwrap_or(u64::MAX)
    }

    pub fn play(&self, coach: &mut Coach, seed: String) -> Game {
        self.watch(coach, seed, |_, _| {})
    }

    /// `before_move` sees each position with the move that is about to be played.
    pub fn watch(
        &self,
        coach: &mut Coach,
        seed: String,
        mut before_move: impl FnMut(&Game, Direction),
    ) -> Game {
        let board = self.late.map(|tiles| late_position(tiles, self.top));
        let mut game = self.course.start(seed, board);
        while game.board().largest_tile() < self.goal()
            && let Some(best) = coach
                .analyse(game.board(), game.rules(), self.effort)
                .first()
        {
            before_move(&game, best.direction);
            game.step(best.direction);
        }
        game
    }
}

fn modes() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(Mode::ALL.iter().map(|mode| mode.name()))
        .try_map(|name| Mode::from_name(&name).ok_or("there is no such mode"))
}

pub fn effort(text: &str) -> Result<Effort, &'static str> {
    Effort::from_name(text)
        .or(text.parse().ok().map(Effort::Scaled))
        .ok_or("it must be quick, normal, deep or a number of positions")
}

/// The large tiles wind along the rows from the top, and a 2 waits in the far corner.
fn late_position(tiles: usize, top: u64) -> Vec<Vec<u64>> {
    let mut board = vec![vec![0; 4]; 4];
    for index in 0..tiles.min(12) {
        board[index / 4][if index / 4 == 1 { 7 - index } else { index % 4 }] = top >> index;
    }
    board[3][3] = 2;
    board
}

/// The results of `work(0)` to `work(count - 1)`, in that order.
pub fn in_parallel<T: Send>(
    threads: NonZeroUsize,
    count: usize,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..threads.get() {
            scope.spawn(|| {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                for index in indices.take_while(|&index| index < count) {
                    let result = work(index);
                    results.lock().unwrap().push((index, result));
                }
            });
        }
    });
    let mut results = results.into_inner().unwrap();
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// The mean, and its standard error.
pub fn mean(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0).max(1.0) / count).sqrt())
}
