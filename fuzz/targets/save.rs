//! A save's payload.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::Game;
use twenty48_fuzz::{check, records, seal, seed, unseal};

fuzz_target!(init: seed("save", records("t48g").map(unseal)), |payload: &[u8]| {
    check(Game::from_save(&seal("t48g", payload)));
});
