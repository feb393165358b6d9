//! Reads the values that come back to a library from our own JavaScript, or from another wasm file.

use js_sys::{Array, Reflect};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::library::{Amendment, Step, Suspended};
use crate::web::error;

/// The variant of an enum that has this name.
pub(super) fn read_name<T: Tsify + DeserializeOwned>(name: Ts<T>) -> Result<T, JsValue> {
    let name = text(&name.into());
    T::deserialize(StrDeserializer::<Error>::new(&name)).map_err(error)
}

/// Keys with their texts.
pub(super) fn read_pairs(pairs: &JsValue) -> Vec<(String, String)> {
    let mut texts = Vec::new();
    for pair in pairs.unchecked_ref::<Array>().iter() {
        let pair: Array = pair.unchecked_into();
        texts.push((text(&pair.get(0)), text(&pair.get(1))));
    }
    texts
}

pub(super) fn read_suspended(suspended: Ts<Suspended>) -> Suspended {
    let suspended = suspended.into();
    Suspended {
        slot: text(&member(&suspended, "slot")),
        entry: text(&member(&suspended, "entry")),
        items: read_pairs(&member(&suspended, "items")),
        has_picker: member(&suspended, "hasPicker").is_truthy(),
        is_clock_paused: member(&suspended, "isClockPaused").is_truthy(),
    }
}

pub(super) fn read_amendment(amendment: Ts<Amendment>) -> Result<Amendment, JsValue> {
    let amendment = amendment.into();
    let field = |name| text(&member(&amendment, name));
    Ok(match field("kind").as_str() {
        "set" => Amendment::Set {
            key: field("key"),
            text: field("text"),
        },
        "offer" => Amendment::Offer {
            text: field("text"),
        },
        _ => {
            let mut steps = Vec::new();
            for step in member(&amendment, "steps").unchecked_ref::<Array>().iter() {
                steps.push(read_step(step)?);
            }
            Amendment::Write { steps }
        }
    })
}

fn read_step(step: JsValue) -> Result<Step, JsValue> {
    let field = |name| text(&member(&step, name));
    Ok(match field("kind").as_str() {
        "put" => Step::Put {
            key: field("key"),
            text: field("text"),
        },
        "remove" => Step::Remove {
            from: field("from"),
            to: field("to"),
        },
        "expect" => Step::Expect {
            from: field("from"),
            to: field("to"),
            count: member(&step, "count").as_f64().unwrap_or(0.0) as usize,
        },
        kind => return Err(error(format!("An amendment has no step \"{kind}\"."))),
    })
}

fn member(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn text(value: &JsValue) -> String {
    value.as_string().unwrap_or_default()
}
