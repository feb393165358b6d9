//! Errors that the page can put into the player's language.

use std::fmt::Display;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Board;
use crate::collection::BackupError;
use crate::import::{ImportError, Refusal};
use crate::web::{error, to_js};

/// The `cause` of such an `Error`: what its message says, as data.
#[derive(Serialize, Tsify)]
struct Fault {
    kind: String,
    first: usize,
    second: usize,
    /// The boards that a refused position could be.
    readings: Vec<Board>,
}

pub(super) fn coded_error(
    message: &dyn Display,
    (kind, [first, second]): (&str, [usize; 2]),
    readings: Vec<Board>,
) -> JsValue {
    let fault = Fault {
        kind: kind.into(),
        first,
        second,
        readings,
    };
    let thrown: js_sys::Error = error(message).unchecked_into();
    if let Ok(cause) = to_js(&fault) {
        thrown.set_cause(&cause.into());
    }
    thrown.into()
}

pub(super) fn refusal_error(Refusal { cause, readings }: Refusal) -> JsValue {
    coded_error(&cause, cause.facts(), readings)
}

pub(super) fn import_error(cause: impl Into<ImportError>) -> JsValue {
    refusal_error(cause.into().into())
}

pub(super) fn backup_error(cause: BackupError) -> JsValue {
    coded_error(&cause, cause.facts(), Vec::new())
}
