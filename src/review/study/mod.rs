//! The review of a whole game: what each move did to the chances of a player like this one.
//!
//! The first pass searches every move briefly, and picks the player model that plays most like the player.
//! The second pass plays that model on from each move, most often where a move or a new tile may have mattered.

mod entry;
mod moment;
mod play_out_pass;
mod report;
mod search_pass;

use rand_pcg::Pcg32;

pub use moment::{Branch, Moment};
pub use report::{GameReview, MoveReview};

use super::Coach;
use crate::engine::{PlayOuts, PlayerModel, ROOMY_CELLS, Table};
use crate::game::transcript::Transcript;
use crate::{Board, Game, Rules};
use entry::Entry;
use play_out_pass::PlayOutPass;
use search_pass::SearchPass;

/// A review that is under way. It stays valid until the coach begins something else.
pub struct Study {
    entries: Vec<Entry>,
    /// The board after the last move.
    end: Board,
    skipped: usize,
    play_outs: PlayOuts,
    search_pass: SearchPass,
    play_out_pass: PlayOutPass,
    moves: Vec<MoveReview>,
    /// Whether the table was missing at the first step. A table that arrives later helps only some of the moves.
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
            play_out_pass: PlayOutPass::new(entries.len()),
            entries,
            end: *end,
            skipped: game.skipped,
            play_outs: PlayOuts {
                model: PlayerModel::ALL[0],
                rules: *rules,
                horizon: horizon(end),
                rng: Pcg32::new(2048, 0),
            },
            search_pass: SearchPass::default(),
            moves: Vec::new(),
            is_table_missing: false,
        })
    }

    /// The table that the review can use to give the coach's own chances, if the game reaches one.
    pub fn table(&self) -> Option<Table> {
        let table = |entry: &Entry| Table::for_position(&entry.board, &self.play_outs.rules);
        let mut tables = self.entries.iter().filter_map(table);
        tables.find(|&table| table == Table::Endgame)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let searched = self.search_pass.count as f64 / self.entries.len().max(1) as f64;
        let done = 0.25 * searched + 0.75 * self.play_out_pass.progress();
        0.8 * self.search_pass.solved + (1.0 - 0.8 * self.search_pass.solved) * done
    }

    /// The board after this move and its new tile.
    fn board_after(&self, index: usize) -> &Board {
        (self.entries.get(index + 1)).map_or(&self.end, |next| &next.board)
    }
}

/// How many moves a play-out has to last. Games on small boards are short.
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
        if study.search_pass.count == 0 {
            study.is_table_missing = study.table().is_some_and(|table| !self.knows(table));
        }
        let Study {
            entries, play_outs, ..
        } = study;
        if study.search_pass.count < entries.len() {
            (study.search_pass).advance(&mut self.engine, entries, &play_outs.rules);
            play_outs.model = study.search_pass.nearest_model(&study.end);
            return None;
        }
        if study
            .play_out_pass
            .advance(&mut self.engine, entries, play_outs)
        {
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
