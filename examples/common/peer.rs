//! Times the console program of ziap/2048-ai, at its budget of 2^15. It needs a POSIX shell.

use std::process::Command;
use std::sync::Mutex;

use crate::common::quit;

pub struct Peer {
    program: String,
    /// Its moves, and its seconds of processor time.
    totals: Mutex<(f64, f64)>,
}

impl Peer {
    pub fn new(program: String) -> Self {
        let totals = Mutex::default();
        Self { program, totals }
    }

    pub fn play(&self, seed: usize) {
        // It reports time by the clock on the wall. `times` gives processor time, as we measure our own.
        let script = format!("\"$0\" --iter 1 --threads 1 --budget 32768 --seed {seed} && times");
        let output = Command::new("sh")
            .args(["-c", &script, &self.program])
            .output();
        let text = output.map_or(String::new(), |o| String::from_utf8_lossy(&o.stdout).into());
        let (moves, seconds) =
            read(&text).unwrap_or_else(|| quit("--peer did not run, or printed no speed"));
        eprintln!("peer: {moves:.0} moves, {seconds:.2} s");
        let mut totals = self.totals.lock().unwrap();
        *totals = (totals.0 + moves, totals.1 + seconds);
    }

    pub fn speed(&self) -> f64 {
        let (moves, seconds) = *self.totals.lock().unwrap();
        moves / seconds
    }
}

/// Reads `669.1 moves/s | 14.2s cpu time`, and a last line such as `0m14.1s 0m0.1s`.
fn read(text: &str) -> Option<(f64, f64)> {
    let numbers = |line: &str| -> Vec<f64> {
        let pieces = line.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
        pieces.filter_map(|piece| piece.parse().ok()).collect()
    };
    let reported = numbers(text.lines().rfind(|line| line.contains("moves/s"))?);
    match (&reported[..], &numbers(text.lines().last()?)[..]) {
        ([speed, wall], [minutes, seconds, ..]) => Some((speed * wall, minutes * 60.0 + seconds)),
        _ => None,
    }
}
