//! Sliding and merging.

use serde::Serialize;

use crate::game::board::tile_value;
use crate::{Board, Direction, MergeRule, Pass, Slide, Tile};

/// The result of a slide, before any new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Preview {
    /// The board after the slide.
    pub board: Board,
    /// The sum of the tiles made by merges.
    pub gained: u64,
    /// Whether the board changed.
    pub moved: bool,
}

impl Board {
    /// Slides every line towards one wall.
    pub fn slide(&self, direction: Direction, merge: MergeRule) -> Preview {
        self.slide_reporting(direction, merge, None)
    }

    /// Whether no direction changes the board. The merge rule makes no difference to that.
    pub fn is_stuck(&self) -> bool {
        let moves = |direction| self.slide(direction, MergeRule::Once).moved;
        !Direction::ALL.into_iter().any(moves)
    }

    pub(crate) fn slide_reporting(
        &self,
        direction: Direction,
        merge: MergeRule,
        mut passes: Option<&mut Vec<Pass>>,
    ) -> Preview {
        let mut preview = Preview {
            board: *self,
            gained: 0,
            moved: false,
        };
        loop {
            let mut report = passes.is_some().then(Pass::default);
            let Some(gained) = preview.board.pass(direction, report.as_mut()) else {
                return preview;
            };
            preview.moved = true;
            preview.gained += gained;
            if let (Some(passes), Some(report)) = (&mut passes, report) {
                passes.push(report);
            }
            // A pass with no merge leaves nothing for the next to do.
            if merge == MergeRule::Once || gained == 0 {
                return preview;
            }
        }
    }

    /// Closes up each line, merging each tile at most once. Gives the points, if anything changed.
    fn pass(&mut self, direction: Direction, mut report: Option<&mut Pass>) -> Option<u64> {
        let lines = Lines::towards(direction, self);
        let (mut moved, mut gained) = (false, 0);
        for line in 0..lines.count {
            let mut filled = 0;
            // The exponent of the last tile placed, while it may still merge.
            let mut open = 0;
            for place in 0..lines.length {
                let from = lines.index(line, place);
                let exponent = std::mem::take(&mut self.exponents_mut()[from]);
                if exponent == 0 {
                    continue;
                }
                let merges = exponent == open;
                open = if merges { 0 } else { exponent };
                filled += isize::from(!merges);
                let to = lines.index(line, filled - 1);
                self.exponents_mut()[to] = exponent + u8::from(merges);

                let value = tile_value(exponent);
                moved |= from != to;
                gained += if merges { value * 2 } else { 0 };
                if let Some(report) = &mut report
                    && from != to
                {
                    let (from, to) = (self.cell(from), self.cell(to));
                    report.slides.push(Slide { from, to, value });
                    if merges {
                        let value = value * 2;
                        report.merges.push(Tile { cell: to, value });
                    }
                }
            }
        }
        moved.then_some(gained)
    }
}

/// The rows or columns of a board, each walked from the wall outwards.
struct Lines {
    count: isize,
    length: isize,
    first: isize,
    line_step: isize,
    place_step: isize,
}

impl Lines {
    fn towards(direction: Direction, board: &Board) -> Self {
        let (rows, cols) = (board.rows() as isize, board.cols() as isize);
        let (count, length, first, line_step, place_step) = match direction {
            Direction::Left => (rows, cols, 0, cols, 1),
            Direction::Right => (rows, cols, cols - 1, cols, -1),
            Direction::Up => (cols, rows, 0, 1, cols),
            Direction::Down => (cols, rows, (rows - 1) * cols, 1, -cols),
        };
        Self {
            count,
            length,
            first,
            line_step,
            place_step,
        }
    }

    fn index(&self, line: isize, place: isize) -> usize {
        (self.first + line * self.line_step + place * self.place_step) as usize
    }
}
