//! Reading a game in any format, for the import worker and the menu.

use js_sys::{ArrayBuffer, Function, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::options::text;
use super::plain::{Object, plain};
use super::{coded_error, error};
use crate::import::{self, ImportError, LONGEST_INPUT};

/// Reads what `Game.load` can, and gives what `resume` needs. It is no public API.
#[wasm_bindgen(
    unchecked_return_type = "{ save: string, checkpoints: Uint8Array, score: number, verified: boolean }"
)]
pub fn digest(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] source: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(share: number) => void")] on_progress: &Function,
) -> Result<JsValue, JsValue> {
    let mut report = |share: f64| drop(on_progress.call1(&JsValue::NULL, &share.into()));
    let game = crate::Game::load_reporting(&read_bytes(&source)?, &mut report).map_err(refusal)?;
    let read = plain(&Object(
        "save score verified",
        &[&game.save(), &game.score(), &game.is_verified()],
    ));
    let checkpoints = Uint8Array::from(&game.checkpoints()[..]);
    Reflect::set(&read, &"checkpoints".into(), &checkpoints)?;
    Ok(read)
}

/// Whether this is an export file, and so no single game. It is no public API.
#[wasm_bindgen(js_name = isExport)]
pub fn is_export(bytes: &[u8]) -> bool {
    import::is_export(bytes)
}

pub(super) fn refusal(cause: ImportError) -> JsValue {
    coded_error(&cause, cause.facts())
}

/// Text or bytes, unless they are too long to be worth copying into wasm memory.
pub(super) fn read_bytes(value: &JsValue) -> Result<Vec<u8>, JsValue> {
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
    Ok(Uint8Array::new(value).to_vec())
}
