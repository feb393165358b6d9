//! Reads JavaScript values of any type into options, directions and text. Ranges are checked later, by the core.

use js_sys::{Array, JsString};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::error;
use crate::game::board::SIDES;
use crate::game::options::LONGEST_SEED;
use crate::{BoardError, Direction, MergeRule, Mode, OptionError, Options};

#[wasm_bindgen]
extern "C" {
    /// js-sys has it without `catch`, and a caller's getter may throw.
    #[wasm_bindgen(js_namespace = Object, catch)]
    fn entries(object: &JsValue) -> Result<Array, JsValue>;
}

/// Whatever is left out comes from the mode, which is `"classic"` by default. The same options, seed and
/// moves always give the same game. `board` has rows of tile values, top first, with 0 for empty.
#[derive(Tsify)]
#[tsify(type = "{ [Name in keyof Rules]?: Rules[Name] | undefined } & {
    seed?: string | undefined;
    board?: readonly (readonly number[])[] | undefined;
}")]
#[cfg_attr(
    not(feature = "web"),
    expect(dead_code, reason = "only its TypeScript type is used")
)]
pub struct GameOptions;

const NAMES: &str = "mode, rows, cols, merge, fourChance, target, seed and board";
const LONGEST_NAME: usize = 100;

/// Options come from programs, which get English. Only a board can be a player's, on the analysis board.
#[cfg(feature = "web-everything")]
pub(super) fn option_error(cause: OptionError) -> JsValue {
    match cause {
        OptionError::Board(cause) => super::everything::refusal::board_error(cause),
        _ => error(cause),
    }
}

pub(super) fn read_options(value: &JsValue) -> Result<Options, JsValue> {
    let mut options = Options::default();
    if value.is_null_or_undefined() {
        return Ok(options);
    }
    if !value.is_object() || value.is_array() {
        return Err(error(format!(
            "options must be an object with any of {NAMES}"
        )));
    }
    for entry in entries(value)? {
        let entry: Array = entry.unchecked_into();
        let name = short_text(&entry.get(0), LONGEST_NAME).unwrap_or_default();
        let value = entry.get(1);
        match read_option(&mut options, &name, &value) {
            Ok(true) => {}
            Ok(false) => {
                return Err(error(format!(
                    "\"{name}\" is an unknown option; the options are {NAMES}"
                )));
            }
            Err(_) if value.is_undefined() => {}
            Err(cause) => return Err(error(cause)),
        }
    }
    Ok(options)
}

/// Says whether `name` is an option.
fn read_option(options: &mut Options, name: &str, value: &JsValue) -> Result<bool, OptionError> {
    let word = || short_text(value, LONGEST_NAME).unwrap_or_default();
    let side = || usize::try_from(whole_number(value)?).ok();
    match name {
        "mode" => options.mode = Mode::from_name(&word()).ok_or(OptionError::Mode)?,
        "rows" => options.rows = Some(side().ok_or(OptionError::Rows)?),
        "cols" => options.cols = Some(side().ok_or(OptionError::Cols)?),
        "merge" => options.merge = Some(MergeRule::from_name(&word()).ok_or(OptionError::Merge)?),
        "fourChance" => options.four_chance = Some(value.as_f64().ok_or(OptionError::FourChance)?),
        "target" => options.target = Some(whole_number(value).ok_or(OptionError::Target)?),
        "seed" => options.seed = Some(short_text(value, LONGEST_SEED).ok_or(OptionError::Seed)?),
        "board" => options.board = Some(read_board(value)?),
        _ => return Ok(false),
    }
    Ok(true)
}

pub(super) fn read_board(value: &JsValue) -> Result<Vec<Vec<u64>>, BoardError> {
    let read_row = |(row, cells): (usize, JsValue)| {
        let cells = short_array(&cells)?.iter().enumerate();
        (cells.map(|(col, cell)| whole_number(&cell).ok_or(BoardError::Tile { row, col })))
            .collect()
    };
    short_array(value)?
        .iter()
        .enumerate()
        .map(read_row)
        .collect()
}

fn short_array(value: &JsValue) -> Result<&Array, BoardError> {
    let array = value.dyn_ref::<Array>();
    (array.filter(|array| array.length() as usize <= *SIDES.end())).ok_or(BoardError::Size)
}

pub(super) fn read_direction(value: Ts<Direction>) -> Result<Direction, JsValue> {
    short_text(&value.into(), LONGEST_NAME)
        .and_then(|name| Direction::from_name(&name))
        .ok_or_else(|| error(r#"direction must be "left", "right", "up" or "down""#))
}

/// A string's text, unless it is too long to be worth copying into wasm memory.
pub(super) fn short_text(value: &JsValue, longest: usize) -> Option<String> {
    let text = value.dyn_ref::<JsString>()?;
    (text.length() as usize <= longest).then(|| text.into())
}

fn whole_number(value: &JsValue) -> Option<u64> {
    let number = value.as_f64()?;
    (number as u64 as f64 == number).then_some(number as u64)
}
