//! What the benchmark and the tuner share: arguments, self-play and threads.
#![allow(dead_code)]

use std::str::FromStr;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use twenty48::coach::{Coach, Effort};
use twenty48::{Game, Mode, Options};

/// The value after `--name`.
pub fn argument<T: FromStr>(name: &str) -> Option<T> {
    let value = std::env::args().skip_while(|each| each != name).nth(1)?;
    Some(
        value
            .parse()
            .unwrap_or_else(|_| quit(&format!("{name} cannot be {value}"))),
    )
}

pub fn quit(message: &str) -> ! {
    eprintln!("{message}");
    std::process::exit(2)
}

/// What to play.
#[derive(Clone, Copy)]
pub struct Course {
    pub mode: Mode,
    pub side: Option<usize>,
    pub effort: Effort,
    /// Start classic games from fixed late positions: this many tiles, each half the one before.
    pub late: Option<usize>,
    /// The first of those.
    pub top: u64,
    /// Stop at this tile.
    pub until: u64,
}

impl Course {
    pub fn from_arguments() -> Self {
        let effort: String = argument("--effort").unwrap_or("quick".into());
        let mode: String = argument("--mode").unwrap_or("classic".into());
        let late = argument("--late");
        let top = argument("--top").unwrap_or(8192);
        Self {
            mode: Mode::from_name(&mode)
                .unwrap_or_else(|| quit("--mode is classic, cascade or twos")),
            side: argument("--size"),
            effort: (Effort::from_name(&effort).or(effort.parse().ok().map(Effort::Scaled)))
                .unwrap_or_else(|| {
                    quit("--effort is quick, normal, deep or a number of positions")
                }),
            late,
            top,
            until: argument("--until").unwrap_or(if late.is_some() { top * 2 } else { u64::MAX }),
        }
    }

    pub fn play(&self, coach: &mut Coach, seed: String) -> Game {
        let options = Options {
            mode: self.mode,
            rows: self.side,
            cols: self.side,
            seed: Some(seed),
            board: self.late.map(|tiles| late_position(tiles, self.top)),
            ..Options::default()
        };
        let mut game = Game::new(options).unwrap_or_else(|error| quit(&error.to_string()));
        while game.board().largest_tile() < self.until
            && let Some(best) = coach
                .analyse(game.board(), game.rules(), self.effort)
                .first()
        {
            game.step(best.direction);
        }
        game
    }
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

/// `work(0)` to `work(count - 1)`, on `--threads` threads.
pub fn in_parallel<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..argument("--threads").unwrap_or(1) {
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
