//! Importing an export file. None of it is public API.

use wasm_bindgen::prelude::*;

use super::catalogue::{Catalogue, json};
use super::coded_error;
use super::import::{decode, read_up_to};
use crate::collection::{self, BackupError, LONGEST_BACKUP};

/// The merging of an export file into a catalogue.
#[wasm_bindgen]
pub struct Merge(collection::Merge);

#[wasm_bindgen]
impl Merge {
    /// Starts on a file.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] source: JsValue,
    ) -> Result<Merge, JsValue> {
        let file = read_up_to(&source, LONGEST_BACKUP, || refusal(BackupError::TooLong))?;
        let merge = collection::Merge::from_decoded(decode(&file));
        merge.map(Self).map_err(refusal)
    }

    /// Merges one more game, and says whether there is more to do.
    pub fn step(&mut self, catalogue: &Catalogue) -> Result<bool, JsValue> {
        self.0.step(&catalogue.0).map_err(refusal)
    }

    /// The next amendment, until there are no more.
    pub fn amendment(&mut self, catalogue: &Catalogue) -> Option<String> {
        Some(json(&self.0.amendment(&catalogue.0)?))
    }

    /// The games that it adds or takes further.
    #[wasm_bindgen(getter)]
    pub fn count(&self) -> usize {
        self.0.count()
    }
}

/// Whether this is an export file, whole or damaged, and so no single game.
#[wasm_bindgen(js_name = isExport)]
pub fn is_export(bytes: &[u8]) -> bool {
    decode(bytes).is_some_and(|text| crate::text::is_export(&text))
}

fn refusal(cause: BackupError) -> JsValue {
    coded_error(&cause, cause.facts())
}
