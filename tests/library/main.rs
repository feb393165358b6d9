//! What a library does for a player, one behaviour a test. The simulator tries the orders and the failures.
#![cfg(feature = "collection")]

mod choice;
mod clock;
#[path = "../common/mod.rs"]
mod common;
mod daily;
mod export;
mod formats;
mod friends;
#[path = "../harness/mod.rs"]
mod harness;
mod imports;
mod learning;
mod listing;
mod moving;
mod occasions;
mod page;
mod records;
mod settings;
mod storage;
