//! Where the large tiles of a 4×4 board stand. They seldom move, so each layout is worked out once.
//!
//! A stage is the sum of the large tiles in 512s, so its set bits count them. It lasts until the next 512
//! is made and has merged as far as it goes.

use std::cell::Cell;
use std::hint::select_unpredictable;

use super::patterns::Section;
use crate::engine::packed::{bits, transpose};

/// The exponent from which a tile is large.
pub const LARGE: u8 = 9;
/// The cells of the large tiles in hex, from the largest down, as people and the search lay them.
/// The first is the one to aim for: a full top row cannot move.
pub const FORMATIONS: [u32; 5] = [0x0123765, 0x0123456, 0x0126548, 0x0124568, 0x0145263];
/// The score for a large tile on each cell. The board's image with the highest total is used.
const PULL: [u64; 16] = [40, 34, 28, 12, 26, 24, 20, 6, 10, 7, 4, 1, 5, 2, 1, 0];
/// What patterns see of a large tile. Its value is left out, so that stages share what they learn.
const STANDING: u64 = 10;
const MERGING: u64 = 11;
const NEXT_TO_MERGE: u64 = 12;
pub const LAYOUT_CACHE: Section = Section::first(1 << 15);

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The board without its small tiles.
    pub tiles: u64,
    /// Those tiles as patterns see them, turned.
    pub kinds: u64,
    /// The same by rank.
    pub ranks: u64,
    pub stage: u16,
    /// For [`turned`]. It brings the tiles to the top left.
    pub turn: u8,
    /// How far the tiles are from running downhill along every line, with the largest in a corner.
    pub disorder: u8,
    /// How far they are from the nearest formation, in thirds of a cell.
    pub misfit: u8,
    /// How far they are from the first formation. Without its full row it is far more, since search cannot mend that.
    pub detour: u8,
}

impl Layout {
    #[inline(always)]
    pub fn of(board: u64, known: &[Cell<Self>]) -> Self {
        let tiles = large_tiles(board);
        let slot = &known[LAYOUT_CACHE.index(tiles)];
        if slot.get().tiles != tiles {
            slot.set(Self::new(tiles));
        }
        slot.get()
    }

    /// 0 if large tiles fill the top row, and 1 otherwise. The two families leave different cells free, and are played differently.
    #[inline(always)]
    pub fn family(&self) -> usize {
        usize::from(self.kinds & 0x8888 != 0x8888)
    }

    #[cold]
    #[inline(never)]
    pub fn new(board: u64) -> Self {
        let (tiles, mut best) = (large_tiles(board), (0, 0, 0));
        let (mut aimed, mut misfit) = (u8::MAX, u8::MAX);
        for turn in 0..8 {
            let image = turned(tiles, turn);
            let pull = cells(image).map(|(cell, tile)| PULL[cell as usize] * (tile - 2));
            best = best.max((pull.sum(), image, turn));
            aimed = aimed.min(distance(image, FORMATIONS[0]));
            for formation in FORMATIONS {
                misfit = misfit.min(distance(image, formation));
            }
        }
        let (_, image, turn) = best;
        let (mut sum, mut count, mut present, mut pair) = (0u16, 0, 0u16, 16);
        for (_, tile) in cells(image) {
            if present >> tile & 1 == 1 {
                pair = pair.min(tile);
            }
            (sum, count) = (sum + (1 << tile >> LARGE), count + 1);
            present |= 1 << tile;
        }
        let (mut kinds, mut ranks) = (0, 0);
        for (cell, tile) in cells(image) {
            let kind = match tile {
                _ if tile == pair => MERGING,
                _ if tile == pair + 1 => NEXT_TO_MERGE,
                _ => tile.min(STANDING),
            };
            kinds |= kind << (4 * cell);
            ranks |= u64::from((present >> tile).count_ones()) << (4 * cell);
        }
        Self {
            tiles,
            kinds,
            ranks,
            stage: sum - u16::from(count > sum.count_ones()),
            turn,
            disorder: disorder(image),
            misfit,
            detour: match kinds & 0x8888 == 0x8888 || aimed == 0 {
                true => aimed,
                false => 6 + 3 * misfit.min(20),
            },
        }
    }
}

/// One of a board's eight images.
#[inline(always)]
pub fn turned(board: u64, turn: u8) -> u64 {
    let swap = |board: u64, mask: u64, shift: u32| (board & mask) << shift | board >> shift & mask;
    let mirrored = swap(board, 0x00ff_00ff_00ff_00ff, 8);
    let mirrored = swap(mirrored, 0x0f0f_0f0f_0f0f_0f0f, 4);
    let board = select_unpredictable(turn & 1 != 0, mirrored, board);
    let flipped = swap(board.rotate_left(32), 0x0000_ffff_0000_ffff, 16);
    let board = select_unpredictable(turn & 2 != 0, flipped, board);
    select_unpredictable(turn & 4 != 0, transpose(board), board)
}

#[inline(always)]
fn large_tiles(board: u64) -> u64 {
    board & ((board >> 3 & (board | board >> 1 | board >> 2) & 0x1111_1111_1111_1111) * 15)
}

/// Each large tile's cell and exponent.
fn cells(tiles: u64) -> impl Iterator<Item = (u32, u64)> {
    bits(tiles >> 3 & 0x1111_1111_1111_1111).map(move |bit| (bit / 4, tiles >> bit & 15))
}

/// The smallest tile counts for least, since it is the next to be joined.
fn distance(tiles: u64, formation: u32) -> u8 {
    let mut places = (0..7).rev().map(|digit| formation >> (4 * digit) & 15);
    let (mut sum, mut last) = (0, 0);
    for exponent in (u64::from(LARGE)..16).rev() {
        let mut alike = cells(tiles)
            .filter(|&(_, tile)| tile == exponent)
            .peekable();
        if let Some(place) = alike.peek().and_then(|_| places.next()) {
            let away =
                |cell: u32| (cell / 4).abs_diff(place / 4) * 3 / 2 + (cell % 4).abs_diff(place % 4);
            sum += 3 * last;
            last = alike.fold(u32::MAX, |least, (cell, _)| least.min(away(cell)));
        }
    }
    (sum + last) as u8
}

fn disorder(tiles: u64) -> u8 {
    let height =
        |tiles: u64, cell: u32| ((tiles >> (4 * cell) & 15) as u8).saturating_sub(LARGE - 1);
    let (mut bends, mut top) = (0, 0);
    for line in 0..8 {
        let tiles = if line < 4 { tiles } else { transpose(tiles) };
        let (mut rises, mut falls) = (0, 0);
        for cell in (0..3).map(|place| line % 4 * 4 + place) {
            let (one, next) = (height(tiles, cell), height(tiles, cell + 1));
            rises += next.saturating_sub(one);
            falls += one.saturating_sub(next);
            top = top.max(one).max(next);
        }
        bends += rises.min(falls);
    }
    let is_cornered = [0, 3, 12, 15]
        .iter()
        .any(|&cell| height(tiles, cell) == top);
    bends + if is_cornered { 0 } else { top }
}
