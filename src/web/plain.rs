//! Rust values as plain JavaScript objects, with the shapes of `types.d.ts`. They cross as JSON,
//! which takes one call, where building them field by field would take a hundred for a move.
#![expect(
    clippy::single_char_add_str,
    reason = "`push` brings code that every player would download"
)]

use wasm_bindgen::prelude::*;

use crate::game::board::tile_value;
use crate::game::words::decimal;
use crate::{Board, Cell, Pass, Preview, Rules, Slide, Tile, Turn};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;

    /// The shortest text for a number. Rust's own code for this is as large as all the rules.
    #[wasm_bindgen(js_name = String)]
    pub(super) fn write_number(number: f64) -> String;
}

/// A value that JavaScript gets a copy of, with nothing to free.
pub(super) trait Plain {
    fn write(&self, json: &mut String);
}

pub(super) fn to_json(value: &dyn Plain) -> String {
    let mut json = String::new();
    value.write(&mut json);
    json
}

#[cfg(any(feature = "web", feature = "web-library"))]
pub(super) fn plain(value: &dyn Plain) -> JsValue {
    parse(&to_json(value))
}

/// The names of an object's fields, parted by spaces, and their values.
pub(super) struct Object<'a>(pub &'static str, pub &'a [&'a dyn Plain]);

impl Plain for Object<'_> {
    fn write(&self, json: &mut String) {
        let mut values = self.1.iter();
        json.push_str("{\"");
        for letter in self.0.bytes().chain([b' ']) {
            if letter != b' ' {
                json.push(char::from(letter & 0x7f));
            } else if let Some(value) = values.next() {
                json.push_str("\":");
                value.write(json);
                json.push_str(if values.len() > 0 { ",\"" } else { "}" });
            }
        }
    }
}

/// Writes `count` items as an array.
pub(super) fn array(json: &mut String, count: usize, item: &dyn Fn(&mut String, usize)) {
    json.push_str("[");
    for index in 0..count {
        json.push_str(if index > 0 { "," } else { "" });
        item(json, index);
    }
    json.push_str("]");
}

macro_rules! plain_numbers {
    ($($number:ty),*) => {$(
        impl Plain for $number {
            fn write(&self, json: &mut String) {
                json.push_str(&decimal(*self as u64));
            }
        }
    )*};
}
plain_numbers!(u8, u32, usize, u64);

impl Plain for f64 {
    fn write(&self, json: &mut String) {
        json.push_str(&write_number(*self));
    }
}

impl Plain for bool {
    fn write(&self, json: &mut String) {
        json.push_str(if *self { "true" } else { "false" });
    }
}

impl Plain for &str {
    fn write(&self, json: &mut String) {
        json.push_str("\"");
        for letter in self.chars() {
            if letter < ' ' || letter == '"' || letter == '\\' {
                json.push_str("\\u00");
                json.extend(
                    [4, 0].map(|shift| {
                        char::from(b"0123456789abcdef"[letter as usize >> shift & 15])
                    }),
                );
            } else {
                json.push(letter);
            }
        }
        json.push_str("\"");
    }
}

impl Plain for String {
    fn write(&self, json: &mut String) {
        self.as_str().write(json);
    }
}

impl<T: Plain> Plain for Vec<T> {
    fn write(&self, json: &mut String) {
        array(json, self.len(), &|json, index| self[index].write(json));
    }
}

impl<T: Plain> Plain for [T; 2] {
    fn write(&self, json: &mut String) {
        array(json, 2, &|json, index| self[index].write(json));
    }
}

impl<T: Plain> Plain for Option<T> {
    fn write(&self, json: &mut String) {
        match self {
            Some(value) => value.write(json),
            None => json.push_str("null"),
        }
    }
}

impl Plain for Board {
    fn write(&self, json: &mut String) {
        array(json, self.rows(), &|json, row| {
            array(json, self.cols(), &|json, col| {
                tile_value(self.exponents()[row * self.cols() + col]).write(json);
            });
        });
    }
}

impl Plain for Cell {
    fn write(&self, json: &mut String) {
        Object("row col", &[&self.row, &self.col]).write(json);
    }
}

impl Plain for Tile {
    fn write(&self, json: &mut String) {
        let Cell { row, col } = &self.cell;
        Object("row col value", &[row, col, &self.value]).write(json);
    }
}

impl Plain for Slide {
    fn write(&self, json: &mut String) {
        Object("from to value", &[&self.from, &self.to, &self.value]).write(json);
    }
}

impl Plain for Pass {
    fn write(&self, json: &mut String) {
        Object("slides merges", &[&self.slides, &self.merges]).write(json);
    }
}

impl Plain for Turn {
    fn write(&self, json: &mut String) {
        Object(
            "direction passes gained spawn",
            &[
                &self.direction.name(),
                &self.passes,
                &self.gained,
                &self.spawn,
            ],
        )
        .write(json);
    }
}

impl Plain for Preview {
    fn write(&self, json: &mut String) {
        Object(
            "board gained moved",
            &[&self.board, &self.gained, &self.moved],
        )
        .write(json);
    }
}

impl Plain for Rules {
    fn write(&self, json: &mut String) {
        Object(
            "mode rows cols merge fourChance target",
            &[
                &self.mode.name(),
                &self.rows,
                &self.cols,
                &self.merge.name(),
                &self.four_chance,
                &self.target,
            ],
        )
        .write(json);
    }
}
