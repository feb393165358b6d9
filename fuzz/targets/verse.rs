//! A 2048verse replay.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::Game;
use twenty48_fuzz::{check, seed};

/// Two starting tiles in the top row, then Left and Down.
const SAMPLES: [&str; 2] = ["4x4-1_00000g00i001", "A title\n2x3-1_00000g\n00i001"];

fn start() {
    assert!(
        SAMPLES
            .iter()
            .all(|text| Game::load(text.as_bytes()).unwrap().moves() == 2)
    );
    seed("verse", SAMPLES);
}

fuzz_target!(init: start(), |text: &[u8]| check(Game::load(text)));
