//! How much work a position gets.

use super::evaluation::ROOMY_CELLS;
use super::learned::Table;
use super::learned::endgame::stage::Stage;
use super::thought::Method;
use crate::Board;

/// A budget of work, never of time: the same position always gets the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// For autoplay: about a millisecond a move, on average over a game.
    Quick,
    /// Up to about a tenth of a second.
    Normal,
    /// About a second.
    Deep,
    /// As `Quick`, with this many positions in place of its own number.
    Scaled(u32),
}

impl Effort {
    /// The effort named `"quick"`, `"normal"` or `"deep"`.
    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "quick" => Some(Self::Quick),
            "normal" => Some(Self::Normal),
            "deep" => Some(Self::Deep),
            _ => None,
        }
    }

    /// About how many positions to look at.
    pub(super) fn budget(self, board: &Board, method: Method, table: Option<Table>) -> u32 {
        let need = match method {
            Method::Endgame(position) => endgame_need(&position.stage),
            // Most games that end early are lost here, between two stages.
            Method::Steered(_) => 2.0 * crowding(board),
            _ => crowding(board),
        };
        let scaled = |usual: u32| (usual as f32 * need).min(1e8) as u32;
        match self {
            Self::Quick => scaled(20_000),
            Self::Normal if table == Some(Table::Endgame) => scaled(100_000),
            Self::Normal if table.is_some() => scaled(300_000),
            Self::Normal => 1_200_000,
            Self::Deep => 14_000_000,
            Self::Scaled(usual) => scaled(usual),
        }
    }
}

/// Games are lost when large tiles that cannot merge yet leave little room, so those boards get most of the work.
fn crowding(board: &Board) -> f32 {
    let cells = board.exponents();
    let large = cells.iter().filter(|&&cell| cell >= 6).count() as i32;
    let room = cells.len() as i32 - large;
    let usual_room = if cells.len() < ROOMY_CELLS {
        cells.len() as i32 - 2
    } else {
        12
    };
    libm::powf(1.5, (usual_room - room).clamp(-3, 3) as f32)
}

/// The search corrects the table's errors, which matter most in the few stages that have ten free cells.
fn endgame_need(stage: &Stage) -> f32 {
    match (stage.doubles, stage.tile) {
        (false, ..256) => 0.25,
        (false, _) => 0.75,
        (true, ..=256) => 3.0,
        (true, _) => 8.0,
    }
}
