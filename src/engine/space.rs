//! What the search needs of a board, and of whatever rates it.

/// Below every real rating.
pub(crate) const BLOCKED: f32 = -1e30;

/// Rates boards after a slide, in a unit of its own. Higher is better.
pub(crate) trait Evaluator<State> {
    /// The work of rating the replies to one new tile, where the line tables take 1.
    fn cost(&self) -> u32;

    fn rate(&self, state: &State) -> f32;

    /// The search's margins in this evaluator's unit, when the best slide has this rating.
    fn scale(&self, best: f32) -> Scale;

    /// What [`Scale::weak`] and [`Scale::hopeless`] are multiples of, beside a reply with this rating.
    #[inline(always)]
    fn margin_unit(&self, _top: f32) -> f32 {
        1.0
    }

    /// Whether the board's rating is final, so that the search stops there.
    #[inline(always)]
    fn is_final(&self, _state: &State) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scale {
    /// The least that a game is worth while it lasts.
    pub floor: f32,
    /// The penalty for each step sooner that a lost game ends.
    pub step: f32,
    /// A reply that is rated this far below the best one is searched a step less deep.
    pub weak: f32,
    /// A reply that is rated this far below is searched three steps less deep.
    pub hopeless: f32,
}

impl Scale {
    /// The value of a game that ends with this much depth left, which is -1 or more.
    #[inline(always)]
    pub fn lost(&self, depth: i32) -> f32 {
        self.floor - self.step * (depth + 2) as f32
    }
}

/// Boards of one size under one merge rule. A state may stand for its mirror image.
pub(crate) trait Space {
    /// A board after a slide, before its new tile.
    type State: Copy;
    /// What the replies to every new tile have in common.
    type Prepared;

    fn evaluator(&self) -> &impl Evaluator<Self::State>;

    /// Gives the board's cache key, which is never 0, and one set bit for each empty cell.
    fn prepare(&self, state: &Self::State) -> (u64, u64, Self::Prepared);

    /// The place of the set bit that has `count` others below it.
    #[inline(always)]
    fn nth_cell(&self, empty: u64, count: u32) -> u32 {
        (0..count)
            .fold(empty, |rest, _| rest & (rest - 1))
            .trailing_zeros()
    }

    /// The four slides after a tile lands on the cell with this bit, each with its rating.
    /// One that is blocked is rated [`BLOCKED`].
    fn replies(&self, from: &Self::Prepared, bit: u32, exponent: u8) -> [(Self::State, f32); 4];
}
