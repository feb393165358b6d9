//! The coach's ranking of a position, from outside.
#![cfg(feature = "coach")]

#[path = "../common/mod.rs"]
mod common;
mod exact;
mod ranking;
mod strength;
mod survival;
mod tables;
#[cfg(feature = "training")]
mod tools;

use std::cell::RefCell;

use twenty48::coach::{Coach, Table};

thread_local! {
    static LEARNED: RefCell<Coach> = RefCell::new(learned());
}

/// A position of the endgame table's.
const LATE: &str = "16384 8192 1024 0/4096 2048 512 0/0 0 0 2/0 0 2 0";

fn learned() -> Coach {
    let mut coach = Coach::new();
    for &table in Table::ALL {
        assert_eq!(coach.learn(table.bundled()), Ok(table));
    }
    coach
}
