//! A position in the middle of being thought about.

use super::cache::Cache;
use super::learned::{Table, endgame};
use super::packed::pack;
use super::ratings::{Ratings, advance};
use super::search::Search;
use super::space::Space;
use crate::{Board, Direction, Preview, Rules};

/// A position that the coach is thinking about. It is good until the coach begins another.
pub struct Thought {
    pub(crate) board: Board,
    pub(super) rules: Rules,
    pub(crate) directions: Vec<Direction>,
    /// The table that it uses.
    pub(super) table: Option<Table>,
    /// Whether it steers towards a full [`wall`](super::wall).
    pub(super) is_steered: bool,
    pub(super) budget: u32,
    pub(super) method: Method,
    /// The one that suits the method starts at the first slice, when its evaluator is at hand.
    pub(super) packed: Option<Search<u64>>,
    pub(super) general: Option<Search<Board>>,
}

/// How a position is thought about. A search takes the board with its large tiles scaled down.
#[derive(Clone, Copy)]
pub(super) enum Method {
    Solve,
    Packed(Board),
    General(Board),
}

impl Thought {
    /// The tile that each [`Verdict::chance`](crate::coach::Verdict::chance) is the chance of making.
    pub fn goal(&self) -> Option<u64> {
        let is_endgame = self.table == Some(Table::Endgame) && !self.directions.is_empty();
        endgame::goal(&self.board).filter(|_| is_endgame)
    }

    // Inlined at each use, this and the like would cost players kilobytes.
    #[inline(never)]
    pub(super) fn slides(&self, board: Board) -> std::vec::IntoIter<Preview> {
        let slide = |&way| board.slide(way, self.rules.merge);
        Vec::from_iter(self.directions.iter().map(slide)).into_iter()
    }

    pub(super) fn search(
        &mut self,
        space: &impl Space<State = u64>,
        board: Board,
        cache: &mut Cache,
    ) -> Option<Ratings> {
        if self.packed.is_none() {
            let roots = self.slides(board).map(|slid| pack(&slid.board)).collect();
            let chance = self.rules.four_chance as f32;
            self.packed = Some(Search::new(space, roots, chance, self.budget));
        }
        advance(self.packed.as_mut()?, space, cache)
    }
}
