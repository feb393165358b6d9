//! The records of an old 2048verse replay.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::Game;
use twenty48_fuzz::{check, seed};

const SAMPLES: [&str; 3] = ["_(!äfC", ":4x4(!äf\r\nC ", "_3x3 $ä"];

fuzz_target!(init: seed("old_verse", SAMPLES), |records: &[u8]| {
    check(Game::load(&[b"replay", records].concat()));
});
