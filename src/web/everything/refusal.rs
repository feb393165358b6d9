//! Errors that the page can put into the player's language.

use std::fmt::Display;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::collection::BackupError;
use crate::import::{ImportError, Refusal, ToVerseError};
use crate::web::{error, to_js};
use crate::{Board, BoardError};

/// The `cause` of such an `Error`: what its message says, as data. `www/i18n/explain.js` words it.
#[derive(Default, Serialize, Tsify)]
struct Fault {
    kind: &'static str,
    first: usize,
    second: usize,
    /// The part of the input that is at fault.
    quote: Option<String>,
    /// The boards that a refused position could be.
    readings: Vec<Board>,
}

impl Fault {
    fn new((kind, [first, second]): (&'static str, [usize; 2])) -> Self {
        Self {
            kind,
            first,
            second,
            ..Self::default()
        }
    }

    /// An `Error` with this English message, for programs.
    fn into_error(self, message: &dyn Display) -> JsValue {
        let thrown: js_sys::Error = error(message).unchecked_into();
        if let Ok(cause) = to_js(&self) {
            thrown.set_cause(&cause.into());
        }
        thrown.into()
    }
}

pub(super) fn refusal_error(Refusal { cause, readings }: Refusal) -> JsValue {
    let fault = Fault {
        quote: cause.quote().map(Into::into),
        readings,
        ..Fault::new(cause.facts())
    };
    fault.into_error(&cause)
}

pub(super) fn import_error(cause: impl Into<ImportError>) -> JsValue {
    refusal_error(cause.into().into())
}

pub(super) fn backup_error(cause: BackupError) -> JsValue {
    Fault::new(cause.facts()).into_error(&cause)
}

pub(super) fn verse_error(cause: ToVerseError) -> JsValue {
    Fault::new(cause.facts()).into_error(&cause)
}

pub(in crate::web) fn board_error(cause: BoardError) -> JsValue {
    Fault::new(cause.facts()).into_error(&cause)
}
