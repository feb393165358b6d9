//! The original game's JSON.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::Game;
use twenty48_fuzz::{check, seed};

const SAMPLES: [&str; 3] = [
    include_str!("../../tests/fixtures/original-save.json"),
    r#"{"gameState":"{\"grid\":{\"cells\":[[{\"value\":2},null],[null,null]]},\"score\":0}"}"#,
    r#"'{\"grid\":{\"cells\":[[{\"value\":\"4\"},null],[null,null]]},\"score\":8}'"#,
];

fuzz_target!(init: seed("original", SAMPLES), |text: &[u8]| check(Game::load(text)));
