//! The export file: writing one, and merging one in. None of it is public API.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::catalogue::Catalogue;
use super::import::{Source, decode, read_up_to};
use super::refusal::backup_error;
use crate::collection::{self, BackupError, LONGEST_BACKUP};
use crate::library::Amendment;
use crate::web::to_js;

/// Writes an export file, a game at a time.
#[wasm_bindgen]
pub struct Export(collection::Export);

#[wasm_bindgen]
impl Export {
    /// The file is partial if the database could not be read.
    #[wasm_bindgen(constructor)]
    pub fn new(is_partial: bool) -> Self {
        Self(match is_partial {
            true => collection::Export::partial(),
            false => collection::Export::default(),
        })
    }

    /// The next part of the file, until there are no more.
    pub fn step(&mut self, catalogue: &Catalogue) -> Option<String> {
        self.0.step(&catalogue.0)
    }

    /// From 0 to 1.
    pub fn progress(&self, catalogue: &Catalogue) -> f64 {
        self.0.progress(&catalogue.0)
    }
}

/// Merges an export file into a catalogue, a game at a time.
#[wasm_bindgen]
pub struct Merge(collection::Merge);

#[wasm_bindgen]
impl Merge {
    /// Starts on a file.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &Source) -> Result<Merge, JsValue> {
        let file = read_up_to(source, LONGEST_BACKUP)?;
        let file = file.ok_or_else(|| backup_error(BackupError::TooLong))?;
        let merge = collection::Merge::from_decoded(decode(&file));
        merge.map(Self).map_err(backup_error)
    }

    /// Merges one more game, and says whether there is more to do.
    pub fn step(&mut self, catalogue: &Catalogue) -> Result<bool, JsValue> {
        self.0.step(&catalogue.0).map_err(backup_error)
    }

    /// The next amendment, until there are no more.
    pub fn amendment(&mut self, catalogue: &Catalogue) -> Result<Option<Ts<Amendment>>, JsValue> {
        self.0
            .amendment(&catalogue.0)
            .as_ref()
            .map(to_js)
            .transpose()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Drops the games that have not been stored yet.
    pub fn stop(&mut self) {
        self.0.stop();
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
