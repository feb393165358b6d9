//! Reads JavaScript values of any type into options, directions and text. Ranges are checked later, by the core.

use wasm_bindgen::prelude::*;

use super::error;
use crate::game::board::SIDES;
use crate::game::options::LONGEST_SEED;
use crate::game::words::join;
use crate::{BoardError, Direction, MergeRule, Mode, OptionError, Options};

// js-sys has these too, but leaves some of its own code in every file that it is linked into.
#[wasm_bindgen]
extern "C" {
    /// An array or a string.
    type Sequence;

    #[wasm_bindgen(method, getter)]
    fn length(this: &Sequence) -> usize;

    #[wasm_bindgen(method, indexing_getter)]
    fn item(this: &Sequence, index: usize) -> JsValue;

    #[wasm_bindgen(js_namespace = Object, catch)]
    fn entries(object: &JsValue) -> Result<Sequence, JsValue>;
}

const NAMES: &str = "mode, rows, cols, merge, fourChance, target, seed and board";
const LONGEST_NAME: usize = 100;

pub(super) fn read_options(value: &JsValue) -> Result<Options, JsValue> {
    let mut options = Options::default();
    if value.is_null_or_undefined() {
        return Ok(options);
    }
    if !value.is_object() || value.is_array() {
        return Err(error(&join(&[
            "options must be an object with any of ",
            NAMES,
        ])));
    }
    let entries = entries(value)?;
    for index in 0..entries.length() {
        let entry: Sequence = entries.item(index).unchecked_into();
        let (name, value) = (
            text(&entry.item(0), LONGEST_NAME).unwrap_or_default(),
            entry.item(1),
        );
        match read_option(&mut options, &name, &value) {
            Ok(true) => {}
            Ok(false) => {
                return Err(error(&join(&[
                    "\"",
                    &name,
                    "\" is an unknown option; the options are ",
                    NAMES,
                ])));
            }
            Err(_) if value.is_undefined() => {}
            Err(cause) => return Err(refusal(cause)),
        }
    }
    Ok(options)
}

pub(super) fn refusal(cause: OptionError) -> JsValue {
    error(&cause.message())
}

/// Says whether `name` is an option.
fn read_option(options: &mut Options, name: &str, value: &JsValue) -> Result<bool, OptionError> {
    let word = || text(value, LONGEST_NAME).unwrap_or_default();
    let side = || usize::try_from(whole_number(value)?).ok();
    match name {
        "mode" => options.mode = Mode::from_name(&word()).ok_or(OptionError::Mode)?,
        "rows" => options.rows = Some(side().ok_or(OptionError::Rows)?),
        "cols" => options.cols = Some(side().ok_or(OptionError::Cols)?),
        "merge" => options.merge = Some(MergeRule::from_name(&word()).ok_or(OptionError::Merge)?),
        "fourChance" => options.four_chance = Some(value.as_f64().ok_or(OptionError::FourChance)?),
        "target" => options.target = Some(whole_number(value).ok_or(OptionError::Target)?),
        "seed" => options.seed = Some(text(value, LONGEST_SEED).ok_or(OptionError::Seed)?),
        "board" => options.board = Some(read_board(value)?),
        _ => return Ok(false),
    }
    Ok(true)
}

fn read_board(value: &JsValue) -> Result<Vec<Vec<u64>>, BoardError> {
    let mut rows = Vec::new();
    let given = short_array(value)?;
    for row in 0..given.length() {
        let (cells, mut values) = (given.item(row), Vec::new());
        let cells = short_array(&cells)?;
        for col in 0..cells.length() {
            values.push(whole_number(&cells.item(col)).ok_or(BoardError::Tile { row, col })?);
        }
        rows.push(values);
    }
    Ok(rows)
}

fn short_array(value: &JsValue) -> Result<&Sequence, BoardError> {
    let array: &Sequence = value.unchecked_ref();
    let is_short = value.is_array() && array.length() <= *SIDES.end();
    is_short.then_some(array).ok_or(BoardError::Size)
}

pub(super) fn read_direction(value: &JsValue) -> Result<Direction, JsValue> {
    text(value, LONGEST_NAME)
        .and_then(|name| Direction::from_name(&name))
        .ok_or_else(|| error(r#"direction must be "left", "right", "up" or "down""#))
}

/// A string's text, unless it is too long to be worth copying into wasm memory.
pub(super) fn text(value: &JsValue, longest: usize) -> Option<String> {
    let is_short = value.is_string() && value.unchecked_ref::<Sequence>().length() <= longest;
    is_short.then(|| value.as_string())?
}

fn whole_number(value: &JsValue) -> Option<u64> {
    let number = value.as_f64()?;
    (number as u64 as f64 == number).then_some(number as u64)
}
