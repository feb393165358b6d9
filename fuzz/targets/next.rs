//! A 2048next replay, as a file and as text.
#![no_main]

use base64::prelude::*;
use libfuzzer_sys::fuzz_target;
use twenty48::Game;
use twenty48_fuzz::{check, seed};

/// Two tiles, then Left, an undo, Down, a rule set and the end. The last four bytes stand for the checksum.
const SAMPLE: &[u8] = b"\x44\x01\x02\x05\x00\x01\x17\x10\x80\x05\x02\x20\x83\x02\x04pow2\x84....";

/// No starting tiles, but a whole board, and then Left.
const FROM_BOARD: &[u8] = b"\x22\x00\x00\x82\x63\x00\x00\x0f\x10\x84....";

fn file(body: &[u8]) -> Vec<u8> {
    [b"RPL1", body].concat()
}

fn start() {
    assert_eq!(Game::load(&file(SAMPLE)).unwrap().moves(), 1);
    seed("next", [SAMPLE, FROM_BOARD]);
}

fuzz_target!(init: start(), |body: &[u8]| {
    check(Game::load(&file(body)));
    let text = format!("REPLAY_v1RPL_B64_{}", BASE64_STANDARD.encode(file(body)));
    check(Game::load(text.as_bytes()));
});
