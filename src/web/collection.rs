//! A player's stored games, for the menu. JSON goes in and out.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::error;
use crate::collection;

/// Everything that one player has stored. It serves the menu, and is no public API.
#[wasm_bindgen]
pub struct Collection(collection::Collection);

#[wasm_bindgen]
impl Collection {
    /// Takes the stored texts, as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Result<Collection, JsValue> {
        serde_json::from_str(json)
            .map(Self)
            .map_err(|cause| error(&cause))
    }

    /// The games, the last played first, as JSON.
    pub fn list(&self) -> Result<String, JsValue> {
        json(&self.0.list())
    }

    /// The figures for each set of rules, as JSON.
    pub fn statistics(&self) -> Result<String, JsValue> {
        json(&self.0.statistics())
    }

    /// The export file's text.
    #[wasm_bindgen(js_name = toFile)]
    pub fn to_file(&self) -> String {
        self.0.export()
    }

    /// What to store to gain all that an export file holds, as JSON.
    pub fn merge(&self, file: &[u8]) -> Result<String, JsValue> {
        json(&self.0.import(file).map_err(|cause| error(&cause))?)
    }
}

fn json(value: &impl Serialize) -> Result<String, JsValue> {
    serde_json::to_string(value).map_err(|cause| error(&cause))
}
