//! Says what was wrong with a move, in terms that can be checked on the board.

use crate::engine::bits;
use crate::review::risk::{risk, room};
use crate::review::shape::{
    Cells, beside, cells_of, cells_where, chance_of_eviction, corners_with, largest_exponent,
    leaves_corner, merging, shut_in, sources, touching,
};
use crate::{Board, Direction, Rules};

/// Smaller differences in a chance are not worth a sentence.
const NOTABLE_CHANCE: f64 = 0.05;
/// Below 16, a tile's place matters little.
const NOTABLE_EXPONENT: u8 = 4;

/// What a move did worse than the better one. A claim is about the boards after the two slides, and a
/// pair of figures has the played move first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fault {
    /// The exact chance of losing within [`RISK_MOVES`](crate::coach::RISK_MOVES) is higher.
    Risk([f64; 2]),
    /// It took the largest tile from its corner, and the better move did not.
    LeftCorner {
        /// The largest tile.
        tile: u64,
        /// The new tile, if it landed in that corner.
        behind: Option<u64>,
    },
    /// Only the better move puts this tile, the largest, in a corner.
    MissedCorner(u64),
    /// The next tile is likelier to leave only moves that take the largest from its corner.
    Eviction {
        /// The largest tile.
        tile: u64,
        /// How likely that is.
        chances: [f64; 2],
    },
    /// Only the better move joins two of these tiles.
    MissedMerge(u64),
    /// Only after the better move do these two tiles touch. They are equal, or next in size.
    Parted([u64; 2]),
    /// This tile has only tiles of four times its value or more beside it. The better move shuts in fewer.
    ShutIn(u64),
    /// The empty cells after the next new tile are fewer.
    Room([usize; 2]),
    /// None of those.
    Order,
}

impl Fault {
    /// The kind's name, such as `"leftCorner"`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Risk(_) => "risk",
            Self::LeftCorner { .. } => "leftCorner",
            Self::MissedCorner(_) => "missedCorner",
            Self::Eviction { .. } => "eviction",
            Self::MissedMerge(_) => "missedMerge",
            Self::Parted(_) => "parted",
            Self::ShutIn(_) => "shutIn",
            Self::Room(_) => "room",
            Self::Order => "order",
        }
    }
}

/// A fault, with the cells at issue after the played slide and after the better slide.
type Finding = (Fault, [Cells; 2]);

/// A played move beside a better one.
pub struct Comparison<'a> {
    board: &'a Board,
    rules: &'a Rules,
    ways: [Direction; 2],
    slid: [Board; 2],
    /// The board after the played move's new tile, if that has come.
    next: Option<&'a Board>,
}

impl<'a> Comparison<'a> {
    pub fn new(
        board: &'a Board,
        rules: &'a Rules,
        ways: [Direction; 2],
        next: Option<&'a Board>,
    ) -> Self {
        Self {
            board,
            rules,
            ways,
            slid: ways.map(|way| board.slide(way, rules.merge).board),
            next,
        }
    }

    /// The first fault that applies. The faults that teach most are tried first.
    pub fn fault(&self) -> Finding {
        let risks = self.ways.map(|way| risk(self.board, way, self.rules));
        let risky = |gap| {
            (risks[0] >= risks[1] + gap).then(|| (Fault::Risk(risks), self.both(empty_cells)))
        };
        // Among the few largest tiles, it is their order that counts. Among the rest, it is room.
        let large = largest_exponent(self.board)
            .saturating_sub(4)
            .max(NOTABLE_EXPONENT);
        risky(0.5)
            .or_else(|| self.corner())
            .or_else(|| risky(NOTABLE_CHANCE))
            .or_else(|| self.eviction())
            .or_else(|| self.chain(large))
            .or_else(|| self.shut_in())
            .or_else(|| risky(NOTABLE_CHANCE / 5.0))
            .or_else(|| self.chain(3))
            .or_else(|| self.room())
            .unwrap_or((Fault::Order, [0; 2]))
    }

    /// The tiles that a finding is about, on the board before either move.
    pub fn subjects(&self, (fault, [played, better]): Finding) -> Cells {
        let sources = |side: usize, cells| sources(self.board, self.ways[side], self.rules, cells);
        let merged = merging(self.board, self.ways[1], self.rules);
        match fault {
            Fault::LeftCorner { .. } | Fault::MissedCorner(_) | Fault::Eviction { .. } => {
                sources(1, better)
            }
            Fault::MissedMerge(_) => sources(1, better) & merged,
            Fault::Parted(_) => sources(1, better),
            Fault::ShutIn(_) => sources(0, played),
            // The better move makes its room by these merges.
            Fault::Risk(_) | Fault::Room(_) => merged,
            Fault::Order => 0,
        }
    }

