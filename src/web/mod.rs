//! The JavaScript face of the library: the only code that knows wasm-bindgen.

#[cfg(feature = "web-coach")]
mod coach;
#[cfg(feature = "web-full")]
mod collection;
#[cfg(feature = "web")]
mod game;
#[cfg(feature = "web-full")]
mod import;
#[cfg(feature = "web")]
mod options;
mod plain;
#[cfg(feature = "web-full")]
mod replay;
#[cfg(feature = "web")]
mod storage;

use std::fmt::Display;

use wasm_bindgen::prelude::*;

/// A third of the size of the default allocator, which every player would download.
#[cfg(feature = "allocator")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// A JavaScript `Error` with this message.
fn error(cause: &dyn Display) -> JsValue {
    js_sys::Error::new(&cause.to_string()).into()
}
