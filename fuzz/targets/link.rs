//! The envelope, in a link or a message.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::Game;
use twenty48_fuzz::{check, records, seed};

fn link(save: &str) -> String {
    format!(
        "See https://example.org/#game={}\r\n{} and reply.",
        &save[..20],
        &save[20..]
    )
}

fuzz_target!(init: seed("link", records("t48g").map(link)), |text: &[u8]| {
    check(Game::load(text));
});
