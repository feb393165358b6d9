//! Reads a game in any format. None of it is public API.

use std::borrow::Cow;

use encoding_rs::Encoding;
use js_sys::{ArrayBuffer, Function, Reflect, Uint8Array};
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{TextDecoder, TextDecoderOptions};

use super::refusal::{import_error, refusal_error};
use crate::import::{self, ImportError, Imported, LONGEST_INPUT};
use crate::record::{self, Entry};
use crate::web::options::short_text;
use crate::web::{Js, error, to_js};
use crate::{Board, Rules};

#[wasm_bindgen]
extern "C" {
    /// A file's content, or text.
    #[wasm_bindgen(typescript_type = "string | Uint8Array | ArrayBuffer")]
    pub type Source;
}

/// A game that has been read, in a form that can leave a worker.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Digest {
    save: String,
    /// With these, `resume` and `Library.start` need not replay the save.
    #[serde(serialize_with = "as_typed_array")]
    #[tsify(type = "Uint8Array")]
    checkpoints: Vec<u8>,
    rules: Rules,
    board: Board,
    score: u64,
    moves: u64,
    is_score_whole: bool,
    times: Option<Times>,
    /// The original game's.
    best_score: Option<u64>,
}

fn as_typed_array<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serde_wasm_bindgen::preserve::serialize(&Uint8Array::from(bytes), serializer)
}

/// A game's clock.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Times {
    played_ms: u64,
    /// The time to 128 and to each larger tile, or 0 where it is not known.
    reached_ms: Vec<u64>,
    /// Each tile whose time is known, with that time.
    splits: Vec<(u64, u64)>,
}

impl From<record::Times> for Times {
    fn from(times: record::Times) -> Self {
        Self {
            splits: times.reached().collect(),
            played_ms: times.played_ms,
            reached_ms: times.reached_ms,
        }
    }
}

/// The clock of the game with this entry.
#[wasm_bindgen(js_name = timesOf)]
pub fn times_of(entry: &str) -> Result<Option<Ts<Times>>, JsValue> {
    let times = Entry::parse(entry).ok().map(|entry| entry.card.times());
    times.map(|times| to_js(&times.into())).transpose()
}

/// Reads what `Game.load` can.
#[wasm_bindgen]
pub fn digest(
    source: &Source,
    #[wasm_bindgen(unchecked_param_type = "(share: number) => void")] on_progress: &Function,
) -> Js<Digest> {
    let mut report = |share: f64| drop(on_progress.call1(&JsValue::NULL, &share.into()));
    let imported = read(source, &mut report)?;
    let game = &imported.game;
    to_js(&Digest {
        save: game.save(),
        checkpoints: game.checkpoints(),
        rules: *game.rules(),
        board: *game.board(),
        score: game.score(),
        moves: game.moves(),
        is_score_whole: game.is_score_whole(),
        times: imported.times.map(Times::from),
        best_score: imported.best_score,
    })
}

pub(super) fn read(source: &Source, progress: &mut dyn FnMut(f64)) -> Result<Imported, JsValue> {
    let bytes = read_up_to(source, LONGEST_INPUT)?;
    let bytes = bytes.ok_or_else(|| import_error(ImportError::TooLong))?;
    import::read_decoded(&bytes, decode(&bytes).as_deref(), progress).map_err(refusal_error)
}

/// What `text::decode` gives, from the browser's decoder. Plain UTF-8 needs none, and is not copied.
pub(super) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let Some((encoding, _)) = Encoding::for_bom(bytes) else {
        return str::from_utf8(bytes).ok().map(Cow::Borrowed);
    };
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    let decoder = TextDecoder::new_with_label_and_options(encoding.name(), &options).ok()?;
    decoder.decode_with_u8_array(bytes).ok().map(Cow::Owned)
}

/// The source's bytes, or `None` if it is too long to be worth copying into wasm memory.
pub(super) fn read_up_to(source: &Source, longest: usize) -> Result<Option<Vec<u8>>, JsValue> {
    if source.is_string() {
        return Ok(short_text(source, longest).map(String::into_bytes));
    }
    if !source.is_instance_of::<Uint8Array>() && !source.is_instance_of::<ArrayBuffer>() {
        return Err(error(
            "A save must be a string, a Uint8Array or an ArrayBuffer.",
        ));
    }
    if Reflect::get(source, &"byteLength".into())?.as_f64() > Some(longest as f64) {
        return Ok(None);
    }
    // The constructor makes a view of a buffer, but would copy an array.
    Ok(Some(match source.dyn_ref::<Uint8Array>() {
        Some(bytes) => bytes.to_vec(),
        None => Uint8Array::new(source).to_vec(),
    }))
}
