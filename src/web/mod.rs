//! The JavaScript face of the crate: the only code that knows wasm-bindgen.

#[cfg(feature = "web-coach")]
mod coach;
#[cfg(feature = "web-full")]
mod collection;
#[cfg(feature = "web")]
mod game;
#[cfg(feature = "web-full")]
mod import;
#[cfg(feature = "web-library")]
mod library;
#[cfg(any(feature = "web", feature = "web-library"))]
mod options;
mod plain;
#[cfg(feature = "web-full")]
mod replay;

use wasm_bindgen::prelude::*;

/// A third of the size of the default allocator, which every player would download.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[cfg(feature = "web-library")]
#[wasm_bindgen(typescript_custom_section)]
const LIBRARY_TYPES: &str = include_str!("library.d.ts");

#[cfg(any(feature = "web-full", feature = "web-library"))]
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn write_chance(chance: f64) -> String;
}

/// A JavaScript `Error` with this message.
fn error(message: &str) -> JsValue {
    js_sys::Error::new(message).into()
}

/// An `Error` whose `cause` has what the message says as data, for other languages to put into words.
#[cfg(feature = "web-full")]
fn coded_error(
    cause: &dyn std::fmt::Display,
    (kind, [first, second]): (&str, [usize; 2]),
) -> JsValue {
    let thrown: js_sys::Error = error(&cause.to_string()).unchecked_into();
    thrown.set_cause(&plain::object(&[
        ("kind", &kind),
        ("first", &first),
        ("second", &second),
    ]));
    thrown.into()
}
