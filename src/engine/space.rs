//! What the search needs of a board.

/// Below every real rating.
pub(super) const BLOCKED: f32 = -1e30;

/// Boards of one size under one merge rule. A state may stand for its mirror image.
pub(super) trait Space {
    /// A board after a slide, before its new tile.
    type State: Copy;
    /// What the replies to every new tile have in common.
    type Prepared;
    /// The work of one call of [`replies`](Self::replies), in calls on a packed board.
    fn cost(&self) -> u32;

    /// How promising the board looks.
    fn rate(&self, state: &Self::State) -> f32;

    /// Gives the board's cache key, which is never 0, and one set bit for each empty cell.
    fn prepare(&self, state: &Self::State) -> (u64, u64, Self::Prepared);

    /// The four slides after a tile lands on the cell with this bit, each with its rating.
    /// One that is blocked is rated [`BLOCKED`].
    fn replies(&self, from: &Self::Prepared, bit: u32, exponent: u8) -> [(Self::State, f32); 4];
}