    fn both(&self, cells: impl Fn(&Board) -> Cells) -> [Cells; 2] {
        self.slid.each_ref().map(cells)
    }

    /// The largest tile's exponent, if neither move makes a larger one.
    fn unchanged_largest(&self) -> Option<u8> {
        let largest = largest_exponent(self.board);
        (largest >= NOTABLE_EXPONENT
            && self
                .slid
                .iter()
                .all(|slid| largest_exponent(slid) == largest))
        .then_some(largest)
    }

    fn corner(&self) -> Option<Finding> {
        let largest = self.unchanged_largest()?;
        let [played, better] = self.both(|slid| corners_with(slid, largest));
        // Another corner will not do: the tiles that were lined up behind it seldom follow.
        let leaves = self
            .slid
            .each_ref()
            .map(|slid| leaves_corner(self.board, slid));
        if (played != 0 || better == 0) && leaves != [true, false] {
            return None;
        }
        let (tile, corner) = (1 << largest, corners_with(self.board, largest));
        let [strays, _] = self.both(|slid| cells_of(slid, largest));
        if corner == 0 {
            return Some((Fault::MissedCorner(tile), [strays, better]));
        }
        let is_new = |index: usize, tile| tile != self.slid[0].exponents()[index];
        let next = self.next.unwrap_or(&self.slid[0]);
        let landed = corner & cells_where(next, is_new);
        let behind = next.exponents().get(landed.trailing_zeros() as usize);
        let behind = behind.map(|exponent| 1 << exponent);
        Some((
            Fault::LeftCorner { tile, behind },
            [strays | landed, better],
        ))
    }

    fn eviction(&self) -> Option<Finding> {
        let largest = self.unchanged_largest()?;
        let cells = self.both(|slid| corners_with(slid, largest));
        let chances = (self.slid.each_ref()).map(|slid| chance_of_eviction(slid, self.rules));
        let tile = 1 << largest;
        (!cells.contains(&0) && chances[0] >= chances[1] + 2.0 * NOTABLE_CHANCE)
            .then_some((Fault::Eviction { tile, chances }, cells))
    }

    /// The largest merge or pair of neighbours that only the better move has, down to this exponent.
    fn chain(&self, least: u8) -> Option<Finding> {
        let [played, better] = &self.slid;
        // A cascade may merge what it has just made, so merges are detected by the sum of the larger tiles.
        let above = |board: &Board, exponent| -> u64 {
            let larger = board.exponents().iter().filter(|&&tile| tile > exponent);
            larger.map(|tile| 1 << tile).sum()
        };
        let mut larger = None;
        for exponent in (least..=largest_exponent(better)).rev() {
            let before = above(self.board, exponent);
            if above(played, exponent) > above(better, exponent) {
                // The played move is ahead in larger tiles, so smaller ones do not compare.
                return None;
            }
            if above(played, exponent) == before && above(better, exponent) > before {
                let cells = [cells_of(played, exponent), cells_of(better, exponent + 1)];
                if cells[0].count_ones() >= 2 {
                    return Some((Fault::MissedMerge(1 << exponent), cells));
                }
            }
            if cells_of(better, exponent) == 0 {
                continue;
            }
            for pair in [Some(exponent), larger]
                .into_iter()
                .flatten()
                .map(|other| [other, exponent])
            {
                let apart = pair.map(|each| cells_of(played, each));
                let together = touching(better, pair);
                let is_there = !apart.contains(&0) && (apart[0] | apart[1]).count_ones() >= 2;
                if together != 0 && is_there && touching(played, pair) == 0 {
                    let tiles = pair.map(|each| 1 << each);
                    return Some((Fault::Parted(tiles), [apart[0] | apart[1], together]));
                }
            }
            larger = Some(exponent);
        }
        None
    }

    fn shut_in(&self) -> Option<Finding> {
        let [played, better] = self.both(shut_in);
        // The smallest, so that the board's orientation makes no difference.
        let exponent = |&index: &u32| self.slid[0].exponents()[index as usize];
        let index = bits(played & !better).min_by_key(exponent)?;
        let tile = 1 << exponent(&index);
        let cells = 1 << index | beside(self.board, 1 << index);
        (played.count_ones() > better.count_ones()).then_some((Fault::ShutIn(tile), [cells, 0]))
    }

    fn room(&self) -> Option<Finding> {
        let rooms = self.slid.each_ref().map(|slid| room(slid) - 1);
        (rooms[0] < rooms[1]).then(|| (Fault::Room(rooms), self.both(empty_cells)))
    }
}

fn empty_cells(slid: &Board) -> Cells {
    cells_of(slid, 0)
}
