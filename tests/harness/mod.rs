//! A browser for libraries to run in: two stores, and tabs whose every request waits until it is let through.
#![allow(dead_code, unused_imports)]

mod device;
mod stores;
mod tab;

pub use stores::{Stores, apply};
pub use tab::{Request, Tab};

use twenty48::Game;
use twenty48::collection::{Catalogue, Export, Merge};
use twenty48::library::Amendment;

pub fn export(catalogue: &Catalogue) -> String {
    let mut export = Export::default();
    std::iter::from_fn(|| export.step(catalogue)).collect()
}

pub fn games_in(file: &str) -> Vec<Game> {
    let rests = file.split(r#""save": ""#).skip(1);
    let saves = rests.filter_map(|rest| rest.split('"').next());
    saves.map(|save| Game::from_save(save).unwrap()).collect()
}

/// The games that a file adds or takes further, and what to store for that.
pub fn merge(catalogue: &Catalogue, file: &str) -> (usize, Vec<Amendment>) {
    let mut merge = Merge::new(file.as_bytes()).unwrap();
    while merge.step(catalogue).unwrap() {}
    (
        merge.count(),
        std::iter::from_fn(|| merge.amendment(catalogue)).collect(),
    )
}
