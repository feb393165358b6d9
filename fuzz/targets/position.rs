//! A typed position, or GNOME 2048's save.
#![no_main]

use libfuzzer_sys::fuzz_target;
use twenty48::Game;
use twenty48_fuzz::{check, seed};

const SAMPLES: [&[u8]; 13] = [
    b"x x x 2\n2 4 8 16   Score: 36\n\n2 2\n4 4",
    b"+--+--+\n| 2|1k|\n+--+--+\n|  | 4|",
    b"   2        4\n        8    \n   2    2    2",
    b"board = {{2, None}, {4.0, 8e0}};",
    b"Code: a621/4300/0000/0001",
    b"2 2 . / . 4 .",
    b"> # 2 #\n> 4 # 8 # last",
    b"2 3\n2 0 4\n0 8 0\n12\n",
    b"My game\r\n\r\n2\t\t1,024\r\n\t8\t\r\nScore: 12",
    b"| 2 | 4 |\n|---|---|\n|   | 8 |",
    b"[[2, 0], [0, 1073741824]]",
    "２，４\n０，１６".as_bytes(),
    b"\xff\xfe2\0 \x004\0\n\x000\0 \08\0",
];

fuzz_target!(init: seed("position", SAMPLES), |text: &[u8]| check(Game::load(text)));
