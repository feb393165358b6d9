//! Reading a game in any format, for the import worker and the menu.

use std::borrow::Cow;

use encoding_rs::Encoding;
use js_sys::{ArrayBuffer, Function, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::options::text;
use super::plain::{Object, plain};
use super::{coded_error, error};
use crate::import::{self, ImportError, Imported, LONGEST_INPUT, Refusal};
use crate::record::Times;

#[wasm_bindgen]
extern "C" {
    type TextDecoder;

    #[wasm_bindgen(constructor, catch)]
    fn new(label: &str, options: &JsValue) -> Result<TextDecoder, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> Result<String, JsValue>;
}

/// What `text::decode` gives, from the browser's decoder. Plain UTF-8 needs none, and is not copied.
pub(super) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let Some((encoding, _)) = Encoding::for_bom(bytes) else {
        return str::from_utf8(bytes).ok().map(Cow::Borrowed);
    };
    let decoder = TextDecoder::new(encoding.name(), &plain(&Object("fatal", &[&true])));
    decoder.ok()?.decode(bytes).ok().map(Cow::Owned)
}

pub(super) fn read(source: &JsValue, progress: &mut dyn FnMut(f64)) -> Result<Imported, JsValue> {
    let bytes = read_bytes(source)?;
    if cfg!(not(feature = "web-formats")) {
        return import::read_save(&String::from_utf8_lossy(&bytes), progress).map_err(refusal);
    }
    let read = import::read_decoded(&bytes, decode(&bytes).as_deref(), progress);
    read.map_err(|Refusal { cause, readings }| {
        let thrown = refusal(cause);
        let facts = thrown.unchecked_ref::<js_sys::Error>().cause();
        drop(Reflect::set(&facts, &"readings".into(), &plain(&readings)));
        thrown
    })
}

/// Reads what `Game.load` can, and gives what `resume` needs. It is no public API.
#[wasm_bindgen(unchecked_return_type = "Digest")]
pub fn digest(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] source: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(share: number) => void")] on_progress: &Function,
) -> Result<JsValue, JsValue> {
    let mut report = |share: f64| drop(on_progress.call1(&JsValue::NULL, &share.into()));
    let Imported {
        game,
        times,
        best_score,
    } = read(&source, &mut report)?;
    let digest = plain(&Object(
        "save rules board score moves verified times bestScore",
        &[
            &game.save(),
            game.rules(),
            game.board(),
            &game.score(),
            &game.moves(),
            &game.is_verified(),
            &times,
            &best_score,
        ],
    ));
    let clock = times.map(|times| times.to_bytes());
    for (name, bytes) in [("checkpoints", Some(game.checkpoints())), ("clock", clock)] {
        Reflect::set(
            &digest,
            &name.into(),
            &bytes.map(|bytes| Uint8Array::from(&bytes[..])).into(),
        )?;
    }
    Ok(digest)
}

impl super::plain::Plain for Times {
    fn write(&self, json: &mut String) {
        let reached: Vec<_> = self.reached().map(<[u64; 2]>::from).collect();
        Object("playedMs reachedMs", &[&self.played_ms, &reached]).write(json);
    }
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("import.d.ts");

pub(super) fn refusal(cause: ImportError) -> JsValue {
    coded_error(&cause, cause.facts())
}

/// Text or bytes, unless they are too long to be worth copying into wasm memory.
fn read_bytes(value: &JsValue) -> Result<Vec<u8>, JsValue> {
    read_up_to(value, LONGEST_INPUT, || refusal(ImportError::TooLong))
}

pub(super) fn read_up_to(
    value: &JsValue,
    longest: usize,
    too_long: fn() -> JsValue,
) -> Result<Vec<u8>, JsValue> {
    if value.is_string() {
        return text(value, longest)
            .map(String::into_bytes)
            .ok_or_else(too_long);
    }
    if !value.is_instance_of::<Uint8Array>() && !value.is_instance_of::<ArrayBuffer>() {
        return Err(error(
            "A save must be a string, a Uint8Array or an ArrayBuffer.",
        ));
    }
    if Reflect::get(value, &"byteLength".into())?.as_f64() > Some(longest as f64) {
        return Err(too_long());
    }
    // The constructor makes a view of a buffer, but would copy an array.
    Ok(match value.dyn_ref::<Uint8Array>() {
        Some(bytes) => bytes.to_vec(),
        None => Uint8Array::new(value).to_vec(),
    })
}
