//! New tiles. Every save depends on this sequence, so it can never change.
//!
//! Each tile has a generator of its own, made from the seed and the tile's
//! number. Undo, seeking and folding therefore need no generator state.

use rand::Rng;
use rand_pcg::Pcg32;

use crate::game::board::tile_value;
use crate::game::code::code;
use crate::{Board, OptionError, Rules, Tile};

const OPENING_TILES: u64 = 2;

/// A new tile: its index among the cells, and whether it is a 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spawn {
    pub index: u8,
    pub four: bool,
}

impl Spawn {
    /// Puts the tile on the board, unless its cell is taken or off the board.
    pub fn place(self, board: &mut Board) -> Option<()> {
        let cell = board.exponents_mut().get_mut(usize::from(self.index))?;
        (*cell == 0).then(|| *cell = self.exponent())
    }

    pub fn tile(self, board: &Board) -> Tile {
        Tile {
            cell: board.cell(self.index.into()),
            value: tile_value(self.exponent()),
        }
    }

    fn exponent(self) -> u8 {
        1 + u8::from(self.four)
    }
}

/// The source of one game's tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dealer {
    key: u64,
    /// A 32-bit draw below this makes a 4.
    four_below: u64,
}

impl Dealer {
    pub fn new(seed: &str, rules: &Rules) -> Self {
        Self {
            key: fnv1a(seed.as_bytes()),
            four_below: (rules.four_chance * (1u64 << 32) as f64) as u64,
        }
    }

    /// The board that a game starts with when none is given.
    pub fn opening(&self, rules: &Rules) -> Board {
        rules.set_opening().unwrap_or_else(|| {
            let mut board = Board::empty(rules.rows, rules.cols);
            for number in 0..OPENING_TILES {
                self.draw(number, &board).place(&mut board);
            }
            board
        })
    }

    /// The tile that follows a move, when `earlier_moves` came before it.
    pub fn after_move(&self, earlier_moves: u64, board: &Board) -> Spawn {
        self.draw(OPENING_TILES + earlier_moves, board)
    }

    /// Uses raw draws only: `rand`'s range sampling may change between its versions.
    fn draw(&self, number: u64, board: &Board) -> Spawn {
        let mut rng = Pcg32::new(mix(self.key ^ mix(number)), self.key);
        let empty = || (0..).zip(board.exponents()).filter(|(_, e)| **e == 0);
        let chosen = (u64::from(rng.next_u32()) * empty().count() as u64) >> 32;
        Spawn {
            index: empty().nth(chosen as usize).map_or(0, |(index, _)| index),
            four: u64::from(rng.next_u32()) < self.four_below,
        }
    }
}

/// Twelve random characters that are easy to read aloud.
pub(crate) fn random_seed() -> Result<String, OptionError> {
    let bits = getrandom::u64().map_err(|_| OptionError::NoRandomSource)?;
    Ok(code(bits))
}

pub(crate) fn fnv1a(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// SplitMix64's step, so that near numbers give unrelated generators.
pub(crate) fn mix(number: u64) -> u64 {
    let mut z = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}
