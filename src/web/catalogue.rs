//! The `Catalogue` class. What is done with one is in `collection.rs` and `merge.rs`.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::plain::write_number;
use crate::collection::{self, Place};

/// A snapshot of one element's storage. It is no public API.
#[wasm_bindgen]
pub struct Catalogue(pub(super) collection::Catalogue);

#[wasm_bindgen]
impl Catalogue {
    /// An empty one.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(collection::Catalogue::new(write_number))
    }

    /// Takes one stored text.
    pub fn add(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "'database' | 'local' | 'memory'")] place: &str,
        key: &str,
        text: String,
    ) {
        let place = match place {
            "database" => Place::Database,
            "local" => Place::Local,
            _ => Place::Memory,
        };
        self.0.add(place, key, text);
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
