//! The JavaScript face of the crate: exported structs with typed methods.
//!
//! Results are Rust structs, which [`to_js`] turns into plain JavaScript values. tsify writes their
//! TypeScript types. Arguments are read with js-sys, which takes a fraction of the download that serde would.

#[cfg(any(feature = "web", feature = "web-everything"))]
mod game;
#[cfg(any(feature = "web", feature = "web-everything"))]
mod options;

#[cfg(feature = "web")]
mod play {
    mod arguments;
    mod browser;
    mod library;
    pub(super) mod session;
}

#[cfg(feature = "web-everything")]
mod everything {
    mod analysis;
    mod catalogue;
    mod challenge;
    mod daily;
    mod export;
    mod game;
    mod import;
    pub(super) mod refusal;
    mod replay;
    mod review;
    mod training;
}

#[cfg(feature = "web-coach")]
mod coach {
    mod engine;
    mod review;
}
#[cfg(any(feature = "web-coach", feature = "web-everything"))]
mod reason;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A JavaScript value with the TypeScript type of `T`, or the `Error` to throw.
type Js<T> = Result<Ts<T>, JsValue>;

/// A copy for JavaScript, with nothing to free. `None` becomes `null`.
fn to_js<T: Tsify + Serialize>(value: &T) -> Js<T> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    Ok(Ts::new_unchecked(value.serialize(&serializer)?))
}

/// A JavaScript `Error` with this message.
fn error<Cause: std::fmt::Display>(cause: Cause) -> JsValue {
    JsError::new(&cause.to_string()).into()
}
