//! Reads JavaScript values of any type into options, directions and text. Ranges are checked later, by the core.

use js_sys::{Array, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::error;
use crate::game::board::SIDES;
use crate::game::options::LONGEST_SEED;
use crate::game::words::join;
use crate::{BoardError, Direction, MergeRule, Mode, OptionError, Options};

const NAMES: &str = "mode, rows, cols, merge, fourChance, target, seed and board";
const LONGEST_NAME: usize = 100;

pub(super) fn read_options(value: &JsValue) -> Result<Options, JsValue> {
    let mut options = Options::default();
    if value.is_null_or_undefined() {
        return Ok(options);
    }
    if !value.is_object() || Array::is_array(value) {
        return Err(error(&join(&["options must be an object with any of ", NAMES])));
    }
    for key in Object::keys(value.unchecked_ref::<Object>()) {
        let name = text(&key, LONGEST_NAME).unwrap_or_default();
        let value = Reflect::get(value, &key)?;
        match read_option(&mut options, &name, &value) {
            Ok(true) => {}
            Ok(false) => {
                return Err(error(&join(&["\"", &name, "\" is an unknown option; the options are ", NAMES])));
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
    for (row, cells) in short_array(value)?.iter().enumerate() {
        let mut values = Vec::new();
        for (col, cell) in short_array(&cells)?.iter().enumerate() {
            values.push(whole_number(&cell).ok_or(BoardError::Tile { row, col })?);
        }
        rows.push(values);
    }
    Ok(rows)
}

fn short_array(value: &JsValue) -> Result<&Array, BoardError> {
    let is_short = |array: &&Array| array.length() as usize <= *SIDES.end();
    value.dyn_ref().filter(is_short).ok_or(BoardError::Size)
}

pub(super) fn read_direction(value: &JsValue) -> Result<Direction, JsValue> {
    text(value, LONGEST_NAME)
        .and_then(|name| Direction::from_name(&name))
        .ok_or_else(|| error(r#"direction must be "left", "right", "up" or "down""#))
}

/// A string's text, unless it is too long to be worth copying into wasm memory.
pub(super) fn text(value: &JsValue, longest: usize) -> Option<String> {
    let string: &JsString = value.dyn_ref()?;
    (string.length() as usize <= longest).then(|| value.as_string())?
}

fn whole_number(value: &JsValue) -> Option<u64> {
    let number = value.as_f64()?;
    (number as u64 as f64 == number).then_some(number as u64)
}
