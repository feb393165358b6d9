//! A board on which any position can be set, and any line tried.

use super::task::turn;
use crate::game::spawn::Spawn;
use crate::review::shape::{cell_list, cells_of};
use crate::{Board, BoardError, Cell, Direction, Game, Rules, Tile, Turn};

/// A position, and one line of play from it.
#[derive(Clone, Debug)]
pub struct Analysis {
    rules: Rules,
    start: Board,
    line: Vec<(Turn, Board)>,
    /// How many of the line's moves are on the board.
    cursor: usize,
}

impl Analysis {
    /// It starts at the game's present board, and knows nothing of its seed.
    pub const fn new(game: &Game) -> Self {
        Self {
            rules: *game.rules(),
            start: *game.board(),
            line: Vec::new(),
            cursor: 0,
        }
    }

    /// The rules in force.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The tiles now.
    pub fn board(&self) -> &Board {
        self.board_after(self.cursor)
    }

    /// The moves that led to the board.
    pub fn played(&self) -> impl Iterator<Item = &Turn> {
        self.line[..self.cursor].iter().map(|step| &step.0)
    }

    /// Whether a move was taken back, and not replaced.
    pub const fn can_redo(&self) -> bool {
        self.cursor < self.line.len()
    }

    /// Puts a tile on a cell, or clears it with 0. The line starts again from there.
    ///
    /// # Errors
    /// When the cell is off the board, or the value is no tile.
    pub fn set(&mut self, cell: Cell, value: u64) -> Result<(), BoardError> {
        let mut rows = self.board().values();
        let row = rows.get_mut(usize::from(cell.row));
        *(row.and_then(|row| row.get_mut(usize::from(cell.col)))).ok_or(BoardError::Size)? = value;
        self.start = Board::from_values(&rows)?;
        self.line.clear();
        self.cursor = 0;
        Ok(())
    }

    /// Makes a move, with some new tile. It gives `None` if that is blocked.
    pub fn play(&mut self, way: Direction) -> Option<&Turn> {
        self.replace(self.cursor, way, None)
    }

    /// The cells on which the last move's new tile could have come.
    pub fn landings(&self) -> Vec<Cell> {
        let Some(last) = self.played().last() else {
            return Vec::new();
        };
        let slid = (self.board_after(self.cursor - 1)).slide(last.direction, self.rules.merge);
        cell_list(&slid.board, cells_of(&slid.board, 0))
    }

    /// Gives the last move this new tile instead. Says whether it could have come.
    pub fn choose(&mut self, Tile { cell, value }: Tile) -> bool {
        let is_possible = matches!(value, 2 | 4) && self.landings().contains(&cell);
        let Some(last) = self.played().last().filter(|_| is_possible) else {
            return false;
        };
        let tile = Spawn {
            index: cell.row * self.rules.cols as u8 + cell.col,
            four: value == 4,
        };
        (self.replace(self.cursor - 1, last.direction, Some(tile))).is_some()
    }

    /// Goes to the board after this many of the line's moves, or to its end.
    pub fn seek(&mut self, moves: usize) {
        self.cursor = moves.min(self.line.len());
    }

    /// The save of a game that starts from the board, for a link.
    pub fn save(&self) -> String {
        Game::deal(self.rules, String::new(), Some(*self.board())).save()
    }

    fn board_after(&self, moves: usize) -> &Board {
        self.line[..moves]
            .last()
            .map_or(&self.start, |step| &step.1)
    }

    fn replace(&mut self, index: usize, way: Direction, tile: Option<Spawn>) -> Option<&Turn> {
        let step = turn(self.board_after(index), &self.rules, way, tile)?;
        self.line.truncate(index);
        self.line.push(step);
        self.cursor = index + 1;
        self.played().last()
    }
}
