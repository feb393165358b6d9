//! Rust values as plain JavaScript objects, with the shapes of `types.d.ts`.

use std::cell::RefCell;

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use crate::game::board::tile_value;
use crate::{Board, Cell, Pass, Preview, Rules, Slide, Tile, Turn};

#[wasm_bindgen]
extern "C" {
    type Fields;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Fields, name: &JsValue, value: JsValue);
}

thread_local! {
    /// Field names by their address. Decoding one anew costs more than all the rest of a move.
    static NAMES: RefCell<Vec<(*const str, JsValue)>> = const { RefCell::new(Vec::new()) };
}

/// A value that JavaScript gets a copy of, with nothing to free.
pub(super) trait Plain {
    fn plain(&self) -> JsValue;
}

pub(super) fn object(fields: &[(&'static str, &dyn Plain)]) -> JsValue {
    let object: Fields = Object::new().unchecked_into();
    for &(name, value) in fields {
        let value = value.plain();
        NAMES.with_borrow_mut(|names| {
            let known = names.iter().position(|each| std::ptr::eq(each.0, name));
            let index = known.unwrap_or(names.len());
            if known.is_none() {
                names.push((name, name.into()));
            }
            object.set(&names[index].1, value);
        });
    }
    object.into()
}

pub(super) fn list(items: &mut dyn Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}

macro_rules! plain_numbers {
    ($($number:ty),*) => {$(
        impl Plain for $number {
            fn plain(&self) -> JsValue {
                (*self as f64).into()
            }
        }
    )*};
}
plain_numbers!(u8, u32, usize, u64, f64);

impl Plain for bool {
    fn plain(&self) -> JsValue {
        (*self).into()
    }
}

impl Plain for &str {
    fn plain(&self) -> JsValue {
        (*self).into()
    }
}

impl Plain for String {
    fn plain(&self) -> JsValue {
        self.as_str().plain()
    }
}

impl Plain for JsValue {
    fn plain(&self) -> JsValue {
        self.clone()
    }
}

impl<T: Plain> Plain for Vec<T> {
    fn plain(&self) -> JsValue {
        list(&mut self.iter().map(Plain::plain))
    }
}

impl<T: Plain> Plain for [T; 2] {
    fn plain(&self) -> JsValue {
        list(&mut self.iter().map(Plain::plain))
    }
}

impl<T: Plain> Plain for Option<T> {
    fn plain(&self) -> JsValue {
        self.as_ref().map_or(JsValue::NULL, Plain::plain)
    }
}

impl Plain for Board {
    fn plain(&self) -> JsValue {
        let row = |row: &[u8]| list(&mut row.iter().map(|&each| tile_value(each).plain()));
        list(&mut self.exponents().chunks(self.cols()).map(row))
    }
}

impl Plain for Cell {
    fn plain(&self) -> JsValue {
        object(&[("row", &self.row), ("col", &self.col)])
    }
}

impl Plain for Tile {
    fn plain(&self) -> JsValue {
        let Cell { row, col } = &self.cell;
        object(&[("row", row), ("col", col), ("value", &self.value)])
    }
}

impl Plain for Slide {
    fn plain(&self) -> JsValue {
        let Self { from, to, value } = self;
        object(&[("from", from), ("to", to), ("value", value)])
    }
}

impl Plain for Pass {
    fn plain(&self) -> JsValue {
        object(&[("slides", &self.slides), ("merges", &self.merges)])
    }
}

impl Plain for Turn {
    fn plain(&self) -> JsValue {
        object(&[
            ("direction", &self.direction.name()),
            ("passes", &self.passes),
            ("gained", &self.gained),
            ("spawn", &self.spawn),
        ])
    }
}

impl Plain for Preview {
    fn plain(&self) -> JsValue {
        object(&[
            ("board", &self.board),
            ("gained", &self.gained),
            ("moved", &self.moved),
        ])
    }
}

impl Plain for Rules {
    fn plain(&self) -> JsValue {
        object(&[
            ("mode", &self.mode.name()),
            ("rows", &self.rows),
            ("cols", &self.cols),
            ("merge", &self.merge.name()),
            ("fourChance", &self.four_chance),
            ("target", &self.target),
        ])
    }
}
