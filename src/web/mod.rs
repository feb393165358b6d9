//! The JavaScript face of the crate: the only code that knows wasm-bindgen.

#[cfg(feature = "web-load")]
mod catalogue;
#[cfg(feature = "web-extras")]
mod challenge;
#[cfg(feature = "web-coach")]
mod coach;
#[cfg(feature = "web-extras")]
mod collection;
#[cfg(feature = "web")]
mod game;
#[cfg(feature = "web-load")]
mod import;
#[cfg(feature = "web-library")]
mod library;
#[cfg(feature = "web-formats")]
mod merge;
#[cfg(any(feature = "web", feature = "web-library"))]
mod options;
mod plain;
#[cfg(any(feature = "web-coach", feature = "web-extras"))]
mod reason;
#[cfg(feature = "web-extras")]
mod replay;
#[cfg(feature = "web-coach")]
mod review;
#[cfg(feature = "web-extras")]
mod training;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[cfg(feature = "web-library")]
#[wasm_bindgen(typescript_custom_section)]
const LIBRARY_TYPES: &str = include_str!("library.d.ts");

/// A JavaScript `Error` with this message.
fn error(message: &str) -> JsValue {
    JsError::new(message).into()
}

/// An `Error` whose `cause` has what the message says as data, for other languages to put into words.
#[cfg(feature = "web-load")]
fn coded_error(
    cause: &dyn std::fmt::Display,
    (kind, [first, second]): (&str, [usize; 2]),
) -> JsValue {
    let thrown: js_sys::Error = error(&cause.to_string()).unchecked_into();
    thrown.set_cause(&plain::plain(&plain::Object(
        "kind first second",
        &[&kind, &first, &second],
    )));
    thrown.into()
}
