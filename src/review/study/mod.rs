//! The review of a whole game: what each move did to the chances of a player like this one.
//!
//! A search glances at every move. The model of a player that chooses about as well then plays on from
//! each, many times where a move or a new tile may have mattered.

// It is not where the time goes, and every hint downloads it. That is why so much of it is never inlined.
mod entry;
mod glance;
mod inquiry;
mod moment;
mod report;

use rand_pcg::Pcg32;

pub use moment::{Branch, Moment};
pub use report::{GameReview, MoveReview};

use super::Coach;
use crate::engine::{Model, PlayOuts, ROOMY_CELLS, Table};
use crate::game::transcript::Transcript;
use crate::{Board, Game, Rules};
use entry::Entry;
use glance::Glances;
use inquiry::Inquiry;

/// A review that is under way. It is good until the coach begins something else.
pub struct Study {
    entries: Vec<Entry>,
    /// The board after the last move.
    end: Board,
    skipped: usize,
    play_outs: PlayOuts,
    glances: Glances,
    inquiry: Inquiry,
    moves: Vec<MoveReview>,
    /// Whether its table was missing at the first step. One that arrives later helps only some of the moves.
    is_table_missing: bool,
}

impl Study {
    /// Gives `None` if a move is blocked.
    pub(crate) fn new(rules: &Rules, game: &Transcript) -> Option<Self> {
        let ((end, _), before) = game.positions.split_last()?;
        let mut entries = Vec::with_capacity(before.len());
        for (board, played) in before {
            let played = played.filter(|&way| board.slide(way, rules.merge).moved)?;
            entries.push(Entry::new(*board, played));
        }
        Some(Self {
            inquiry: Inquiry::new(entries.len()),
            entries,
            end: *end,
            skipped: game.skipped,
            play_outs: PlayOuts {
                model: Model::ALL[0],
                rules: *rules,
                horizon: horizon(end),
                rng: Pcg32::new(2048, 0),
            },
            glances: Glances::default(),
            moves: Vec::new(),
            is_table_missing: false,
        })
    }

    /// A table that gives some of its positions the coach's own chances.
    pub fn table(&self) -> Option<Table> {
        let table = |entry: &Entry| Table::for_position(&entry.board, &self.play_outs.rules);
        let mut tables = self.entries.iter().filter_map(table);
        tables.find(|&table| table == Table::Endgame)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let glanced = self.glances.count as f64 / self.entries.len().max(1) as f64;
        let inquired = 0.25 * glanced + 0.75 * self.inquiry.progress();
        0.8 * self.glances.solved + (1.0 - 0.8 * self.glances.solved) * inquired
    }

    /// The board after this move and its new tile.
    fn board_after(&self, index: usize) -> &Board {
        (self.entries.get(index + 1)).map_or(&self.end, |next| &next.board)
    }
}

/// Games on small boards are short.
fn horizon(board: &Board) -> usize {
    match board.exponents().len() {
        ..=6 => 10,
        7..ROOMY_CELLS => 25,
        ROOMY_CELLS..16 => 50,
        _ => 100,
    }
}

impl Coach {
    /// Reviews the moves that led to the game's board, or the last 100,000 of them.
    pub fn review_game(&mut self, game: &Game) -> GameReview {
        let mut study = self.begin_study(game);
        loop {
            if let Some(review) = self.study(&mut study) {
                return review;
            }
        }
    }

    /// Starts what [`review_game`](Self::review_game) does, for a caller that cannot wait so long at once.
    pub fn begin_study(&self, game: &Game) -> Study {
        Study::new(game.rules(), &Transcript::of(game)).expect("a game's own moves are legal")
    }

    /// Thinks for a few milliseconds. Gives the review once it is complete.
    pub fn study(&mut self, study: &mut Study) -> Option<GameReview> {
        if study.glances.count == 0 {
            study.is_table_missing = study.table().is_some_and(|table| !self.knows(table));
        }
        let Study {
            entries, play_outs, ..
        } = study;
        if study.glances.count < entries.len() {
            (study.glances).advance(&mut self.engine, entries, &play_outs.rules);
            play_outs.model = study.glances.nearest_model(&study.end);
            return None;
        }
        if study.inquiry.advance(&mut self.engine, entries, play_outs) {
            return None;
        }
        if study.moves.len() == entries.len() {
            return Some(report::conclude(study, study.is_table_missing));
        }
        let review = report::review_move(study, &mut self.engine, study.moves.len());
        study.moves.push(review);
        None
    }
}
